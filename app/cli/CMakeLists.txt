find_package(CLI11 REQUIRED)

add_executable(sightline-cli)
sightline_sources(sightline-cli .)
target_compile_definitions(sightline-cli PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sightline-cli PRIVATE sightline_formats CLI11::CLI11)
sightline_optimise_less(sightline-cli -Og)
