find_package(benchmark REQUIRED)
find_package(embree 3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)

add_executable(sightline-bench)
sightline_sources(sightline-bench .)
set_target_properties(sightline-bench PROPERTIES AUTOMOC OFF)
target_compile_definitions(sightline-bench PRIVATE
    SIGHTLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SIGHTLINE_PUBLIC_DATA="${SIGHTLINE_PUBLIC_DATA}")
target_link_libraries(sightline-bench PRIVATE sightline_editor PkgConfig::SightlineGeometry nlohmann_json::nlohmann_json benchmark::benchmark Boost::headers embree
                      Sightline::recast ${DETOUR_LIBRARY})
set_source_files_properties(limits_bench.cpp PROPERTIES COMPILE_DEFINITIONS SIGHTLINE_CLI="$<TARGET_FILE:sightline-cli>")
set_source_files_properties(start_bench.cpp PROPERTIES COMPILE_DEFINITIONS SIGHTLINE_EDITOR="$<TARGET_FILE:sightline>")
add_dependencies(sightline-bench sightline-cli sightline)
