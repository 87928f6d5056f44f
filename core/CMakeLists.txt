find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(glm REQUIRED GLOBAL)
find_package(Boost REQUIRED GLOBAL)
find_package(TBB REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(assimp REQUIRED)
pkg_check_modules(Formats REQUIRED IMPORTED_TARGET GLOBAL pugixml spng zlib libzstd libgit2)
# find_package(Bullet) would silently give single precision.
pkg_check_modules(SightlineGeometry REQUIRED IMPORTED_TARGET GLOBAL bullet-float64 qhull_r)
include(${PROJECT_SOURCE_DIR}/cmake/SightlineRecast.cmake)

add_library(sightline_core STATIC)
add_library(Sightline::core ALIAS sightline_core)
sightline_sources(sightline_core base geometry model edit trace world path nav combat ai sim io)
# It comes after the batches are made, so that the system's macros reach no other source.
target_sources(sightline_core PRIVATE io/platform_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp)
set_source_files_properties(io/platform_posix.cpp io/platform_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Matches need the stock bot, so the library of stock things is compiled in.
set(library_file ${PROJECT_SOURCE_DIR}/resources/library.sightline)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library_file})
file(READ ${library_file} library_text)
configure_file(io/library.cpp.in library_autogen/library.cpp @ONLY)
target_sources(sightline_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/library_autogen/library.cpp)
target_include_directories(sightline_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(sightline_core PUBLIC cxx_std_20)
target_link_libraries(sightline_core
    PUBLIC $<BUILD_INTERFACE:Boost::headers> glm::glm fmt::fmt Threads::Threads
    PRIVATE TBB::tbb PkgConfig::SightlineGeometry Sightline::recast
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_precompile_headers(sightline_core PRIVATE ${SIGHTLINE_COMMON_HEADERS})

# These two are targets of their own, so that a game links no analysis, and no library of another program's format.
add_library(sightline_analysis STATIC)
sightline_sources(sightline_analysis analysis)
target_link_libraries(sightline_analysis PUBLIC Sightline::core)
target_precompile_headers(sightline_analysis PRIVATE ${SIGHTLINE_COMMON_HEADERS})

add_library(sightline_formats STATIC)
sightline_sources(sightline_formats formats)
target_link_libraries(sightline_formats PUBLIC sightline_analysis
                      PRIVATE assimp::assimp ${CSV_LIBRARY} PkgConfig::Formats)
target_precompile_headers(sightline_formats REUSE_FROM sightline_analysis)
