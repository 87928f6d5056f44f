#pragma once

#include "core/analysis/checks/solve.h"
#include "core/analysis/explain/explanation.h"

namespace sightline {

/// What is wanted, what the field is `now`, and the result on each side of every edge. Empty if nothing was tried.
Explanation explainSolution(const Solution& solution, const Document& now);

} // namespace sightline
