#pragma once

#include "app/document/exports.h"
#include "core/analysis/weapons/arsenal.h"
#include "core/analysis/weapons/trajectory.h"
#include "core/analysis/weapons/weapon_analysis.h"

namespace sightline {

// The numbers behind each chart, for a spreadsheet. A cell is empty where there is no kill.

/// It imports again as the same pattern.
ChartData holeFigures(const WeaponAnalysis& analysis);
ChartData hitChanceFigures(const WeaponAnalysis& analysis);
ChartData damageFigures(const WeaponAnalysis& analysis);
/// For each of the analysis's fits and the `others`, and the practical time where it was measured.
ChartData killFigures(const WeaponAnalysis& analysis, std::span<const Arsenal::Row> others);
/// A row for each stretch in which a weapon's shots to kill stay the same.
ChartData shotsToKillFigures(const Arsenal& arsenal);
/// Every weapon's fields, and then what follows from them.
ChartData arsenalFigures(const Arsenal& shown);
ChartData trajectoryFigures(const Trajectory& trajectory);

/// Round distances from 0 to `farthest`, about `count` of them.
std::vector<double> roundRanges(double farthest, int count);
/// "0–12 m, 40–100 m", or "nowhere".
QString bestText(const Arsenal& arsenal, std::size_t row);
/// "36.7, 53.3 m".
QString breakpointsText(const Arsenal::Row& row);

} // namespace sightline
