# Installs into `folder` the copyright notice of everything that the programs contain or link, as Debian gives it.
function(sightline_install_notices folder)
    find_package(Boost REQUIRED)
    set(packages libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev libcli11-dev libglm-dev libutfcpp-dev
                 nlohmann-json3-dev)
    if(WIN32)
        list(APPEND packages fonts-inter gcc-mingw-w64-base libstb-dev mingw-w64-common)
        # The recipe leaves here a notice for each library that it builds.
        install(DIRECTORY ${CMAKE_FIND_ROOT_PATH}/notices/ DESTINATION ${folder})
    else()
        list(APPEND packages libassimp-dev libbullet-dev libcsv-dev libfmt-dev libgit2-dev libpugixml-dev libqhull-dev
                             librecast-dev libspng-dev libstdc++6 libtbb-dev libzstd-dev zlib1g-dev)
        if(SIGHTLINE_EDITOR)
            list(APPEND packages libqcustomplot-dev qt6-base-dev qt6-svg-dev)
        endif()
    endif()
    foreach(package IN LISTS packages)
        string(REGEX REPLACE "-dev$" "" name ${package})
        file(REAL_PATH /usr/share/doc/${package}/copyright notice)
        install(FILES ${notice} DESTINATION ${folder} RENAME ${name}.txt)
    endforeach()
    # A notice refers to these for the whole text of a well-known licence.
    foreach(licence IN ITEMS Apache-2.0 Artistic BSD CC0-1.0 GFDL-1.2 GFDL-1.3 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3
                             MPL-2.0)
        install(FILES /usr/share/common-licenses/${licence} DESTINATION ${folder}/common-licenses RENAME ${licence}.txt)
    endforeach()
endfunction()
