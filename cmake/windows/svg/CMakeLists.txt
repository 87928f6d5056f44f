# Builds Qt SVG from SOURCE, with its two plugins, as one static library. The source may be of a later Qt than ours,
# which its own build would refuse.
cmake_minimum_required(VERSION 3.25)
project(Svg LANGUAGES CXX)
find_package(Qt6 REQUIRED COMPONENTS Gui)
set(CMAKE_AUTOMOC ON)

# Qt's own build would lay out these headers.
set(include ${PROJECT_BINARY_DIR}/include)
file(GLOB headers ${SOURCE}/src/svg/*.h)
file(COPY ${headers} DESTINATION ${include}/private)
file(COPY ${SOURCE}/src/svg/qsvgrenderer.h ${SOURCE}/src/svg/qtsvgglobal.h DESTINATION ${include}/QtSvg)
file(WRITE ${include}/QtSvg/qtsvgexports.h "#define Q_SVG_EXPORT\n")
file(WRITE ${include}/QtSvg/QSvgRenderer "#include \"qsvgrenderer.h\"\n")
include_directories(${include} ${SOURCE}/src/svg)
add_compile_definitions(QT_NO_COMPRESS QT_NO_SVGGENERATOR QT_STATICPLUGIN)
link_libraries($<BUILD_INTERFACE:Qt6::GuiPrivate>)

# The plugins are imported in the same batch as the renderer, so a program that links the one gets the others.
file(WRITE ${PROJECT_BINARY_DIR}/plugins.cpp
     "#include <QtPlugin>\nQ_IMPORT_PLUGIN(QSvgPlugin)\nQ_IMPORT_PLUGIN(QSvgIconPlugin)\n")
file(GLOB sources ${SOURCE}/src/svg/*.cpp)
add_library(Svg STATIC ${sources} ${PROJECT_BINARY_DIR}/plugins.cpp)
set_target_properties(Svg PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(Svg PUBLIC Qt6::Gui)
foreach(plugin IN ITEMS iconengines/svgiconengine imageformats/svg)
    string(MAKE_C_IDENTIFIER ${plugin} name)
    file(GLOB sources ${SOURCE}/src/plugins/${plugin}/*.cpp)
    add_library(${name} OBJECT ${sources})
    target_sources(Svg PRIVATE $<TARGET_OBJECTS:${name}>)
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(Qt6SvgConfigVersion.cmake VERSION ${Qt6_VERSION} COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/Qt6SvgConfigVersion.cmake DESTINATION lib/cmake/Qt6Svg)
install(TARGETS Svg EXPORT Qt6SvgConfig INCLUDES DESTINATION include include/QtSvg)
install(EXPORT Qt6SvgConfig NAMESPACE Qt6:: DESTINATION lib/cmake/Qt6Svg)
install(DIRECTORY ${include}/QtSvg DESTINATION include)
