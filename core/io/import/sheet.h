#pragma once

#include "core/base/result.h"

#include <span>
#include <string_view>
#include <vector>

namespace sightline {

using SheetCells = std::vector<std::string>;

/// A table from a spreadsheet, without its empty rows.
struct Sheet {
    struct Row {
        std::size_t number = 0; ///< As the spreadsheet shows it.
        SheetCells cells;       ///< One for each title.
    };

    SheetCells titles; ///< Empty ones, if the table has none.
    std::vector<Row> rows;
    std::vector<std::size_t> skipped; ///< The rows above the titles, such as a heading.
    char separator = ',';

    /// "row 3, column B (rpm)".
    [[nodiscard]] std::string placeOf(const Row& row, std::size_t column) const;
};

/// From CSV in UTF-8, with commas, semicolons or tabs.
Result<Sheet> parseSheet(std::string_view text);
/// As the clipboard has it: tabs, and no titles.
Result<Sheet> parseCells(std::string_view text);

/// Text that a spreadsheet would run as a formula gets an apostrophe first, which reading takes off again.
std::string sheetText(std::span<const SheetCells> rows, char separator = ',');
/// With commas, after the mark by which Excel and Unreal know UTF-8.
std::string markedSheetText(std::span<const SheetCells> rows);

/// Reads a sheet's numbers, by the decimal mark that its cells show.
class SheetNumbers {
public:
    explicit SheetNumbers(const Sheet& sheet);

    /// `unit` may follow the number.
    [[nodiscard]] Result<double> read(std::string_view cell, std::string_view unit = {}) const;

private:
    bool m_hasSemicolons;
    bool m_hasDecimalComma = false;
    bool m_hasDecimalPoint = false;
};

} // namespace sightline
