#pragma once

#include "core/model/problems.h"

namespace sightline {

/// Adds the problems of a top-level thing that no one field shows, such as a route that ends outside its grid.
void addThingProblems(const Document& document, const Path& thing, std::vector<Problem>& problems);

} // namespace sightline
