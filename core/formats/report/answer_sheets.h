#pragma once

#include "core/analysis/checks/check_results.h"
#include "core/analysis/checks/sweep.h"
#include "core/analysis/levels/heat_map.h"
#include "core/formats/tables/sheet.h"

/// Checks, sweeps and heat maps as data.
namespace sightline {

/// With `name`, `passed`, `value`, `runs`, `share`, `seed` and `time`.
Value::Object checkResultToValue(const CheckResult& checkResult);

/// With `index`, `values`, `runs`, `mean`, `low`, `high`, `least`, `most`, `missing`, `share`, `seed`, `value` and
/// `error`.
Value pointToValue(const Check& check, const SweepPoint& point);

/// A row of titles, and one for each of `points`, which are from pointToValue. `fields` are the parameters' texts.
std::vector<SheetCells> pointRows(std::span<const Value> fields, std::span<const Value> points);

std::vector<SheetCells> heatRows(const HeatMap& map);

/// From above with north up, and a pixel to a cell: black for 0 and white for the map's top. Of several storeys it
/// shows the lowest.
std::string heatPicture(const HeatMap& map);

} // namespace sightline
