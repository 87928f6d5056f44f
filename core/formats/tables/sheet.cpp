#include "core/formats/tables/sheet.h"

#include "core/base/text.h"
#include "core/formats/tables/csv_scan.h"
#include "core/io/files.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace sightline {
namespace {

constexpr std::string_view replacementCharacter = "\uFFFD";

std::size_t filledCount(const Sheet::Row& row) {
    return static_cast<std::size_t>(std::ranges::count_if(row.cells, std::not_fn(&std::string::empty)));
}

/// The rows that one separator gives.
class Splitter final : CsvSink {
public:
    Splitter(std::string_view text, char separator, std::size_t mostColumns) : m_mostColumns(mostColumns) {
        scan(text, separator);
    }

    [[nodiscard]] auto splitRowCount() const {
        return std::ranges::count_if(m_rows, [](const Sheet::Row& row) { return row.cells.size() > 1; });
    }
    Result<std::vector<Sheet::Row>> rows() && {
        if (m_error)
            return *m_error;
        return std::move(m_rows);
    }

private:
    void addCell(std::string_view cell) override {
        if (cell.find(replacementCharacter) != std::string_view::npos || cell.find('\0') != std::string_view::npos)
            refuse(notUtf8Cause);
        if (m_row.cells.size() < m_mostColumns)
            m_row.cells.emplace_back(cell);
        else if (!cell.empty())
            refuse(fmt::format("that is past the limit of {} columns", m_mostColumns));
    }

    void endRow() override {
        if (filledCount(m_row) > 0 && m_rows.size() > limits::sheetRows)
            refuse(fmt::format("that is past the limit of {} rows", limits::sheetRows));
        else if (filledCount(m_row) > 0)
            m_rows.push_back(m_row);
        m_row = {m_row.number + 1};
    }

    void refuse(std::string cause) override {
        if (!m_error)
            m_error = {.place = Sheet{}.placeOf(m_row, m_row.cells.size()), .cause = std::move(cause)};
    }
    [[nodiscard]] bool hasRefused() const override { return m_error.has_value(); }

    std::size_t m_mostColumns;
    std::vector<Sheet::Row> m_rows;
    Sheet::Row m_row{1};
    std::optional<Error> m_error;
};

/// With the first of the separators that splits the most rows. All rows are made as wide as the widest.
Result<Sheet> untitledSheet(std::string_view bytes, std::string_view separators, std::size_t scale = 1) {
    if (bytes.size() > limits::sheetBytes * scale)
        return Error{.cause = fmt::format("{} bytes are past the limit of {} MB for a table", bytes.size(),
                                          limits::sheetBytes * scale >> 20U)};
    const std::string text = asValidText(bytes);
    std::vector<Splitter> tries;
    for (const char separator : separators)
        tries.emplace_back(text, separator, limits::sheetColumns * scale);
    const auto best = std::ranges::max_element(tries, {}, &Splitter::splitRowCount);
    auto rows = std::move(*best).rows();
    if (!rows)
        return rows.error();
    if (rows->empty())
        return Error{.cause = "the table is empty"};
    Sheet sheet{.rows = *std::move(rows), .separator = separators[static_cast<std::size_t>(best - tries.begin())]};
    for (const Sheet::Row& row : sheet.rows)
        for (std::size_t column = sheet.titles.size(); column < row.cells.size(); ++column)
            if (!row.cells[column].empty())
                sheet.titles.resize(column + 1);
    if (constexpr std::size_t mostCells = (limits::sheetRows + 1) * limits::sheetColumns;
        sheet.rows.size() * sheet.titles.size() > mostCells)
        return Error{.cause = fmt::format("the table is past the limit of {} cells", mostCells)};
    for (Sheet::Row& row : sheet.rows)
        row.cells.resize(sheet.titles.size());
    return sheet;
}

/// The rows above the titles. A heading fills far fewer cells than the usual row, or fewer than a row of words under
/// it.
std::size_t headingCount(std::span<const Sheet::Row> rows) {
    std::vector<std::size_t> filled(rows.size());
    std::ranges::transform(rows, filled.begin(), filledCount);
    std::vector<std::size_t> sorted = filled;
    std::ranges::sort(sorted);
    const auto isWords = [&](std::size_t row) {
        return std::ranges::all_of(rows[row].cells,
                                   [](const std::string& cell) { return cell.empty() || !isNumeral(cell); });
    };
    std::size_t count = 0;
    while (filled[count] * 4 < sorted[sorted.size() / 2] * 3 ||
           (count + 2 < rows.size() && filled[count] < filled[count + 1] && isWords(count + 1)))
        ++count;
    return count;
}

Result<Sheet> withTitles(Result<Sheet> sheet) {
    if (!sheet)
        return sheet;
    std::vector<Sheet::Row>& rows = sheet->rows;
    auto first = rows.begin() + static_cast<std::ptrdiff_t>(headingCount(rows));
    std::ranges::transform(rows.begin(), first, std::back_inserter(sheet->skipped), &Sheet::Row::number);
    if (!std::ranges::all_of(first->cells, isNumeral))
        sheet->titles = (first++)->cells;
    rows.erase(rows.begin(), first);
    if (rows.empty())
        return Error{.cause = "the table has titles, but no row under them"};
    return sheet;
}

} // namespace

bool isNumeral(std::string_view cell) {
    return cell.find_first_not_of("+-.,0123456789") == std::string_view::npos;
}

std::string Sheet::placeOf(const Row& row, std::size_t column) const {
    std::string letters;
    for (std::size_t left = column + 1; left > 0; left = (left - 1) / 26)
        letters.insert(letters.begin(), static_cast<char>('A' + (left - 1) % 26));
    const bool isTitled = column < titles.size() && !titles[column].empty();
    return fmt::format("row {}, column {}{}", row.number, letters, isTitled ? " " + quote(titles[column]) : "");
}

Result<Sheet> parseSheet(std::string_view text) {
    return withTitles(untitledSheet(text, "\t;,"));
}

Result<Sheet> parseWideSheet(std::string_view text) {
    constexpr std::size_t scale = 16;
    return withTitles(untitledSheet(text, "\t;,", scale));
}

Result<Sheet> parseCells(std::string_view text) {
    return untitledSheet(text, "\t");
}

std::string sheetText(std::span<const SheetCells> rows, char separator) {
    std::string text;
    for (const SheetCells& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != row.data())
                text += separator;
            text += csvCell(cell);
        }
        text += "\r\n";
    }
    return text;
}

std::string markedSheetText(std::span<const SheetCells> rows) {
    return std::string{byteOrderMark} + sheetText(rows);
}

} // namespace sightline
