include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
include(${CMAKE_CURRENT_LIST_DIR}/Notices.cmake)

# What a game may include, with all that these include in turn. Once released, each is a promise.
set(public_headers
    base/append_only_vector base/curve base/job_context base/math base/named base/random base/result base/shared_list
    base/value
    combat/action_cycle combat/damage combat/flight combat/handling
    io/document_file io/trace_file
    model/attachments model/character model/check model/document model/explosive model/form model/grid
    model/machine model/material model/mesh_file model/noted model/path model/problems model/scene model/senses
    model/weapon
    nav/route nav/route_search nav/travel_mode
    path/batch path/path_result path/pathfinder path/walk_map
    sim/simulation
    trace/event trace/event_sink trace/name_table trace/recording
    world/game_meshes)
list(TRANSFORM public_headers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/\\1.h")
target_sources(sightline_core INTERFACE FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${public_headers})
set_target_properties(sightline_core PROPERTIES EXPORT_NAME core)

set(headers_folder ${CMAKE_INSTALL_INCLUDEDIR}/sightline)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Sightline)
write_basic_package_version_file(SightlineConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS sightline_core EXPORT SightlineTargets ARCHIVE COMPONENT library
        FILE_SET HEADERS DESTINATION ${headers_folder} COMPONENT library)
install(FILES game/sightline_trace.h DESTINATION ${headers_folder} COMPONENT library)
install(EXPORT SightlineTargets NAMESPACE Sightline:: DESTINATION ${package_folder} COMPONENT library)
install(FILES cmake/SightlineConfig.cmake cmake/SightlineRecast.cmake ${PROJECT_BINARY_DIR}/SightlineConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

# On Windows everything is at the top of one folder.
set(programs_folder ${CMAKE_INSTALL_BINDIR})
set(data_folder ${CMAKE_INSTALL_DATADIR}/sightline)
if(WIN32)
    set(programs_folder .)
    set(data_folder .)
endif()

install(TARGETS sightline-cli DESTINATION ${programs_folder})
if(SIGHTLINE_EDITOR)
    install(TARGETS sightline DESTINATION ${programs_folder})
endif()
if(SIGHTLINE_EDITOR AND NOT WIN32)
    install(FILES resources/desktop/sightline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/desktop/sightline.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/sightline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
# Laid out as in the source, so that the manual's links hold.
install(FILES README.md DESTINATION ${data_folder})
install(DIRECTORY docs samples game DESTINATION ${data_folder} PATTERN pictures.txt EXCLUDE)
if(EXISTS /etc/debian_version)
    sightline_install_notices(${data_folder}/notices)
endif()

if(WIN32)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_SYSTEM_NAME Windows)
    # The library stays out, since a game on Windows is seldom built with MinGW.
    set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Sightline Unspecified /)
else()
    set(CPACK_GENERATOR DEB TGZ)
endif()
set(CPACK_PACKAGE_NAME sightline)
set(CPACK_PACKAGE_CONTACT Sightline)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Editor and visual debugger for level and combat designers")
set(CPACK_PACKAGE_DESCRIPTION "Paint A* grids, tune recoil and damage, place blasts in 3D and step state machines.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1-mesa-dri, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libbullet-dev, libqhull-dev, librecast-dev, libfmt-dev, libglm-dev, libtbb-dev, pkgconf")
include(CPack)
