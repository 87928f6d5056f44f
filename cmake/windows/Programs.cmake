# Gives the programs what Windows looks for inside them, and the editor the font that Linux has as a package.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/sightline.svg)
set(icon ${PROJECT_BINARY_DIR}/sightline.ico)
set(manifest ${CMAKE_CURRENT_LIST_DIR}/sightline.manifest)
foreach(size IN ITEMS 16 24 32 48 64 256)
    add_custom_command(OUTPUT icon-${size}.png DEPENDS ${drawing}
                       COMMAND ${RSVG_CONVERT} --width ${size} --output icon-${size}.png ${drawing})
    list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures} COMMAND ${ICOTOOL} --create --output ${icon} ${pictures})

configure_file(${CMAKE_CURRENT_LIST_DIR}/sightline.rc.in sightline.rc @ONLY)
add_library(sightline_windows OBJECT ${PROJECT_BINARY_DIR}/sightline.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/sightline.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
set_target_properties(sightline_windows PROPERTIES AUTOMOC OFF)

# libgit2's pkg-config file leaves these out.
target_link_libraries(sightline_formats PRIVATE secur32 ws2_32)

# The shells of Windows leave *.sightline for the program to expand, and CRT_glob.o has MinGW do that.
target_link_libraries(sightline-cli PRIVATE sightline_windows -l:CRT_glob.o)

if(SIGHTLINE_EDITOR)
    target_link_libraries(sightline PRIVATE sightline_windows)
    target_precompile_headers(sightline_widgets PRIVATE ${CMAKE_CURRENT_LIST_DIR}/without_macros.h)
    sightline_optimise_less(core-tests -Og)

    set(fonts Regular Italic Medium SemiBold Bold)
    list(TRANSFORM fonts REPLACE ".+" /usr/share/fonts/opentype/inter/Inter-\\0.otf)
    file(COPY ${fonts} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts)
    install(FILES ${fonts} DESTINATION fonts)
endif()
