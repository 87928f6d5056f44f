#pragma once

#include "core/world/solid.h"

/// The lines and faces that show a solid's shape.
namespace sightline {

using Segment = std::array<Vec3, 2>;

/// Its sharp edges, or rings round a smooth shape. A large mesh gives its box's.
std::vector<Segment> edgesOf(const Solid& solid);

/// Where a level plane cuts a solid.
struct Slice {
    std::vector<Segment> rim;
    std::vector<Triangle> face; ///< None for an open mesh, which has no inside.
};
Slice sliceOf(const Solid& solid, double height);

} // namespace sightline
