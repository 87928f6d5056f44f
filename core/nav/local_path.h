#pragma once

#include "core/nav/nav_path.h"
#include "core/nav/zones.h"
#include "core/world/ground_probe.h"

namespace sightline {

/// Finds short walks that take a body from where it is held up to farther along a leg, by trying it step by step.
///
/// A navmesh's outline may be a cell out. A body slides past most of what that lets it touch, and this sees to the
/// rest, such as the notch where two rocks meet. Returns nothing if there is no such way nearby.
std::vector<PathLeg> localWayAlong(const WorldState& level, std::span<const Zone> zones, const Agent& agent, Vec3 base,
                                   const PathLeg& leg);

} // namespace sightline
