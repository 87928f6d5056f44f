# Installs the library outside the build tree, and builds and runs a copy of the example against that alone.
string(RANDOM LENGTH 8 suffix)
set(temporary /tmp)
if(DEFINED ENV{TMPDIR})
    set(temporary $ENV{TMPDIR})
endif()
set(place ${temporary}/sightline-package-${suffix})

function(step)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${place}/example RESULT_VARIABLE code
                    OUTPUT_VARIABLE output ERROR_VARIABLE output)
    set(output "${output}" PARENT_SCOPE)
    if(NOT code EQUAL 0)
        file(REMOVE_RECURSE ${place})
        message(FATAL_ERROR "${ARGN}\n${output}")
    endif()
endfunction()

file(COPY ${SOURCE}/game/example DESTINATION ${place})
step(${CMAKE_COMMAND} --install ${BUILD} --prefix ${place}/installed --component library)

# Each installed header gets a source of its own, so that none can lean on another's includes or lack one of its own.
file(GLOB_RECURSE headers RELATIVE ${place}/installed/include/sightline ${place}/installed/include/*.h)
foreach(header IN LISTS headers)
    string(MAKE_C_IDENTIFIER ${header} name)
    file(WRITE ${place}/example/${name}.cpp "#include <${header}>\n")
    file(APPEND ${place}/example/CMakeLists.txt "target_sources(example PRIVATE ${name}.cpp)\n")
endforeach()

step(${CMAKE_COMMAND} -S . -B build -G ${GENERATOR} -DCMAKE_PREFIX_PATH=${place}/installed)
step(${CMAKE_COMMAND} --build build)
step(build/example)
file(REMOVE_RECURSE ${place})

# Four steps east and two round the wall; 100 less twice 30; and a gate 6 m east and 8 m north.
set(expected "7 cells and costs 6\n.* has 40 health\n.* is 10 m long\n.* waiting at x = 0\n.* posted at x = 6\n")
if(NOT output MATCHES "${expected}")
    message(FATAL_ERROR "The example printed:\n${output}")
endif()
