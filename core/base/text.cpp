#include "core/base/text.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace sightline {
namespace {

constexpr std::size_t longestQuote = 80;

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

/// Two letters swapped count as one slip, as they do at the keyboard.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> last = row;
    std::vector<std::size_t> beforeLast = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        beforeLast.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), last[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], beforeLast[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string quote(std::string_view text) {
    if (text.size() <= longestQuote)
        return fmt::format("\"{}\"", text);
    std::size_t cut = longestQuote;
    while (cut > 0 && !startsCharacter(text[cut]))
        --cut;
    return fmt::format("\"{}…\"", text.substr(0, cut));
}

std::string alternatives(std::span<const std::string_view> words) {
    if (words.size() < 2)
        return fmt::format("{}", fmt::join(words, ""));
    return fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back());
}

std::string didYouMean(std::string_view word, std::span<const std::string> known) {
    if (known.empty())
        return {};
    const std::string wanted = lowered(word.substr(0, longestQuote));
    const auto distance = [&](std::string_view other) {
        return editDistance(wanted, lowered(other.substr(0, longestQuote)));
    };
    return fmt::format("; did you mean {}?", quote(*std::ranges::min_element(known, {}, distance)));
}

std::string formatNumber(double value, int decimals) {
    if (std::isinf(value))
        return value > 0 ? "∞" : "-∞";
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.'))
            text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string formatChange(double value, int decimals) {
    std::string size = formatNumber(std::abs(value), decimals);
    return size == "0" ? size : size.insert(0, value > 0 ? "+" : "−");
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowered(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::vector<std::string> wordsInName(std::string_view name) {
    enum class Letter : std::uint8_t { Sign, Digit, Small, Capital };
    std::vector<std::string> words;
    Letter last = Letter::Sign;
    for (const char byte : name) {
        const bool isSmall = (byte >= 'a' && byte <= 'z') || static_cast<unsigned char>(byte) > 127;
        const Letter now = byte >= '0' && byte <= '9'   ? Letter::Digit
                           : byte >= 'A' && byte <= 'Z' ? Letter::Capital
                           : isSmall                    ? Letter::Small
                                                        : Letter::Sign;
        const bool goesOn = now == last || (now == Letter::Small && last == Letter::Capital);
        if (now != Letter::Sign)
            (goesOn ? words.back() : words.emplace_back()) += lowered({&byte, 1});
        last = now;
    }
    return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string asValidText(std::string_view text) {
    std::string valid;
    // The library throws at a sequence that the end of the text cuts short, so a space follows the text.
    const std::string padded = std::string{text} + ' ';
    utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
    valid.pop_back();
    return valid;
}

} // namespace sightline
