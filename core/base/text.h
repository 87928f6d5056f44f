#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sightline {

/// `text` in double quotes, cut short if it would swamp a message.
std::string quote(std::string_view text);

/// "a, b or c".
std::string alternatives(std::span<const std::string_view> words);

/// `; did you mean "x"?` with the known word nearest to `word`, or nothing if none is known.
std::string didYouMean(std::string_view word, std::span<const std::string> known);

/// With at most `decimals` places and no trailing zeros.
std::string formatNumber(double value, int decimals = 2);

/// With its sign, as "+1.5" or "−2". Zero has none.
std::string formatChange(double value, int decimals = 2);

/// "1 shot" or "3 shots".
std::string counted(std::size_t count, std::string_view noun);

/// The finite number that the whole of `text` spells, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// Of UTF-8 text.
std::size_t characterCount(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
/// Returns the words and the numbers in lower case: "rightLeg_02" has "right", "leg" and "02".
std::vector<std::string> wordsInName(std::string_view name);
/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Returns the text with U+FFFD in place of bytes that are not UTF-8.
std::string asValidText(std::string_view text);

} // namespace sightline
