# A library, so that tests drive the very window that designers get.
add_library(sightline_editor STATIC)
sightline_sources(sightline_editor commands document run import workspaces window)
target_link_libraries(sightline_editor PUBLIC sightline_widgets sightline_formats)
target_compile_definitions(sightline_editor PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(sightline_editor REUSE_FROM sightline_widgets)
sightline_optimise_less(sightline_editor -Og)
sightline_resources(sightline_editor manual "" docs/*.md docs/pictures/*.png)
sightline_resources(sightline_editor samples samples *.sightline *.png)

add_executable(sightline WIN32 main.cpp)
sightline_sources(sightline)
target_link_libraries(sightline PRIVATE sightline_editor)
