#pragma once

#include "core/combat/battlefield.h"

namespace sightline {

/// The raisable bodies within a living healer's melee range, nearest first.
std::vector<std::size_t> bodiesInReach(const Battlefield& field, const Fighter& healer);

/// Raises the nearest that has room to stand. One that thinks is only told so, and its machine must make it rise.
void resurrect(Battlefield& field, const Fighter& healer, double time, EventId cause);

} // namespace sightline
