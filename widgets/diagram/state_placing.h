#pragma once

#include "core/model/machine.h"

#include <vector>

namespace sightline {

/// The middle of each state of a machine, and last that of "any state". Those with no position are moved about a
/// lattice until arrows are short, seldom cross, and pass through no state. The same machine always gets the same.
std::vector<Vec2> placesOfStates(const Machine& machine);

} // namespace sightline
