# Builds one static library from part of another project's source, where that project's own build makes far more than
# Sightline uses, or cannot make a static library. The lists are parted by spaces, and their paths are below SOURCE.
#   NAME          the library, its pkg-config file and its CMake package
#   FILES         patterns of the files to compile
#   HEADERS       the folder of its headers, which are installed with the folders that they are in
#   DEFINITIONS   macros that both the library and its users need
#   QT            the modules of Qt that it uses
cmake_minimum_required(VERSION 3.25)
project(${NAME} LANGUAGES C CXX)

foreach(list IN ITEMS FILES DEFINITIONS QT)
    separate_arguments(${list})
endforeach()
list(TRANSFORM FILES PREPEND ${SOURCE}/)
file(GLOB sources ${FILES})

add_library(${NAME} STATIC ${sources})
target_include_directories(${NAME} PRIVATE ${SOURCE}/${HEADERS} ${CMAKE_INSTALL_PREFIX}/include)
target_compile_definitions(${NAME} PUBLIC ${DEFINITIONS})
foreach(module IN LISTS QT)
    find_package(Qt6 REQUIRED COMPONENTS ${module})
    target_link_libraries(${NAME} PUBLIC Qt6::${module})
    set_target_properties(${NAME} PROPERTIES AUTOMOC ON)
endforeach()

list(TRANSFORM DEFINITIONS PREPEND -D)
list(JOIN DEFINITIONS " " flags)
file(CONFIGURE OUTPUT ${NAME}.pc CONTENT [[
Name: ${NAME}
Description: ${NAME}
Version: 0
Cflags: -I${CMAKE_INSTALL_PREFIX}/include ${flags}
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${NAME}
]])
install(FILES ${PROJECT_BINARY_DIR}/${NAME}.pc DESTINATION lib/pkgconfig)
install(TARGETS ${NAME} EXPORT ${NAME}Config INCLUDES DESTINATION include)
install(EXPORT ${NAME}Config NAMESPACE ${NAME}:: DESTINATION lib/cmake/${NAME})
install(DIRECTORY ${SOURCE}/${HEADERS}/ DESTINATION include FILES_MATCHING REGEX "\\.(h|hpp)$")
