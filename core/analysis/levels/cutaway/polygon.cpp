#include "core/analysis/levels/cutaway/polygon.h"

#include <numeric>
#include <ranges>

namespace sightline {
namespace {

/// Points this near to a plane lie in it.
constexpr double planeSlack = 1e-5;

/// Returns the face that a convex solid has in one of its planes.
Polygon faceIn(const Plane& plane, std::span<const Vec3> points) {
    Polygon face{.normal = plane.normal};
    for (const Vec3 point : points)
        if (std::abs(plane.heightOf(point)) < planeSlack && std::ranges::count(face.corners, point) == 0)
            face.corners.push_back(point);
    if (face.corners.size() < 3)
        return {};
    const Vec3 middle = face.center();
    const Vec3 first = face.corners.front() - middle;
    const Vec3 second = glm::cross(plane.normal, first);
    std::ranges::sort(face.corners, {}, [&](Vec3 corner) {
        return std::atan2(glm::dot(corner - middle, second), glm::dot(corner - middle, first));
    });
    return face;
}

std::vector<Polygon> localPolygonsOf(const Solid& solid) {
    std::vector<Polygon> faces;
    if (solid.shape == Shape::Box) {
        for (int axis = 0; axis < 3; ++axis)
            for (const double side : {1.0, -1.0})
                faces.push_back(
                    faceIn({Mat3{side}[axis], solid.half[axis]}, Bounds{-solid.half, solid.half}.corners()));
    } else if (solid.mesh && !solid.mesh->planes().empty()) {
        std::vector<Vec3> points;
        std::ranges::copy(solid.mesh->triangles() | std::views::join, std::back_inserter(points));
        for (const Plane& plane : solid.mesh->planes())
            faces.push_back(faceIn(plane, points));
    } else if (solid.mesh) {
        for (const Triangle& triangle : solid.mesh->triangles())
            faces.push_back({{triangle.begin(), triangle.end()}, unitOr(areaVector(triangle) * 1e6, worldUp)});
    }
    return faces;
}

} // namespace

Vec3 Polygon::center() const {
    return std::accumulate(corners.begin(), corners.end(), Vec3{0}) / static_cast<double>(corners.size());
}

double Polygon::area() const {
    double sum = 0;
    for (std::size_t index = 2; index < corners.size(); ++index)
        sum += glm::length(areaVector({corners[0], corners[index - 1], corners[index]}));
    return sum;
}

Polygon Polygon::behind(const Plane& plane) const {
    Polygon part{.normal = normal};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 from = corners[index];
        const Vec3 to = corners[(index + 1) % corners.size()];
        const double start = plane.heightOf(from);
        const double end = plane.heightOf(to);
        if (start <= planeSlack)
            part.corners.push_back(from);
        if (std::min(start, end) < -planeSlack && std::max(start, end) > planeSlack)
            part.corners.push_back(glm::mix(from, to, start / (start - end)));
    }
    return part;
}

std::vector<Triangle> Polygon::triangles() const {
    std::vector<Triangle> fan;
    for (std::size_t index = 2; index < corners.size(); ++index)
        fan.push_back({corners[0], corners[index - 1], corners[index]});
    return fan;
}

std::optional<double> Polygon::distanceAlong(const Ray& ray) const {
    const double distance = -plane().heightOf(ray.origin) / glm::dot(normal, ray.direction);
    if (!std::isfinite(distance) || distance < 0 || distance > ray.length)
        return std::nullopt;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 edge = corners[(index + 1) % corners.size()] - corners[index];
        if (glm::dot(glm::cross(edge, ray.at(distance) - corners[index]), normal) < -planeSlack * glm::length(edge))
            return std::nullopt;
    }
    return distance;
}

std::vector<Polygon> polygonsOf(const Solid& solid) {
    std::vector<Polygon> faces = localPolygonsOf(solid);
    for (Polygon& face : faces) {
        face.normal = solid.axes * face.normal;
        for (Vec3& corner : face.corners)
            corner = solid.toWorld(corner);
    }
    std::erase_if(faces, [](const Polygon& face) { return face.isEmpty(); });
    return faces;
}

} // namespace sightline
