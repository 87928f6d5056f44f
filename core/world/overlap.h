#pragma once

#include "core/world/solid.h"

namespace sightline {

/// A convex shape, as the function that gives its farthest point in a direction.
using Convex = std::function<Vec3(Vec3 direction)>;

/// `points` must outlive it.
Convex convexOf(std::span<const Vec3> points);
Bounds boundsOf(const Convex& convex);

/// Whether Bullet finds them no more than `gap` apart. A mesh is only its faces.
bool touches(const Convex& convex, const Solid& solid, double gap);

} // namespace sightline
