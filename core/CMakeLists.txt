find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(glm REQUIRED GLOBAL)
find_package(Boost REQUIRED GLOBAL)
find_package(OpenMP REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(assimp REQUIRED)
pkg_check_modules(MapFormats REQUIRED IMPORTED_TARGET GLOBAL pugixml spng zlib libzstd)
pkg_check_modules(Qhull REQUIRED IMPORTED_TARGET GLOBAL qhull_r)
# find_package(Bullet) would silently give single precision.
pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)

add_library(sightline_core STATIC)
add_library(Sightline::core ALIAS sightline_core)
file(GLOB io_sources CONFIGURE_DEPENDS io/*.cpp io/*.h)
sightline_sources(sightline_core base geometry model trace path world combat ai sim analysis)
target_sources(sightline_core PRIVATE ${io_sources})
target_include_directories(sightline_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sightline_core
    PUBLIC Boost::headers glm::glm fmt::fmt Threads::Threads
    PRIVATE OpenMP::OpenMP_CXX PkgConfig::Bullet PkgConfig::Qhull nlohmann_json::nlohmann_json)
target_precompile_headers(sightline_core PRIVATE ${SIGHTLINE_COMMON_HEADERS})

# A target of its own, so that a game links no importer's libraries.
add_library(sightline_import STATIC)
sightline_sources(sightline_import io/import)
target_link_libraries(sightline_import PUBLIC Sightline::core PRIVATE assimp::assimp ${CSV_LIBRARY} PkgConfig::MapFormats)
target_precompile_headers(sightline_import PRIVATE ${SIGHTLINE_COMMON_HEADERS})
