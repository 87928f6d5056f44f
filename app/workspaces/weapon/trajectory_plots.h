#pragma once

#include "core/analysis/weapons/trajectory.h"
#include "core/model/document.h"
#include "widgets/plot/line_plot.h"

namespace sightline {

/// Each fitting's shot from the side. `ghost` may be null.
LinePlot::Content heightPlot(const Document& document, const std::shared_ptr<const Trajectory>& trajectory,
                             const Trajectory* ghost);
/// How far above the true way each Euler step puts the shot.
LinePlot::Content enginePlot(const std::shared_ptr<const Trajectory>& trajectory);

} // namespace sightline
