#include "core/world/solid.h"

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

/// The stretch of a line that lies inside a convex set.
struct Stretch {
    double enter = -infinity;
    double exit = infinity;

    [[nodiscard]] bool isEmpty() const { return enter > exit; }
    Stretch operator&(const Stretch& other) const { return {std::max(enter, other.enter), std::min(exit, other.exit)}; }
    Stretch operator|(const Stretch& other) const {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(enter, other.enter), std::max(exit, other.exit)};
    }
};
constexpr Stretch nowhere{infinity, -infinity};

Stretch insideSlab(double origin, double direction, double half) {
    if (direction == 0)
        return std::abs(origin) <= half ? Stretch{} : nowhere;
    const double near = (-std::copysign(half, direction) - origin) / direction;
    return {near, near + 2 * half / std::abs(direction)};
}

/// Measured from the line's closest approach, which stays exact from far away where the usual quadratic does not.
Stretch insideBall(Vec3 origin, Vec3 direction, double radius) {
    const double rate = glm::dot(direction, direction);
    if (rate < 1e-24)
        return glm::length(origin) <= radius ? Stretch{} : nowhere;
    const double closest = -glm::dot(origin, direction) / rate;
    const Vec3 miss = origin + direction * closest;
    const double slack = radius * radius - glm::dot(miss, miss);
    if (slack < 0)
        return nowhere;
    const double half = std::sqrt(slack / rate);
    return {closest - half, closest + half};
}

Stretch insideCylinder(Vec3 origin, Vec3 direction, double radius, double halfHeight) {
    return insideBall(level(origin), level(direction), radius) & insideSlab(origin.y, direction.y, halfHeight);
}

Stretch inside(const Solid& solid, Vec3 origin, Vec3 direction) {
    const Vec3 half = solid.half;
    if (solid.shape == Shape::Box)
        return insideSlab(origin.x, direction.x, half.x) & insideSlab(origin.y, direction.y, half.y) &
               insideSlab(origin.z, direction.z, half.z);
    if (solid.shape == Shape::Cylinder)
        return insideCylinder(origin, direction, half.x, half.y);
    const Vec3 tip = worldUp * (half.y - half.x); // A sphere is a capsule with no middle.
    return insideBall(origin - tip, direction, half.x) | insideBall(origin + tip, direction, half.x) |
           insideCylinder(origin, direction, half.x, tip.y);
}

/// For a shape that is the overlap of slabs: `beyond` is how far the point is past each, whose normals are `normals`.
SurfacePoint nearestOfSlabs(Vec3 point, Vec3 beyond, const Mat3& normals) {
    const Vec3 outside = glm::max(beyond, 0.0);
    if (const double distance = glm::length(outside); distance > tolerance)
        return {point - normals * outside, normals * outside / distance, distance};
    const int axis = beyond.x >= std::max(beyond.y, beyond.z) ? 0 : 1 + static_cast<int>(beyond.z > beyond.y);
    return {point - normals[axis] * beyond[axis], normals[axis], beyond[axis]};
}

SurfacePoint nearestInFrame(const Solid& solid, Vec3 point) {
    const Vec3 half = solid.half;
    const auto outward = [&](int axis) { return Mat3{1}[axis] * std::copysign(1.0, point[axis]); };
    if (solid.shape == Shape::Box)
        return nearestOfSlabs(point, glm::abs(point) - half, {outward(0), outward(1), outward(2)});
    if (solid.shape == Shape::Cylinder)
        return nearestOfSlabs(point, {glm::length(level(point)) - half.x, std::abs(point.y) - half.y, -infinity},
                              {unitOr(level(point), outward(0)), outward(1), Vec3{0}});
    const Vec3 onAxis = worldUp * std::clamp(point.y, half.x - half.y, half.y - half.x);
    const Vec3 normal = unitOr(point - onAxis, outward(0));
    return {onAxis + normal * half.x, normal, glm::distance(point, onAxis) - half.x};
}

} // namespace

std::optional<Solid> Solid::from(const Form& form) {
    Solid solid{form.shape, form.position, rotationMatrix(form.rotation), Vec3{form.radius}};
    if (form.shape == Shape::Hull || form.shape == Shape::Mesh)
        return std::nullopt;
    if (form.shape == Shape::Box)
        solid.half = form.size / 2.0;
    else if (form.shape == Shape::Cylinder)
        solid.half.y = form.height / 2;
    else if (form.shape == Shape::Capsule)
        solid.half.y = std::max(form.height / 2, form.radius);
    return solid;
}

std::optional<Passage> Solid::passage(const Ray& ray) const {
    // A vector times the axes is that vector in the solid's own frame.
    const Vec3 origin = (ray.origin - center) * axes;
    const Vec3 direction = ray.direction * axes;
    const Stretch stretch = inside(*this, origin, direction);
    if (stretch.isEmpty() || stretch.exit <= tolerance || stretch.enter > ray.length)
        return std::nullopt;
    return Passage{stretch.enter, stretch.exit,
                   axes * nearestInFrame(*this, origin + direction * stretch.enter).normal};
}

SurfacePoint Solid::nearestSurface(Vec3 point) const {
    const SurfacePoint local = nearestInFrame(*this, (point - center) * axes);
    return {center + axes * local.point, axes * local.normal, local.distance};
}

Vec3 Solid::reach() const {
    return glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y + glm::abs(axes[2]) * half.z;
}

} // namespace sightline
