find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Compiles sources in batches of about `size`, since most of the time of each goes on templates that they all use.
# A batch ends with a folder if it can, so that a new file seldom makes another batch compile again.
function(sightline_batch target size)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    math(EXPR most "2 * ${size}")
    set(count ${most})
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        if(count EQUAL most OR (count GREATER_EQUAL size AND NOT folder STREQUAL last_folder))
            cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} OUTPUT_VARIABLE first)
            string(MAKE_C_IDENTIFIER ${first} batch)
            set(count 0)
        endif()
        set(last_folder ${folder})
        math(EXPR count "${count} + 1")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
    endforeach()
endfunction()

set(SIGHTLINE_BATCH_SIZE 22)

# Gives `target` the project's warnings and every source in or below the folders that follow.
function(sightline_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/platform_(posix|windows)\\.cpp$")
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
        get_target_property(sources ${target} SOURCES)
        list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
        sightline_batch(${target} ${SIGHTLINE_BATCH_SIZE} ${sources})
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SIGHTLINE_WERROR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /openmp:experimental)
    else()
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                                                 -Wno-missing-field-initializers)
        # These let loops use vector instructions, and change no result.
        target_compile_options(${target} PRIVATE -fopenmp-simd -fno-math-errno)
    endif()
    if(MINGW)
        # A batch has more sections than an ordinary object file of Windows can hold.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
        # To the compiler MinGW's assert may return, so it warns of the very index that one refuses.
        target_compile_options(${target} PRIVATE -Wno-array-bounds)
    endif()
    # GCC otherwise spends a tenth of its time collecting its own garbage. This lets it use 1 GB first.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports these inside std::string, std::optional and std::variant when it optimises.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
endfunction()

# Nearly every source includes these, so a change to one of the project's own compiles nearly all again in any case.
set(SIGHTLINE_COMMON_HEADERS
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <ranges> <span> <stop_token>
    <string> <unordered_map> <variant> <vector> <fmt/format.h> <glm/glm.hpp>
    [["core/base/result.h"]] [["core/model/document.h"]] [["core/model/path.h"]])

# For code whose own speed no user waits on, a lower `level` of optimisation gives a much quicker build.
function(sightline_optimise_less target level)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:${level}>)
endfunction()

# Builds into `target` the files that match the patterns that follow, by their paths below the project's `folder`.
function(sightline_resources target name folder)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${folder}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/${folder} FILES ${files})
endfunction()
