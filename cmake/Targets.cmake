find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Batches sources by folder, so that a new file makes only its own folder compile again.
function(sightline_batch target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        math(EXPR batch "(0${count_${group}}) / 8")
        math(EXPR count_${group} "0${count_${group}} + 1")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group}_${batch})
    endforeach()
endfunction()

# Gives `target` the project's warnings and every source in or below the folders that follow.
function(sightline_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
        get_target_property(sources ${target} SOURCES)
        list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
        sightline_batch(${target} ${sources})
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SIGHTLINE_WERROR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /openmp:experimental)
    else()
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                                                 -Wno-missing-field-initializers)
        target_compile_options(${target} PRIVATE -fopenmp-simd) # Its hints, for targets that use no threads.
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports these inside std::string, std::optional and std::variant when it optimises.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
endfunction()

set(SIGHTLINE_COMMON_HEADERS
    <algorithm> <array> <cmath> <filesystem> <functional> <memory> <optional> <ranges> <span> <stop_token> <string>
    <unordered_map> <variant> <vector> <fmt/format.h> <glm/glm.hpp>)

# Builds into `target` the files that match the patterns that follow, by their paths below the project's `folder`.
function(sightline_resources target name folder)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${folder}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/${folder} FILES ${files})
endfunction()
