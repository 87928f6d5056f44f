find_package(QCustomPlotQt6 REQUIRED)

add_library(sightline_widgets STATIC)
sightline_sources(sightline_widgets .)
# All are public, since the editor can share the precompiled header only if it has the same definitions.
target_link_libraries(sightline_widgets
    PUBLIC sightline_analysis Qt6::Widgets Qt6::OpenGL Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(sightline_widgets PRIVATE ${SIGHTLINE_COMMON_HEADERS} <QtWidgets>)
sightline_resources(sightline_widgets look resources theme/* icons/* shaders/*)
