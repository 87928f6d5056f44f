cmake_minimum_required(VERSION 3.25)
project(Sightline VERSION 1.0.0 LANGUAGES CXX)

option(SIGHTLINE_EDITOR "Build the editor and the tests, which need Qt" ON)
option(SIGHTLINE_BENCH "Build the benchmarks" OFF)
option(SIGHTLINE_FUZZ "Build the fuzzer of the parsers, which needs Clang" OFF)
option(SIGHTLINE_SANITIZED "Optimise only what a run under sanitizers needs" OFF)
option(SIGHTLINE_WERROR "Treat compiler warnings as errors" OFF)

cmake_path(SET beside_project NORMALIZE ${PROJECT_SOURCE_DIR}/../shared/data)
set(SIGHTLINE_PUBLIC_DATA ${beside_project} CACHE PATH "Public maps for tests and benchmarks, which skip without them")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(app/cli)

if(SIGHTLINE_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGL Svg PrintSupport Test)
    set(CMAKE_AUTOMOC ON)
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Lets the linter have moc's output without building anything.
    add_subdirectory(widgets)
    add_subdirectory(app)
    enable_testing()
    add_subdirectory(tests)
endif()

if(MINGW)
    include(cmake/windows/Programs.cmake)
endif()

include(cmake/Install.cmake)

if(SIGHTLINE_BENCH)
    add_subdirectory(tests/bench)
endif()

if(SIGHTLINE_SANITIZED)
    target_compile_options(sightline_core PRIVATE -O1)
    # The thread sanitizer would see oneTBB's templates hand over work, but not the library that makes it safe.
    set_source_files_properties(core/base/job_context.cpp TARGET_DIRECTORY sightline_core PROPERTIES COMPILE_OPTIONS
                                "-mllvm;-tsan-instrument-memory-accesses=0;-mllvm;-tsan-instrument-memintrinsics=0")
endif()

if(SIGHTLINE_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
