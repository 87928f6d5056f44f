#pragma once

#include "core/world/world_state.h"

namespace sightline {

/// A point this near a surface lies on it.
inline constexpr double contactDepth = 1e-3;

/// Whether a point is too deep inside a solid to count as lying on it.
bool isBuriedIn(const Solid& solid, Vec3 point);

/// Where rays from `origin` should start. For a point that lies on surfaces, that is a hair outside all of them, so
/// that they stop only the rays that go into them, even in a corner or on a seam.
Vec3 clearOfSurfaces(const WorldState& level, Vec3 origin);

} // namespace sightline
