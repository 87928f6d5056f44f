#include "core/geometry/polygon.h"

#include <numeric>
#include <ranges>

namespace sightline {

Polygon Polygon::of(const Triangle& triangle) {
    return {{triangle.begin(), triangle.end()}, unitOr(areaVector(triangle) * 1e6, worldUp)};
}

Polygon Polygon::inPlane(const Plane& plane, std::span<const Vec3> points) {
    Polygon face{.normal = plane.normal};
    for (const Vec3 point : points)
        if (std::abs(plane.heightOf(point)) < planeSlack &&
            std::ranges::none_of(face.corners, [&](Vec3 corner) { return glm::distance(corner, point) < tolerance; }))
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

Polyhedron polyhedronOf(const Bounds& box) {
    Polyhedron faces;
    for (int axis = 0; axis < 3; ++axis)
        for (const Plane& plane : {Plane{Mat3{1}[axis], box.high[axis]}, Plane{-Mat3{1}[axis], -box.low[axis]}})
            faces.push_back(Polygon::inPlane(plane, box.corners()));
    return faces;
}

Polyhedron polyhedronOf(const Mesh& hull) {
    std::vector<Vec3> points;
    std::ranges::copy(hull.triangles() | std::views::join, std::back_inserter(points));
    Polyhedron faces;
    for (const Plane& plane : hull.planes()) {
        // Rounded corners leave the triangles of one face in planes that differ by a hair.
        const auto isSame = [&](const Polygon& face) { return glm::distance(face.normal, plane.normal) < planeSlack; };
        if (Polygon face = Polygon::inPlane(plane, points);
            !face.corners.empty() && std::ranges::none_of(faces, isSame))
            faces.push_back(std::move(face));
    }
    return faces;
}

} // namespace sightline
