#include "core/world/facet.h"

#include "core/world/unit_meshes.h"

namespace sightline {

Facet::Facet(const Triangle& corners, std::size_t object, bool isSheet, double maxGradient)
    : m_bounds(Bounds::of(corners)), m_corners(corners), m_object(object) {
    constexpr double uprightGradient = 1e5;
    constexpr double gradientTolerance = 1 + 1e-4;
    const Vec3 normal = areaVector(corners);
    const double lean = glm::length(planOf(normal));
    if (std::abs(normal.y) * uprightGradient > lean) {
        m_gradient = lean / std::abs(normal.y);
        m_uphill = lean > 0 ? planOf(normal) / -std::copysign(lean, normal.y) : Vec2{0};
        m_isFloor = (isSheet || normal.y > 0) && m_gradient <= maxGradient * gradientTolerance + 1e-6;
    }
    if (normal.y > 0)
        std::swap(m_corners[1], m_corners[2]);
    for (std::size_t index = 0; index < 3; ++index) {
        const Vec3 start = m_corners[index];
        const Vec3 span = m_corners[(index + 1) % 3] - start;
        m_edges[index] = {.start = planOf(start), .height = start.y};
        if (const double length = glm::length(planOf(span)); length > 1e-7)
            m_edges[index] = {planOf(start), planOf(span) / length, length, start.y, span.y / length};
    }
}

bool Facet::crosses(const Bounds& box) const {
    const Vec2 center = planOf(box.center());
    const Vec2 half = planOf(box.half());
    const auto reaches = [&](const Edge& edge) {
        const double extent = std::abs(edge.along.x) * half.y + std::abs(edge.along.y) * half.x;
        return turnOf(edge.along, center - edge.start) + extent >= 0;
    };
    return m_bounds.overlaps(box) && std::ranges::all_of(m_edges, reaches);
}

Vec2 Facet::nearestWithin(Vec2 point, const HeightRange& heights) const {
    std::array<Vec2, 6> outline{};
    std::size_t count = 0;
    for (std::size_t index = 0; index < 3; ++index) {
        const Vec3 from = m_corners[index];
        const Vec3 to = m_corners[(index + 1) % 3];
        if (std::max(from.y, to.y) < heights.low || std::min(from.y, to.y) > heights.high)
            continue;
        for (const Vec3 end : {from, to}) {
            const double height = std::clamp(end.y, heights.low, heights.high);
            outline[count++] = planOf(height == end.y ? end : glm::mix(from, to, (height - from.y) / (to.y - from.y)));
        }
    }
    Vec2 nearest{infinity};
    bool isInside = !isUpright() && count > 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 from = outline[index];
        const Vec2 to = outline[(index + 1) % count];
        isInside = isInside && turnOf(to - from, point - from) >= 0;
        if (const Vec2 onEdge = nearestOnSegment(point, from, to);
            glm::distance(onEdge, point) < glm::distance(nearest, point))
            nearest = onEdge;
    }
    return isInside ? point : nearest;
}

void forEachTriangle(const Solid& solid, const Bounds& bounds, const std::function<void(const Triangle&)>& visit) {
    const auto offer = [&](const Triangle& local) {
        const Triangle placed{solid.toWorld(local[0]), solid.toWorld(local[1]), solid.toWorld(local[2])};
        if (Bounds::of(placed).overlaps(bounds))
            visit(placed);
    };
    if (solid.shape == Shape::Mesh) {
        const Bounds own = solid.bounds();
        std::array<Vec3, 8> corners = Bounds{glm::max(bounds.low, own.low), glm::min(bounds.high, own.high)}.corners();
        std::ranges::transform(corners, corners.begin(), [&](Vec3 corner) { return solid.toLocal(corner); });
        solid.mesh->forEachTriangleIn(Bounds::of(corners).grown(1e-6),
                                      [&](std::size_t index) { offer(solid.mesh->triangles()[index]); });
    } else if (solid.mesh) {
        std::ranges::for_each(solid.mesh->triangles(), offer);
    } else {
        const std::vector<MeshVertex>& unit = unitMesh(solid.shape);
        for (std::size_t first = 0; first < unit.size(); first += 3)
            offer({unit[first].stretchedTo(solid.half), unit[first + 1].stretchedTo(solid.half),
                   unit[first + 2].stretchedTo(solid.half)});
    }
}

void addFacets(std::vector<Facet>& facets, const Solid& solid, std::size_t object, const Bounds& bounds,
               const Agent& agent) {
    const bool isSheet = solid.shape == Shape::Mesh && !solid.mesh->isClosed();
    const double maxGradient = agent.maxGradient();
    forEachTriangle(solid, bounds, [&](const Triangle& triangle) {
        if (areaVector(triangle) != Vec3{0})
            facets.emplace_back(triangle, object, isSheet, maxGradient);
    });
}

} // namespace sightline
