#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

#include <functional>

namespace sightline {

/// Strict JSON, after an optional BOM. Refuses comments, duplicate keys and nesting past the limit.
Result<Value> parseJson(std::string_view text);

/// The place of a byte, for a message.
std::string lineAndColumn(std::string_view text, std::size_t offset);

/// On one line. A number that JSON cannot hold becomes null.
std::string toJson(const Value& value);

/// Whether a list or an object gets a line for each of its parts. The root is at depth 0, and a list's item has no key.
using SpansLines = std::function<bool(std::string_view key, const Value& value, std::size_t depth)>;

/// For a file: indented, and with an end to its last line.
std::string toJsonLines(const Value& value, const SpansLines& spansLines);
/// Each part of the outer `levels` of lists and objects has a line of its own.
std::string toJsonLines(const Value& value, std::size_t levels);

} // namespace sightline
