find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(glm REQUIRED GLOBAL)
find_package(Boost REQUIRED GLOBAL)
find_package(OpenMP REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(assimp REQUIRED)
pkg_check_modules(Formats REQUIRED IMPORTED_TARGET GLOBAL pugixml spng zlib libzstd libgit2)
# find_package(Bullet) would silently give single precision.
pkg_check_modules(SightlineGeometry REQUIRED IMPORTED_TARGET GLOBAL bullet-float64 qhull_r)
include(${PROJECT_SOURCE_DIR}/cmake/SightlineRecast.cmake)

add_library(sightline_core STATIC)
add_library(Sightline::core ALIAS sightline_core)
file(GLOB io_sources CONFIGURE_DEPENDS io/*.cpp io/*.h)
target_sources(sightline_core PRIVATE ${io_sources})
sightline_sources(sightline_core base geometry model trace path world nav combat ai sim analysis answers)
target_include_directories(sightline_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(sightline_core PUBLIC cxx_std_20)
target_link_libraries(sightline_core
    PUBLIC $<BUILD_INTERFACE:Boost::headers> glm::glm fmt::fmt Threads::Threads
    PRIVATE OpenMP::OpenMP_CXX PkgConfig::SightlineGeometry Sightline::recast
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_precompile_headers(sightline_core PRIVATE ${SIGHTLINE_COMMON_HEADERS})

# A target of its own, so that a game links none of the libraries of other programs' formats.
add_library(sightline_formats STATIC)
sightline_sources(sightline_formats io/import io/export)
target_link_libraries(sightline_formats PUBLIC Sightline::core PRIVATE assimp::assimp ${CSV_LIBRARY} PkgConfig::Formats)
target_precompile_headers(sightline_formats PRIVATE ${SIGHTLINE_COMMON_HEADERS})

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 takes a long literal in a Problem for an overrun of the string's own small buffer.
    set_source_files_properties(model/scene_rules.cpp model/thing_rules.cpp PROPERTIES
                                COMPILE_OPTIONS "-Wno-array-bounds;-Wno-stringop-overread")
endif()
