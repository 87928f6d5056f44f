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
ChartData killChanceFigures(const WeaponAnalysis& analysis);
/// A row for each stretch in which a weapon's shots to kill stay the same.
ChartData shotsToKillFigures(const Arsenal& arsenal);
ChartData trajectoryFigures(const Trajectory& trajectory);

/// Round distances from 0 to `farthest`, about `count` of them.
std::vector<double> roundRanges(double farthest, int count);

} // namespace sightline
