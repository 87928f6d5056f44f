#pragma once

#include "core/analysis/checks/sweep.h"
#include "core/analysis/checks/verdicts.h"
#include "core/analysis/levels/heat_map.h"
#include "core/formats/tables/sheet.h"

/// Checks, sweeps and heat maps as data.
namespace sightline {

/// With `name`, `passed`, `value`, `runs`, `share`, `seed` and `time`.
Value::Object verdictToValue(const Verdict& verdict);

/// With `index`, `values`, `runs`, `mean`, `low`, `high`, `least`, `most`, `missing`, `share`, `seed`, `value` and
/// `error`.
Value trialToValue(const Check& check, const Trial& trial);

/// A row of titles, and one for each of `points`, which are from trialToValue. `fields` are the knobs' texts.
std::vector<SheetCells> trialRows(std::span<const Value> fields, std::span<const Value> points);

std::vector<SheetCells> heatRows(const HeatMap& map);

/// From above with north up, and a pixel to a cell: black for 0 and white for the map's top. Of several storeys it
/// shows the lowest.
std::string heatPicture(const HeatMap& map);

} // namespace sightline
