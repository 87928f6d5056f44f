#include "core/formats/tables/sheet_numbers.h"

#include "core/base/math.h"
#include "core/base/text.h"
#include "core/formats/tables/units.h"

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

/// Returns the mark that a cell shows to be the decimal one, or 0. A date such as 01.02.2024 shows none.
char decimalMarkOf(std::string_view cell) {
    const std::size_t last = isNumeral(cell) ? cell.find_last_of(".,") : std::string_view::npos;
    if (last == std::string_view::npos || couldGroup(cell, cell[last]) || cell.find(cell[last]) != last ||
        cell.find('-', 1) != std::string_view::npos)
        return 0;
    return cell[last];
}

} // namespace

SheetNumbers::SheetNumbers(const Sheet& sheet, const std::function<bool(std::size_t)>& isRead)
    : m_hasSemicolons(sheet.separator == ';') {
    for (const Sheet::Row& row : sheet.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const char mark = decimalMarkOf(row.cells[column]);
            // Beside semicolons, a point in a column that is not read is more likely a date's or a version's.
            if (mark == ',' || (mark == '.' && (!m_hasSemicolons || !isRead || isRead(column))))
                (mark == ',' ? m_hasDecimalComma : m_hasDecimalPoint) = true;
        }
    }
    // A spreadsheet parts its cells by semicolons because its decimal mark is the comma.
    m_isCommaDecimal = m_hasDecimalComma || (m_hasSemicolons && !m_hasDecimalPoint);
}

Result<double> SheetNumbers::read(std::string_view cell, Unit unit, double factor) const {
    std::string_view digits = trimmed(cell);
    const std::size_t end = digits.find_last_of("0123456789") + 1;
    if (const auto own = end < digits.size() ? factorToUnit(digits.substr(end), unit) : std::nullopt)
        std::tie(digits, factor) = std::pair{digits.substr(0, end), *own};
    else if (unit == Unit::Times && (digits.starts_with('x') || digits.starts_with("×")))
        std::tie(digits, factor) = std::pair{trimmed(digits.substr(digits.starts_with('x') ? 1 : 2)), 1.0};
    const auto number = readPlain(lowered(digits), cell);
    return number && factor != 1 ? snapped(*number * factor, tolerance) : number;
}

Result<double> SheetNumbers::readPlain(std::string text, std::string_view cell) const {
    constexpr std::string_view minusSign = "−";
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
            mark == ',' ? m_isCommaDecimal : m_hasDecimalPoint || !(m_hasDecimalComma || m_hasSemicolons);
        if (couldGroup(text, mark) && (!isDecimal || (m_hasDecimalComma && m_hasDecimalPoint))) {
            if (m_hasDecimalComma == m_hasDecimalPoint)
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
