#pragma once

#include "core/nav/mesh/polygon_mesh.h"

#include <boost/container/small_vector.hpp>

namespace sightline {

/// The directions between two that start at one place.
struct Wedge {
    Vec2 right{0}; ///< With both zero, it is all round.
    Vec2 left{0};

    [[nodiscard]] bool contains(Vec2 direction) const {
        return std::min(turnOf(right, direction), turnOf(direction, left)) >= 0;
    }
};

/// Finds what can be walked to in a straight line from a place, by narrowing a wedge at each portal that it passes.
///
/// It calls `visit(polygon, wedge, doorCost)` for each part of a polygon that is in view. The cost is that of the doors
/// on the way. It follows a wedge only if `isWanted` holds for it.
template <class Visit, class IsWanted>
class VisibilitySweep {
public:
    VisibilitySweep(const PolygonMesh& mesh, Visit visit, IsWanted isWanted)
        : m_mesh(mesh), m_visit(visit), m_isWanted(isWanted) {}

    void from(const PolygonMesh::Place& origin) {
        constexpr double onSide = 1e-6;
        m_eye = origin.point;
        // A place on a corner or on a side is on several polygons, and sees the whole of each.
        boost::container::small_vector<std::pair<Index, double>, 8> around{{origin.polygon, 0.0}};
        for (std::size_t next = 0; next < around.size(); ++next) {
            const auto [polygon, doorCost] = around[next];
            m_visit(polygon, Wedge{}, doorCost);
            for (const PolygonMesh::Portal& portal : m_mesh.portalsOf(polygon)) {
                const Wedge wedge{portal.from - m_eye, portal.to - m_eye};
                if (turnOf(wedge.right, wedge.left) > onSide) {
                    if (m_isWanted(wedge))
                        lookInto(portal.neighbour, wedge, doorCost + portal.doorCost, 0);
                } else if (glm::dot(wedge.right, wedge.left) <= onSide &&
                           std::ranges::count(around, portal.neighbour, &std::pair<Index, double>::first) == 0) {
                    around.emplace_back(portal.neighbour, doorCost + portal.doorCost);
                }
            }
        }
    }

private:
    using Index = PolygonMesh::Index;

    void lookInto(Index polygon, Wedge wedge, double doorCost, std::size_t depth) {
        // A line passes no polygon twice, unless an outline has crossed itself.
        for (; depth < m_mesh.polygons().size(); ++depth) {
            m_visit(polygon, wedge, doorCost);
            // The last way on is taken by this loop, so that a long view does not make a deep stack.
            const PolygonMesh::Portal* onward = nullptr;
            Wedge onwardWedge;
            for (const PolygonMesh::Portal& portal : m_mesh.portalsOf(polygon)) {
                const Wedge whole{portal.from - m_eye, portal.to - m_eye};
                if (std::min({turnOf(whole.right, whole.left), turnOf(wedge.right, whole.left),
                              turnOf(whole.right, wedge.left)}) <= 0)
                    continue;
                const Wedge narrowed{turnOf(wedge.right, whole.right) < 0 ? wedge.right : whole.right,
                                     turnOf(whole.left, wedge.left) < 0 ? wedge.left : whole.left};
                if (!m_isWanted(narrowed))
                    continue;
                if (onward)
                    lookInto(onward->neighbour, onwardWedge, doorCost + onward->doorCost, depth + 1);
                onward = &portal;
                onwardWedge = narrowed;
            }
            if (!onward)
                return;
            polygon = onward->neighbour;
            wedge = onwardWedge;
            doorCost += onward->doorCost;
        }
    }

    const PolygonMesh& m_mesh;
    Visit m_visit;
    IsWanted m_isWanted;
    Vec2 m_eye{0};
};

/// Calls `visit(polygon, doorCost)` for the polygons that a straight walk from a place passes, and those beyond its
/// end.
void forEachPolygonToward(const PolygonMesh& mesh, const PolygonMesh::Place& from, Vec2 to, const auto& visit) {
    const Vec2 line = to - from.point;
    const auto isOnTheWay = [&](const Wedge& wedge) { return wedge.contains(line); };
    VisibilitySweep{
        mesh, [&](PolygonMesh::Index polygon, const Wedge& /*wedge*/, double doorCost) { visit(polygon, doorCost); },
        isOnTheWay}
        .from(from);
}

} // namespace sightline
