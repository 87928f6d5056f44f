#pragma once

#include "core/analysis/checks/solve.h"
#include "widgets/plot/heat_plot.h"
#include "widgets/plot/line_plot.h"

/// How sweeps and solutions look. `now` is the open document, whose present value is marked.
namespace sightline {

LinePlot::Content sweepCurve(const Sweep& sweep, const Sweep* ghost, const Document& now);
HeatPlot::Content sweepCells(const Sweep& sweep);
LinePlot::Content solutionCurve(const Solution& solution, const Document& now);

/// Such as "47.3 (44.1 to 50.5)".
QString pointText(const Check& check, const SweepPoint& point);

} // namespace sightline
