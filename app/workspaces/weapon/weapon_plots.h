#pragma once

#include "core/analysis/weapons/arsenal.h"
#include "core/analysis/weapons/weapon_analysis.h"
#include "widgets/plot/line_plot.h"

namespace sightline {

// What the plots of the Weapon workspace show. Each ghost may be null.

/// A height at which a line is not drawn.
inline constexpr double gapInLine = std::numeric_limits<double>::quiet_NaN();

/// The bare weapon's own colour, an attachment's own, or for several together the text's.
QColor fittingColor(const Document& document, const std::string& fitting);

LinePlot::Content hitChancePlot(const std::shared_ptr<const WeaponAnalysis>& analysis, const WeaponAnalysis* ghost);
/// A stepped line for each of the analysis's fits and for the `others`, and the band of the practical time.
LinePlot::Content killPlot(const std::shared_ptr<const WeaponAnalysis>& analysis,
                           const std::shared_ptr<const WeaponAnalysis>& ghost, std::span<const Arsenal::Row> others);

} // namespace sightline
