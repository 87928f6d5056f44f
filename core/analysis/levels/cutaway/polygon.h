#pragma once

#include "core/world/solid.h"

namespace sightline {

/// A flat, convex piece of a surface.
struct Polygon {
    std::vector<Vec3> corners; ///< They run anticlockwise, seen from the front.
    Vec3 normal = worldUp;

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

/// Returns the faces of a box or a hull, or the triangles of a mesh. A round shape has none.
std::vector<Polygon> polygonsOf(const Solid& solid);

/// A part of a line along which something stays the same.
template <class Value>
struct Interval {
    double from = 0;
    double to = 0;
    Value value;
};

/// Splits the line from 0 to `length` wherever `valueAt` changes. A change that lasts less than `step` may be missed.
template <class Sampler, class Value = std::invoke_result_t<Sampler, double>>
std::vector<Interval<Value>> intervalsAlong(double length, double step, const Sampler& valueAt) {
    constexpr double mostSamples = 200;
    constexpr int halvings = 5;
    const int count = static_cast<int>(std::clamp(std::ceil(length / step), 1.0, mostSamples));
    const double spacing = length / count;
    std::vector<Interval<Value>> intervals{{0, length, valueAt(spacing / 2)}};
    for (int index = 1; index < count; ++index) {
        double after = (index + 0.5) * spacing;
        Value value = valueAt(after);
        if (value == intervals.back().value)
            continue;
        double before = after - spacing;
        for (int round = 0; round < halvings; ++round) {
            const double middle = (before + after) / 2;
            (valueAt(middle) == intervals.back().value ? before : after) = middle;
        }
        intervals.back().to = (before + after) / 2;
        intervals.push_back({intervals.back().to, length, std::move(value)});
    }
    return intervals;
}

} // namespace sightline
