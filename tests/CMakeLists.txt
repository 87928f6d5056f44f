# Tests change often and are slow to compile, so their batches are small.
set(SIGHTLINE_BATCH_SIZE 5)

# One program for each layer keeps linking quick. Each file of tests is still one ctest test, under its own name.
function(sightline_tests target)
    add_executable(${target} support/suites.cpp)
    sightline_sources(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE sightline_formats Qt6::Test)
    target_compile_definitions(${target} PRIVATE
        SIGHTLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SIGHTLINE_PUBLIC_DATA="${SIGHTLINE_PUBLIC_DATA}")
    target_precompile_headers(${target} PRIVATE ${SIGHTLINE_COMMON_HEADERS} <QTest>)
    get_target_property(files ${target} SOURCES)
    list(FILTER files INCLUDE REGEX "_test\\.cpp$")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION ", 0 failed, [1-9][0-9]* skipped" TIMEOUT 600
                                                LABELS ${target})
    endforeach()
endfunction()

sightline_tests(core-tests core)
target_sources(core-tests PRIVATE support/parsers.cpp)
add_dependencies(core-tests sightline-cli)

sightline_tests(editor-tests app widgets)
target_link_libraries(editor-tests PRIVATE sightline_editor)
target_precompile_headers(editor-tests PRIVATE <QtWidgets>)
add_dependencies(editor-tests sightline)

add_test(NAME package_test COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
                                   -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/package.cmake)

add_custom_target(sightline_moc)
add_dependencies(sightline_moc sightline_widgets_autogen sightline_editor_autogen sightline_autogen core-tests_autogen
                 editor-tests_autogen)
