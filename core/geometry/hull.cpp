#include "core/geometry/hull.h"

#include <libqhull_r/qhull_ra.h>

namespace sightline {
namespace {

Vec3 pointFrom(const coordT* coordinates) {
    return {coordinates[0], coordinates[1], coordinates[2]};
}

std::shared_ptr<const Mesh> meshOfFacets(const qhT& hull) {
    Mesh::Triangles triangles;
    std::vector<Plane> planes;
    for (const facetT* facet = hull.facet_list; facet && facet->next; facet = facet->next) {
        const auto corner = [&](int index) { return pointFrom(SETelemt_(facet->vertices, index, vertexT)->point); };
        const Plane plane{pointFrom(facet->normal), -facet->offset};
        Triangle& triangle = triangles.emplace_back(Triangle{corner(0), corner(1), corner(2)});
        if (glm::dot(areaVector(triangle), plane.normal) < 0)
            std::swap(triangle[1], triangle[2]);
        if (planes.empty() || planes.back().normal != plane.normal) // The triangles of one face come together.
            planes.push_back(plane);
    }
    return std::make_shared<const Mesh>(std::move(triangles), std::move(planes));
}

} // namespace

bool spansVolume(std::span<const Vec3> points) {
    constexpr double thinnest = 1e-6;
    // Each round finds the point farthest from the span of those before: a line, then a plane, then a volume.
    std::vector<Vec3> offsets;
    for (const Vec3 point : points)
        offsets.push_back(point - points.front());
    for (int dimension = 0; dimension < 3 && !offsets.empty(); ++dimension) {
        const Vec3 farthest = std::ranges::max(offsets, {}, [](Vec3 offset) { return glm::length(offset); });
        if (glm::length(farthest) < thinnest)
            return false;
        for (Vec3& offset : offsets)
            offset -= farthest * glm::dot(offset, farthest) / glm::dot(farthest, farthest);
    }
    return !offsets.empty();
}

std::shared_ptr<const Mesh> convexHull(std::span<const Vec3> points) {
    if (!spansVolume(points))
        return nullptr;
    std::vector<coordT> coordinates;
    for (const Vec3 point : points)
        coordinates.insert(coordinates.end(), {point.x, point.y, point.z});
    const auto hull = std::make_unique<qhT>();
    qh_zero(hull.get(), stderr);
    std::string command = "qhull Qt Pp"; // In triangles, and silent about thin hulls.
    const int failure = qh_new_qhull(hull.get(), 3, static_cast<int>(points.size()), coordinates.data(), 0,
                                     command.data(), nullptr, stderr);
    auto mesh = failure == 0 ? meshOfFacets(*hull) : nullptr;
    int unfreed = 0;
    qh_freeqhull(hull.get(), 0);
    qh_memfreeshort(hull.get(), &unfreed, &unfreed);
    return mesh;
}

std::vector<Vec3> cornersBehind(std::span<const Plane> planes) {
    constexpr double slack = 1e-5;
    std::vector<Vec3> corners;
    const auto consider = [&](const Plane& a, const Plane& b, const Plane& c) {
        const Mat3 normals{a.normal, b.normal, c.normal};
        if (std::abs(glm::determinant(normals)) < tolerance)
            return;
        const Vec3 corner = Vec3{a.offset, b.offset, c.offset} * glm::inverse(normals);
        if (std::ranges::all_of(planes, [&](const Plane& plane) { return plane.heightOf(corner) <= slack; }) &&
            std::ranges::none_of(corners, [&](Vec3 other) { return glm::distance(corner, other) <= slack; }))
            corners.push_back(corner);
    };
    for (std::size_t i = 0; i < planes.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            for (std::size_t k = 0; k < j; ++k)
                consider(planes[i], planes[j], planes[k]);
    return corners;
}

} // namespace sightline
