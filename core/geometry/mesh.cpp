#include "core/geometry/mesh.h"

#include "core/geometry/sweep.h"

#include <bit>
#include <ranges>

namespace sightline {
namespace {

/// Faces this near each other along a ray are met at once.
constexpr double sameDistance = 1e-7;

/// Möller and Trumbore's test. Edges are a hair wide, so that no ray slips between two triangles.
std::optional<double> distanceTo(const Triangle& triangle, const Ray& ray) {
    const Vec3 first = triangle[1] - triangle[0];
    const Vec3 second = triangle[2] - triangle[0];
    const Vec3 across = glm::cross(ray.direction, second);
    const double determinant = glm::dot(first, across);
    if (determinant * determinant <= 1e-24 * glm::dot(first, first) * glm::dot(second, second))
        return std::nullopt;
    const Vec3 from = ray.origin - triangle[0];
    const Vec3 up = glm::cross(from, first);
    const Vec3 found = Vec3{glm::dot(from, across), glm::dot(ray.direction, up), glm::dot(second, up)} / determinant;
    const bool isInside = std::min({found.x, found.y, 1 - found.x - found.y}) >= -tolerance;
    return isInside ? std::optional{found.z} : std::nullopt;
}

Vec3 nearestOn(const Triangle& triangle, Vec3 normal, Vec3 point) {
    Vec3 nearest = point - normal * glm::dot(point - triangle[0], normal);
    double least = infinity;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 start = triangle[corner];
        const Vec3 edge = triangle[(corner + 1) % 3] - start;
        if (glm::dot(glm::cross(edge, point - start), normal) >= 0)
            continue;
        const Vec3 onEdge = start + edge * std::clamp(glm::dot(point - start, edge) / glm::dot(edge, edge), 0.0, 1.0);
        if (const double distance = glm::distance(point, onEdge); distance < least) {
            least = distance;
            nearest = onEdge;
        }
    }
    return nearest;
}

std::uint64_t edgeHash(Vec3 from, Vec3 to) {
    std::uint64_t hash = 0;
    for (const double part : {from.x, from.y, from.z, to.x, to.y, to.z}) {
        hash = (hash ^ std::bit_cast<std::uint64_t>(part + 0.0)) * 0x9e3779b97f4a7c15U; // Adding 0 turns -0 into 0.
        hash ^= hash >> 29U;
    }
    return hash;
}

/// In a closed mesh each edge is walked as often one way as the other, so their hashes cancel.
bool enclosesVolume(std::span<const Triangle> triangles) {
    std::uint64_t balance = 0;
    for (const Triangle& triangle : triangles)
        for (std::size_t corner = 0; corner < 3; ++corner)
            balance += edgeHash(triangle[corner], triangle[(corner + 1) % 3]) -
                       edgeHash(triangle[(corner + 1) % 3], triangle[corner]);
    return balance == 0 && volumeOf(triangles) > tolerance;
}

} // namespace

Mesh::Mesh(Triangles triangles, std::vector<Plane> planes)
    : m_storage(std::make_shared<const Triangles>(std::move(triangles))), m_triangles(*m_storage),
      m_planes(std::move(planes)), m_bounds(Bounds::of(m_triangles | std::views::join)) {}

Mesh::Mesh(std::shared_ptr<const Triangles> all, std::size_t first, std::size_t count)
    : m_storage(std::move(all)), m_triangles(std::span{*m_storage}.subspan(first, count)),
      m_bounds(Bounds::of(m_triangles | std::views::join)) {}

std::shared_ptr<const Mesh> Mesh::closed(Triangles triangles) {
    auto mesh = std::make_shared<Mesh>(std::move(triangles));
    mesh->m_isKnownClosed = true;
    return mesh;
}

bool Mesh::contains(Vec3 point) const {
    if (!m_bounds.contains(point) || !isClosed())
        return false;
    // The ray is askew, so that it runs along no face or edge that a designer would make.
    const Ray ray{point, glm::normalize(Vec3{0.3137, 0.8291, 0.4619})};
    int depth = 0;
    for (Meeting met = nextMeeting(ray, 0); met.distance < infinity; met = nextMeeting(ray, met.distance))
        depth += static_cast<int>(met.leaves) - static_cast<int>(met.enters);
    return depth > 0;
}

