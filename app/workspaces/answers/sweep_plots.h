#pragma once

#include "core/analysis/checks/solve.h"
#include "core/analysis/explain/explanation.h"
#include "widgets/plot/heat_plot.h"
#include "widgets/plot/line_plot.h"

/// How sweeps and solutions are shown. `now` is the open document, whose present value is marked.
namespace sightline {

LinePlot::Content sweepCurve(const Sweep& sweep, const Sweep* ghost, const Document& now);
HeatPlot::Content sweepCells(const Sweep& sweep);
LinePlot::Content solutionCurve(const Solution& solution, const Document& now);

/// Such as "47.3 (44.1 to 50.5)".
QString pointText(const Check& check, const SweepPoint& point);

/// What is wanted, what the field is `now`, and the result on each side of every edge. Empty if nothing was tried.
Explanation explainSolution(const Solution& solution, const Document& now);

} // namespace sightline
