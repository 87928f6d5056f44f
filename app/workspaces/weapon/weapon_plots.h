#pragma once

#include "core/analysis/weapons/arsenal.h"
#include "core/analysis/weapons/trajectory.h"
#include "core/analysis/weapons/weapon_analysis.h"
#include "widgets/plot/line_plot.h"

namespace sightline {

// What the plots of the Weapon workspace show. Each ghost may be null.

/// The bare weapon's own colour, an attachment's own, or for several together the text's.
QColor fittingColor(const Document& document, const std::string& fitting);

LinePlot::Content hitChancePlot(const std::shared_ptr<const WeaponAnalysis>& analysis, const WeaponAnalysis* ghost);
/// A stepped line for each of the analysis's fits and for the `others`, and the band of the practical time.
LinePlot::Content killPlot(const std::shared_ptr<const WeaponAnalysis>& analysis,
                           const std::shared_ptr<const WeaponAnalysis>& ghost, std::span<const Arsenal::Row> others);

/// The share of the seeds that have killed by each time, at the analysis's range.
LinePlot::Content killChancePlot(const std::shared_ptr<const WeaponAnalysis>& analysis, const WeaponAnalysis* ghost);

/// Each fitting's shot from the side.
LinePlot::Content heightPlot(const Document& document, const std::shared_ptr<const Trajectory>& trajectory,
                             const Trajectory* ghost);
/// How far above the true way each Euler step puts the shot.
LinePlot::Content enginePlot(const std::shared_ptr<const Trajectory>& trajectory);

} // namespace sightline
