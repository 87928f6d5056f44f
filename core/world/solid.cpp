#include "core/world/solid.h"

#include "core/geometry/hull.h"
#include "core/geometry/sweep.h"
#include "core/world/blockout_shapes.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace sightline {
namespace {

/// The part of a line that lies inside a convex set.
struct RaySpan {
    double enter = -infinity;
    double exit = infinity;

    [[nodiscard]] bool isEmpty() const { return enter > exit + tolerance; }
    RaySpan operator&(const RaySpan& other) const { return {std::max(enter, other.enter), std::min(exit, other.exit)}; }
    RaySpan operator|(const RaySpan& other) const {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(enter, other.enter), std::max(exit, other.exit)};
    }
};
constexpr RaySpan nowhere{infinity, -infinity};
/// A ray that runs along a face counts as inside, so that none slips through a seam.
constexpr double parallel = 1e-12;

inline RaySpan insideSlab(double origin, double direction, double half) {
    if (std::abs(direction) < parallel)
        return std::abs(origin) <= half + tolerance ? RaySpan{} : nowhere;
    const double side = std::copysign(half, direction);
    return {(-side - origin) / direction, (side - origin) / direction};
}

RaySpan behindPlanes(Vec3 origin, Vec3 direction, std::span<const Plane> planes) {
    RaySpan span;
    for (const Plane& plane : planes) {
        const double height = plane.heightOf(origin);
        const double climb = glm::dot(plane.normal, direction);
        if (climb <= -parallel)
            span.enter = std::max(span.enter, -height / climb);
        else if (climb >= parallel)
            span.exit = std::min(span.exit, -height / climb);
        else if (height > tolerance)
            return nowhere;
    }
    return span;
}

/// Measured from the line's closest approach, which stays exact from far away where the usual quadratic does not.
RaySpan insideBall(Vec3 origin, Vec3 direction, double radius) {
    const double rate = glm::dot(direction, direction);
    if (rate < 1e-24)
        return glm::length(origin) <= radius ? RaySpan{} : nowhere;
    const double closest = -glm::dot(origin, direction) / rate;
    const Vec3 miss = origin + direction * closest;
    const double slack = radius * radius - glm::dot(miss, miss);
    if (slack < 0)
        return nowhere;
    const double half = std::sqrt(slack / rate);
    return {closest - half, closest + half};
}

RaySpan insideCylinder(Vec3 origin, Vec3 direction, double radius, double halfHeight) {
    return insideBall(level(origin), level(direction), radius) & insideSlab(origin.y, direction.y, halfHeight);
}

