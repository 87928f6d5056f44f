#pragma once

#include "core/geometry/mesh.h"

namespace sightline {

/// Points this near to a plane lie in it.
inline constexpr double planeSlack = 1e-5;

/// A flat, convex piece of a surface.
struct Polygon {
    std::vector<Vec3> corners; ///< They run anticlockwise, seen from the front.
    Vec3 normal = worldUp;

    static Polygon of(const Triangle& triangle);
    /// Returns the face that the convex solid with these corners has in one of its planes. It may have no corners.
    static Polygon inPlane(const Plane& plane, std::span<const Vec3> points);

    [[nodiscard]] Plane plane() const { return {normal, glm::dot(normal, corners.front())}; }
    [[nodiscard]] Bounds bounds() const { return Bounds::of(corners); }
    [[nodiscard]] Vec3 center() const;
    [[nodiscard]] double area() const;
    /// Returns whether it is too small to be seen.
    [[nodiscard]] bool isEmpty() const { return area() < 1e-5; }
    /// Returns the part that is behind a plane.
    [[nodiscard]] Polygon behind(const Plane& plane) const;
    [[nodiscard]] Polygon reversed() const { return {{corners.rbegin(), corners.rend()}, -normal}; }
    [[nodiscard]] std::vector<Triangle> triangles() const;
    /// Returns how far along a ray it is met, from either side.
    [[nodiscard]] std::optional<double> distanceAlong(const Ray& ray) const;
};

inline Plane flipped(const Plane& plane) {
    return {-plane.normal, -plane.offset};
}

/// The faces of a convex solid.
using Polyhedron = std::vector<Polygon>;

Polyhedron polyhedronOf(const Bounds& box);
/// `hull` must have its planes.
Polyhedron polyhedronOf(const Mesh& hull);

} // namespace sightline
