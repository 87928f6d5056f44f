#pragma once

#include "core/geometry/mesh.h"

namespace sightline {

/// False if the points lie in one plane, or nearly.
bool spansVolume(std::span<const Vec3> points);

/// Null unless the points span a volume.
std::shared_ptr<const Mesh> convexHull(std::span<const Vec3> points);

/// The corners of what lies behind all the planes, each once.
std::vector<Vec3> cornersBehind(std::span<const Plane> planes);

} // namespace sightline
