#pragma once

#include <map>
#include <string>
#include <string_view>

namespace sightline::test {

/// Every parser that the project wrote, by the name of its folder in tests/fuzz/inputs. Each uses what it has read as
/// the editor would, and gives whether it accepted the bytes. It throws if a promise about the result is broken.
const std::map<std::string, bool (*)(std::string_view)>& parsers();

} // namespace sightline::test
