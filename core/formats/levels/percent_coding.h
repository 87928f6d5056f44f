#pragma once

#include <string>
#include <string_view>

namespace sightline {

/// Writes each %, each control character and each of `reserved` as a % and two hexadecimal digits.
std::string percentEncoded(std::string_view text, std::string_view reserved);
std::string percentDecoded(std::string_view uri);

} // namespace sightline