RaySpan inside(const Solid& solid, Vec3 origin, Vec3 direction) {
    const Vec3 half = solid.half;
    if (solid.shape == Shape::Box)
        return insideSlab(origin.x, direction.x, half.x) & insideSlab(origin.y, direction.y, half.y) &
               insideSlab(origin.z, direction.z, half.z);
    if (solid.shape == Shape::Hull)
        return behindPlanes(origin, direction, solid.mesh->planes());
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

SurfacePoint nearestOfHull(const Mesh& hull, Vec3 point) {
    const Plane& nearest =
        *std::ranges::max_element(hull.planes(), {}, [&](const Plane& plane) { return plane.heightOf(point); });
    const double height = nearest.heightOf(point);
    return height > 1e-7 ? hull.nearest(point, infinity)
                         : SurfacePoint{point - nearest.normal * height, nearest.normal, height};
}

/// Of a convex shape.
SurfacePoint nearestInFrame(const Solid& solid, Vec3 point) {
    if (solid.shape == Shape::Hull)
        return nearestOfHull(*solid.mesh, point);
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

Vec3 farthestInFrame(const Solid& solid, Vec3 direction) {
    const Vec3 corner = solid.half * glm::sign(direction);
    if (solid.mesh)
        return std::ranges::max(solid.mesh->triangles() | std::views::join, {},
                                [&](Vec3 point) { return glm::dot(point, direction); });
    if (solid.shape == Shape::Box)
        return corner;
    if (solid.shape == Shape::Cylinder)
        return unitOr(level(direction), Vec3{0}) * solid.half.x + worldUp * corner.y;
    return unitOr(direction, worldUp) * solid.half.x +
           worldUp * std::copysign(solid.half.y - solid.half.x, direction.y);
}

std::optional<RayInterval> meshPassage(const Solid& solid, const Ray& ray, double after, double radius = 0) {
    const Ray local{solid.toLocal(ray.origin), ray.direction * solid.axes, ray.length / solid.scale};
    const auto found = radius > 0 ? solid.mesh->sweep(local, radius / solid.scale, after / solid.scale)
                                  : solid.mesh->passage(local, after / solid.scale);
    if (!found)
        return std::nullopt;
    return RayInterval{found->enter * solid.scale, found->exit * solid.scale, solid.axes * found->normal,
                       found->isSheet};
}

std::optional<RayInterval> ballPassage(const Solid& solid, const Ray& ray, double radius, double after) {
    const bool isMesh = solid.shape == Shape::Mesh;
    auto touch = isMesh ? meshPassage(solid, ray, after, radius)
                        : sweepConvex(ray, radius, [&](Vec3 point) { return solid.nearestSurface(point); });
    if (!touch)
        return std::nullopt;
    // What a mesh has much farther on is another of its walls.
    const double reach = std::max(touch->enter, 0.0);
    if (const auto middle = solid.passage({ray.at(reach), ray.direction, isMesh ? 4 * radius : infinity})) {
        touch->exit = reach + middle->exit - std::max(middle->enter, 0.0);
        touch->isSheet = middle->isSheet;
    }
    return touch;
}

std::shared_ptr<const Mesh> meshNamedBy(const Form& form, const MeshFiles& files) {
    const auto& file = files.findOrDefault(form.file);
    auto mesh = file && file->parts.contains(form.part) ? file->parts.at(form.part) : nullptr;
    if (!mesh || !form.mirror)
        return mesh;
    const Vec3 reverse{-1, 1, 1};
    Mesh::Triangles mirrored;
    mirrored.reserve(mesh->triangles().size());
    for (const auto& [a, b, c] : mesh->triangles())
        mirrored.push_back({c * reverse, b * reverse, a * reverse});
    return std::make_shared<Mesh>(std::move(mirrored));
}

} // namespace

std::optional<Solid> Solid::from(const Form& form, const MeshFiles& files) {
    Solid solid{form.shape, form.position, rotationMatrix(form.rotation), Vec3{form.radius}};
    if (form.shape == Shape::Room || form.shape == Shape::Stairs)
        return remainsOf(solid, blockoutMeshOf(form));
    if (form.shape == Shape::Hull || form.shape == Shape::Mesh) {
        solid.mesh = form.shape == Shape::Hull ? convexHull(form.points) : meshNamedBy(form, files);
        solid.scale = form.shape == Shape::Hull ? 1 : form.scale;
        return solid.mesh && solid.scale > 0 ? std::optional{solid} : std::nullopt;
    }
    if (form.shape == Shape::Box)
        solid.half = form.size / 2.0;
    else if (form.shape == Shape::Cylinder)
        solid.half.y = form.height / 2;
    else if (form.shape == Shape::Capsule)
        solid.half.y = std::max(form.height / 2, form.radius);
    return std::min({solid.half.x, solid.half.y, solid.half.z}) > 0 ? std::optional{solid} : std::nullopt;
}

std::optional<RayInterval> Solid::passage(const Ray& ray, double radius) const {
    if (radius > 0)
        return ballPassage(*this, ray, radius, -infinity);
    if (shape == Shape::Mesh)
        return meshPassage(*this, ray, 0);
    const Vec3 origin = (ray.origin - center) * axes;
    const Vec3 direction = ray.direction * axes;
    const RaySpan span = inside(*this, origin, direction);
    if (span.isEmpty() || span.exit <= tolerance || span.enter > ray.length)
        return std::nullopt;
    return RayInterval{span.enter, span.exit, axes * nearestInFrame(*this, origin + direction * span.enter).normal};
}

std::optional<RayInterval> Solid::passageAfter(const Ray& ray, const RayInterval& last, double radius) const {
    if (shape != Shape::Mesh)
        return std::nullopt;
    return radius > 0 ? ballPassage(*this, ray, radius, last.exit + tolerance) : meshPassage(*this, ray, last.exit);
}

SurfacePoint Solid::nearestSurface(Vec3 point, double reach) const {
    const SurfacePoint local =
        shape == Shape::Mesh ? mesh->nearest(toLocal(point), reach / scale) : nearestInFrame(*this, toLocal(point));
    return {toWorld(local.point), axes * local.normal, local.distance * scale, local.isBehind || local.distance < 0};
}

Vec3 Solid::farthest(Vec3 direction) const {
    return toWorld(farthestInFrame(*this, direction * axes));
}

std::pair<double, double> Solid::spanOfBox(const Ray& line, double margin) const {
    if (mesh)
        return box().spanOfBox(line, margin);
    const Vec3 origin = (line.origin - center) * axes;
    const Vec3 direction = line.direction * axes;
    const RaySpan span = insideSlab(origin.x, direction.x, half.x + margin) &
                         insideSlab(origin.y, direction.y, half.y + margin) &
                         insideSlab(origin.z, direction.z, half.z + margin);
    return {span.enter, span.exit};
}

Solid Solid::box() const {
    return {Shape::Box, mesh ? toWorld(mesh->bounds().center()) : center, axes,
            mesh ? mesh->bounds().half() * scale : half};
}

Bounds Solid::bounds() const {
    const Solid around = box();
    return Bounds::around(around.center, Mat3{glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])} * around.half);
}

std::optional<Solid> remainsOf(const Solid& whole, std::shared_ptr<const Mesh> remains) {
    return remains ? std::optional{Solid{Shape::Mesh, whole.center, whole.axes, {}, std::move(remains)}} : std::nullopt;
}

} // namespace sightline
