#pragma once

#include "core/world/world_state.h"

namespace sightline {

struct ReachableFloor;

/// A place to stand, with what a map says of it.
struct FloorSpot {
    Vec3 position{0};
    Vec3 normal = worldUp;
    std::size_t object = 0; ///< The floor.
    double value = 0;
};

/// Returns the surfaces on a ray straight down that are level enough to put a thing on, with `headroom` above them.
std::vector<FloorSpot> floorsOn(const WorldState& level, const Ray& down, double headroom);
/// Returns those that a body can get to, and stand on.
std::vector<FloorSpot> floorsOn(const WorldState& level, const Ray& down, const ReachableFloor& reach);

} // namespace sightline
