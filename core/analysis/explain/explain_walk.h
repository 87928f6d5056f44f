#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/grids/grid_analysis.h"
#include "core/model/document.h"

namespace sightline {

/// Each is of the first route of an analysis that has results: how far it is, and how long the characters take.
std::string walkText(const Document& document, const GridAnalysis& analysis);
Explanation explainWalk(const Document& document, const GridAnalysis& analysis);

} // namespace sightline
