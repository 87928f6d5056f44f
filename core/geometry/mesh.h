#pragma once

#include "core/geometry/bvh.h"
#include "core/geometry/surface.h"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace sightline {

/// Anticlockwise from the front.
using Triangle = std::array<Vec3, 3>;

/// Points to the front, and is as long as the triangle's area.
inline Vec3 areaVector(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]) / 2.0;
}

/// The points p for which dot(normal, p) is `offset`.
struct Plane {
    Vec3 normal = worldUp;
    double offset = 0;

    [[nodiscard]] double heightOf(Vec3 point) const { return glm::dot(normal, point) - offset; }
};

/// Triangles, with exact queries. It never changes; the first query builds its tree, from any thread.
class Mesh {
public:
    using Triangles = std::vector<Triangle>;

    /// A hull also gives the planes that bound it.
    explicit Mesh(Triangles triangles, std::vector<Plane> planes = {});
    /// For faces that are known to enclose a volume, though their corners may lie part of the way along others' edges.
    static std::shared_ptr<const Mesh> closed(Triangles triangles);
    /// A run of the triangles of a whole file.
    Mesh(std::shared_ptr<const Triangles> all, std::size_t first, std::size_t count);

    [[nodiscard]] std::span<const Triangle> triangles() const { return m_triangles; }
    /// Empty unless it is a hull.
    [[nodiscard]] std::span<const Plane> planes() const { return m_planes; }
    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    /// Whether it has no open edge, and its faces look outward.
    [[nodiscard]] bool isClosed() const { return index().isClosed; }

    /// It is false of every point if the mesh is not closed.
    [[nodiscard]] bool contains(Vec3 point) const;
    /// The first that starts past `after` and within the ray's length. Parts that touch or overlap count as one.
    [[nodiscard]] std::optional<RayInterval> passage(const Ray& ray, double after) const;
    /// The first face that a ball touches past `after`, as a sheet.
    [[nodiscard]] std::optional<RayInterval> sweep(const Ray& ray, double radius, double after) const;
    /// Its distance is infinite if no face is within `reach`.
    [[nodiscard]] SurfacePoint nearest(Vec3 point, double reach) const;
    /// Visits at least those that touch `bounds`.
    void forEachTriangleIn(const Bounds& bounds, const std::function<void(std::size_t)>& visit) const;

private:
    struct Index {
        Bvh tree;
        bool isClosed = false;
    };
    /// The faces that a ray meets at one distance, as on a shared edge.
    struct Meeting {
        double distance = infinity;
        Vec3 normal{0};
        bool enters = false;
        bool leaves = false;
    };

    [[nodiscard]] const Index& index() const;
    [[nodiscard]] Meeting nextMeeting(const Ray& ray, double after) const;

    std::shared_ptr<const Triangles> m_storage;
    std::span<const Triangle> m_triangles;
    std::vector<Plane> m_planes;
    Bounds m_bounds;
    bool m_isKnownClosed = false;
    mutable std::once_flag m_indexed;
    mutable Index m_index;
};

/// Returns what a closed surface holds. It is negative if the faces look inward.
double volumeOf(std::span<const Triangle> triangles);
/// Returns a mesh that is closed if `model` is, or null if there are no triangles.
std::shared_ptr<const Mesh> meshLike(const Mesh& model, Mesh::Triangles triangles);

} // namespace sightline
