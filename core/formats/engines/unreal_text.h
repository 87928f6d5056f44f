#pragma once

#include "core/formats/engines/game_files.h"
#include "core/formats/engines/game_tables.h"
#include "core/formats/tables/sheet.h"

/// Reads the CSV of Unreal's data tables and curve tables, as Sightline or Unreal writes it.
namespace sightline {

/// Returns null if the table has no such column.
const GameColumn* columnTitled(const GameTable& table, std::string_view title);
Result<std::vector<GameFiles::Row>> parseUnrealRows(const GameTable& table, const Sheet& sheet);
Result<Named<Curve>> parseUnrealCurves(std::string_view text);
bool isUnrealCurveTable(std::string_view text);
/// The table of a kind of thing that the design lacks is such a one.
bool hasOnlyTitles(std::string_view text);

} // namespace sightline
