#include "tests/support/parsers.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const auto parse = sightline::test::parsers().at(std::getenv("SIGHTLINE_PARSER"));
    parse({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