std::optional<RayInterval> Mesh::passage(const Ray& ray, double after) const {
    const Meeting first = nextMeeting(ray, after);
    if (first.distance == infinity)
        return std::nullopt;
    const RayInterval sheet{first.distance, first.distance, first.normal, true};
    if (first.leaves || !isClosed())
        return sheet;
    Meeting last = first;
    for (int depth = 1; depth > 0 && last.distance < infinity;) {
        last = nextMeeting({ray.origin, ray.direction}, last.distance);
        depth += static_cast<int>(last.enters) - static_cast<int>(last.leaves);
    }
    return last.distance < infinity ? RayInterval{first.distance, last.distance, first.normal} : sheet;
}

std::optional<RayInterval> Mesh::sweep(const Ray& ray, double radius, double after) const {
    std::optional<RayInterval> first;
    Ray left = ray;
    const auto tryFace = [&](std::size_t item) {
        const Vec3 normal = unitOr(areaVector(m_triangles[item]), Vec3{0});
        const auto nearestTo = [&](Vec3 point) {
            const Vec3 on = nearestOn(m_triangles[item], normal, point);
            return SurfacePoint{on, unitOr(point - on, normal), glm::distance(point, on)};
        };
        if (const auto touch = normal == Vec3{0} ? std::nullopt : sweepConvex(left, radius, nearestTo);
            touch && touch->enter > after) {
            first = {touch->enter, touch->enter, touch->normal, true};
            left.length = touch->enter;
        }
        return left.length;
    };
    index().tree.along(ray, tryFace, radius);
    return first;
}

SurfacePoint Mesh::nearest(Vec3 point, double reach) const {
    SurfacePoint best{.distance = infinity};
    double bestHeight = 0;
    index().tree.around(point, reach, [&](std::size_t item) {
        const Vec3 normal = unitOr(areaVector(m_triangles[item]), Vec3{0});
        if (normal == Vec3{0})
            return reach;
        const Vec3 on = nearestOn(m_triangles[item], normal, point);
        const double distance = glm::distance(point, on);
        const double height = glm::dot(point - on, normal);
        // Of the faces that share the nearest edge, the one most squarely toward the point says which side it is on.
        const bool isTie = std::abs(distance - best.distance) < 1e-12;
        if (distance <= reach && (isTie ? std::abs(height) > std::abs(bestHeight) : distance < best.distance)) {
            best = {on, unitOr(point - on, normal), distance, height < 0};
            bestHeight = height;
        }
        return best.distance;
    });
    return best;
}

void Mesh::forEachTriangleIn(const Bounds& bounds, const std::function<void(std::size_t)>& visit) const {
    index().tree.within(bounds, visit);
}

const Mesh::Index& Mesh::index() const {
    std::call_once(m_indexed, [this] {
        std::vector<Bounds> boxes(m_triangles.size());
        std::ranges::transform(m_triangles, boxes.begin(), [](const Triangle& each) { return Bounds::of(each); });
        m_index = {Bvh{boxes}, m_isKnownClosed || enclosesVolume(m_triangles)};
    });
    return m_index;
}

Mesh::Meeting Mesh::nextMeeting(const Ray& ray, double after) const {
    Meeting next;
    index().tree.along(ray, [&](std::size_t item) {
        const double distance = distanceTo(m_triangles[item], ray).value_or(-infinity);
        if (distance > after + sameDistance && distance <= std::min(ray.length, next.distance + sameDistance)) {
            const Vec3 normal = glm::normalize(areaVector(m_triangles[item]));
            const bool enters = glm::dot(normal, ray.direction) < 0;
            if (distance < next.distance - sameDistance)
                next = {distance, enters ? normal : -normal};
            (enters ? next.enters : next.leaves) = true;
        }
        return next.distance + sameDistance;
    });
    return next;
}

double volumeOf(std::span<const Triangle> triangles) {
    double volume = 0;
    for (const Triangle& triangle : triangles) // A point of the mesh loses fewer digits than a far origin would.
        volume += glm::dot(triangle[0] - triangles[0][0], areaVector(triangle)) / 3;
    return volume;
}

std::shared_ptr<const Mesh> meshLike(const Mesh& model, Mesh::Triangles triangles) {
    if (triangles.empty())
        return nullptr;
    return model.isClosed() ? Mesh::closed(std::move(triangles)) : std::make_shared<Mesh>(std::move(triangles));
}

} // namespace sightline
