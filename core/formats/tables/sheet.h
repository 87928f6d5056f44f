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

/// Whether it has nothing but digits, signs and marks. True of an empty cell too.
bool isNumeral(std::string_view cell);

/// From CSV in UTF-8, with commas, semicolons or tabs.
Result<Sheet> parseSheet(std::string_view text);
/// Does the same for a table that may be far wider and larger than one of weapons.
Result<Sheet> parseWideSheet(std::string_view text);
/// As the clipboard has it: tabs, and no titles.
Result<Sheet> parseCells(std::string_view text);

/// Text that a spreadsheet would run as a formula gets an apostrophe first, which reading takes off again.
std::string sheetText(std::span<const SheetCells> rows, char separator = ',');
/// With commas, after the mark by which Excel and Unreal know UTF-8.
std::string markedSheetText(std::span<const SheetCells> rows);

} // namespace sightline
