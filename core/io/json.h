#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace sightline {

/// Strict JSON, after an optional BOM. Refuses comments, duplicate keys and nesting past the limit.
Result<Value> parseJson(std::string_view text);

/// The place of a byte, for a message.
std::string lineAndColumn(std::string_view text, std::size_t offset);

/// As a file would hold it: with U+FFFD for bytes that are not UTF-8.
std::string asValidText(std::string_view text);

/// On one line. A number that JSON cannot hold becomes null.
std::string toJson(const Value& value);

/// For a file: each part of the outer `levels` of lists and objects has a line of its own.
std::string toJsonLines(const Value& value, std::size_t levels);

} // namespace sightline
