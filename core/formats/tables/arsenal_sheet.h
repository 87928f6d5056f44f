#pragma once

#include "core/analysis/weapons/arsenal.h"
#include "core/formats/tables/sheet.h"

namespace sightline {

/// Titles, and then a row for each weapon in scope: its fields as they are saved, and plain numbers for what follows
/// from them. It imports again as the same weapons.
std::vector<SheetCells> arsenalRows(const Arsenal& shown);

/// Returns a number as a spreadsheet should have it. The cell is empty if there is none.
std::string plainNumber(std::optional<double> number);

/// Returns the title of a column such as "time_to_kill_10m", with the target's name after it if that is not the first.
std::string resultTitle(std::string_view measure, double range, std::string_view target = {});

} // namespace sightline
