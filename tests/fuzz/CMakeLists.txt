add_executable(sightline-fuzz main.cpp ../support/parsers.cpp)
set_target_properties(sightline-fuzz PROPERTIES AUTOMOC OFF)
target_link_libraries(sightline-fuzz PRIVATE sightline_formats)
target_link_options(sightline-fuzz PRIVATE -fsanitize=fuzzer)

# Edges alone guide the fuzzer well enough. Tracing each comparison too would slow the monkey, which shares these.
foreach(target sightline_core sightline_analysis sightline_formats)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()
