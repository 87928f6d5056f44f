#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/grids/grid_analysis.h"

namespace sightline {

/// Such as "4, 5".
std::string cellText(Cell cell);
/// After `step` steps of an analysis's search: why the next cell is the next, or how the search ended. `route` is where
/// it is in the document.
Explanation explainStep(const GridAnalysis& analysis, const Path& route, std::size_t step);

/// How a cell's g, h and f came about, as of a step.
Explanation explainCell(const Search& search, const Path& route, Cell cell, std::size_t step);

} // namespace sightline
