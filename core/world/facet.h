#pragma once

#include "core/world/agent.h"
#include "core/world/solid.h"

namespace sightline {

/// A range of heights. It starts empty.
struct HeightRange {
    double low = infinity;
    double high = -infinity;

    void include(double height) {
        low = std::min(low, height);
        high = std::max(high, height);
    }
    void include(const HeightRange& other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
    [[nodiscard]] bool isEmpty() const { return low > high; }
    [[nodiscard]] bool contains(double height) const { return height >= low && height <= high; }
    /// Ranges that only meet do not overlap.
    [[nodiscard]] bool overlaps(const HeightRange& other) const {
        return high > other.low + heightTolerance && low < other.high - heightTolerance;
    }
};

/// A triangle of a level, prepared for tests against upright cylinders.
class Facet {
public:
    /// A sheet has no inside, so either of its sides may be floor.
    Facet(const Triangle& corners, std::size_t object, bool isSheet, double maxGradient);

    [[nodiscard]] const Triangle& corners() const { return m_corners; }
    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    [[nodiscard]] std::size_t object() const { return m_object; }
    [[nodiscard]] bool isFloor() const { return m_isFloor; }
    /// Returns the rise for each metre uphill, which is infinite for a wall.
    [[nodiscard]] double gradient() const { return m_gradient; }
    [[nodiscard]] bool isUpright() const { return m_gradient == infinity; }

    /// Returns the heights of the part that lies over or under a disc.
    [[nodiscard]] HeightRange heightsWithin(Vec2 center, double radius) const;
    /// Returns whether any of it lies over or under a box.
    [[nodiscard]] bool crosses(const Bounds& box) const;
    /// Seen from above, returns the point nearest to `point` of the part that lies within some heights.
    [[nodiscard]] Vec2 nearestWithin(Vec2 point, const HeightRange& heights) const;
    [[nodiscard]] Vec2 uphill() const { return m_uphill; }

private:
    /// Seen from above, the facet lies to the left of each.
    struct Edge {
        Vec2 start{0};
        Vec2 along{0}; ///< It is zero for an edge that is upright.
        double length = 0;
        double height = 0;
        double gradient = 0;
    };

    Bounds m_bounds;
    std::array<Edge, 3> m_edges;
    Vec2 m_uphill{0};
    double m_gradient = infinity;
    Triangle m_corners;
    std::size_t m_object;
    bool m_isFloor = false;
};

/// Calls `visit` with each triangle of a solid whose own bounds touch `bounds`. Round shapes are given flat sides.
void forEachTriangle(const Solid& solid, const Bounds& bounds, const std::function<void(const Triangle&)>& visit);
/// Adds the same triangles as facets.
void addFacets(std::vector<Facet>& facets, const Solid& solid, std::size_t object, const Bounds& bounds,
               const Agent& agent);

inline HeightRange Facet::heightsWithin(Vec2 center, double radius) const {
    std::array<double, 3> depths{};
    for (std::size_t index = 0; index < 3; ++index)
        depths[index] = turnOf(m_edges[index].along, center - m_edges[index].start);
    HeightRange heights;
    const double least = std::min({depths[0], depths[1], depths[2]});
    if (least < -radius)
        return heights;

    // A plane is highest and lowest on the disc's rim, or else where an edge crosses the disc.
    for (const double side : {radius, -radius}) {
        const auto isInside = [&](std::size_t edge) {
            return depths[edge] + side * turnOf(m_edges[edge].along, m_uphill) >= 0;
        };
        if (!isUpright() && (least >= radius || (isInside(0) && isInside(1) && isInside(2))))
            heights.include(m_edges[0].height + m_gradient * (glm::dot(center - m_edges[0].start, m_uphill) + side));
    }
    for (std::size_t index = 0; index < 3 && least < radius; ++index) {
        const Edge& edge = m_edges[index];
        if (depths[index] > radius || edge.length == 0)
            continue;
        const double halfChord = std::sqrt(radius * radius - depths[index] * depths[index]);
        const double middle = glm::dot(center - edge.start, edge.along);
        const double first = std::max(middle - halfChord, 0.0);
        if (const double last = std::min(middle + halfChord, edge.length); first <= last) {
            heights.include(edge.height + edge.gradient * first);
            heights.include(edge.height + edge.gradient * last);
        }
    }
    return heights;
}

} // namespace sightline
