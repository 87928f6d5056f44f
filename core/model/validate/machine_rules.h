#pragma once

#include "core/model/problems.h"

namespace sightline {

/// Warns of the states that nothing reaches, and of the transitions that an earlier one always beats.
std::vector<Problem> deadEndsOf(const Machine& machine, const Path& path, const Named<double>& variables);

} // namespace sightline
