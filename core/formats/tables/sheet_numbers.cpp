#include "core/formats/tables/sheet_numbers.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline {
namespace {

/// Whether each `mark` could stand between thousands, as in 1,200 and not in 0,200 or 1,25.
bool couldGroup(std::string_view number, char mark) {
    const std::vector<std::string_view> groups = split(number.substr(number.starts_with('-') ? 1 : 0), mark);
    return groups.size() > 1 && !groups.front().empty() && groups.front().size() <= 3 &&
           !groups.front().starts_with('0') &&
           std::ranges::all_of(std::span{groups}.subspan(1), [](std::string_view group) { return group.size() == 3; });
}

} // namespace

SheetNumbers::SheetNumbers(const Sheet& sheet) : m_hasSemicolons(sheet.separator == ';') {
    for (const Sheet::Row& row : sheet.rows) {
        for (const std::string& cell : row.cells) {
            const std::size_t mark = isNumeral(cell) ? cell.find_last_of(".,") : std::string::npos;
            if (mark != std::string::npos && !couldGroup(cell, cell[mark]))
                (cell[mark] == ',' ? m_hasDecimalComma : m_hasDecimalPoint) = true;
        }
    }
}

Result<double> SheetNumbers::read(std::string_view cell, std::string_view unit) const {
    constexpr std::string_view minusSign = "−";
    std::string text = lowered(trimmed(cell));
    if (text.ends_with(lowered(unit)))
        text = std::string{trimmed(std::string_view{text}.substr(0, text.size() - unit.size()))};
    if (text.starts_with(minusSign))
        text.replace(0, minusSign.size(), "-");

    // Thousands as French and Swiss spreadsheets part them.
    for (const std::string_view mark : {"\u00A0", "\u202F", "\u2019", "'"})
        for (std::size_t place = text.find(mark); place != std::string::npos; place = text.find(mark))
            text.erase(place, mark.size());
    if (const std::size_t last = text.find_last_of(".,"); last != std::string::npos) {
        const char mark = text[last];
        const char other = mark == ',' ? '.' : ',';
        // A point is a decimal one unless a comma or semicolons hint otherwise. A comma needs the table to say which.
        const bool isDecimal =
            mark == ',' ? m_hasDecimalComma : m_hasDecimalPoint || !(m_hasDecimalComma || m_hasSemicolons);
        if (couldGroup(text, mark) && !isDecimal) {
            if (!m_hasDecimalComma && !m_hasDecimalPoint)
                return Error{.cause = fmt::format(
                                 "the mark in {} may be a decimal one or part thousands; leave it out, or add a digit",
                                 quote(cell))};
            std::erase(text, mark);
        } else {
            text[last] = '.';
            if (const std::string_view whole{text.data(), last}; couldGroup(whole, other))
                text.erase(std::remove(text.begin(), text.begin() + std::ssize(whole), other),
                           text.begin() + std::ssize(whole));
        }
    }
    if (const auto number = parseNumber(text))
        return *number;
    return Error{.cause = "expected a number, but found " + quote(cell)};
}

} // namespace sightline
