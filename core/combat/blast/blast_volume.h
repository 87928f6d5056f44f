#pragma once

#include "core/model/explosive.h"
#include "core/world/overlap.h"

namespace sightline {

/// An explosive's shape, in its place and at one reach.
struct BlastVolume {
    BlastShape shape = BlastShape::Sphere;
    Vec3 origin{0};
    Mat3 axes{1};
    double reach = 0;
    double angle = 0;
    Vec2 halfSection{0}; ///< Of a box.

    /// A flash and smoke are spheres, whatever the shape says.
    static BlastVolume of(const Explosive& explosive, Vec3 origin, const Mat3& axes, double reach);

    /// How far out a point is: 1 on the surface, and more outside.
    [[nodiscard]] double shareAt(Vec3 point) const;
    [[nodiscard]] bool contains(Vec3 point) const { return shareAt(point) <= 1 + tolerance; }
    /// False only if no point of the ball is inside.
    [[nodiscard]] bool mayTouch(Vec3 center, double radius) const;
    [[nodiscard]] bool touches(const Solid& solid) const;
    [[nodiscard]] Bounds bounds() const;
    /// From its axis to its nearest side, that far from the origin.
    [[nodiscard]] double halfWidthAt(double distance) const;
    /// For a cone or a box.
    [[nodiscard]] Convex convex() const;
};

} // namespace sightline
