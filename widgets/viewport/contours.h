#pragma once

#include "core/world/solid.h"

/// The lines and faces that show a solid's shape.
namespace sightline {

using Segment = std::array<Vec3, 2>;

/// Returns the part of a line that lies between two heights.
std::optional<Segment> partBetween(Vec3 low, Vec3 high, double bottom, double top);
/// Its sharp edges, or rings round a smooth shape. A large mesh gives its box's.
std::vector<Segment> edgesOf(const Solid& solid);

/// Where a level plane cuts a solid.
struct Slice {
    std::vector<Segment> rim;
    std::vector<Triangle> face; ///< None for an open mesh, which has no inside.
};
Slice sliceOf(const Solid& solid, double height);

} // namespace sightline
