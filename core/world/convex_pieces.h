#pragma once

#include "core/geometry/polygon.h"
#include "core/world/world.h"

namespace sightline {

/// Returns what the cutters leave of an object that is not a mesh, as convex solids that do not overlap.
std::vector<Polyhedron> convexPiecesOf(const World& world, std::size_t object);

} // namespace sightline
