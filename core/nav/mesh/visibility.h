#pragma once

#include "core/nav/mesh/polygon_mesh.h"

namespace sightline {

/// Finds what can be walked to in a straight line from a place, by narrowing a wedge at each side that it passes.
/// One serves for many searches, on one thread.
class VisibilitySweep {
public:
    /// The directions between two that start at the place.
    struct Wedge {
        Vec2 right{0}; ///< With both zero, it is all round.
        Vec2 left{0};

        [[nodiscard]] bool contains(Vec2 direction) const {
            return turnOf(right, direction) >= 0 && turnOf(direction, left) >= 0;
        }
    };

    /// Calls `visit(polygon, wedge, toll)` for each part of a polygon that is in view. The toll is that of the doors
    /// on the way. A wedge for which `isWanted` is false is not followed.
    void run(const PolygonMesh& mesh, const PolygonMesh::Place& origin, const auto& visit, const auto& isWanted);
    void run(const PolygonMesh& mesh, const PolygonMesh::Place& origin, const auto& visit) {
        run(mesh, origin, visit, [](const Wedge& /*wedge*/) { return true; });
    }

private:
    struct Opening {
        Wedge wedge;
        double toll = 0;
        PolygonMesh::Index polygon = 0;
        PolygonMesh::Index depth = 0;
    };

    std::vector<Opening> m_around; ///< The polygons that the place itself is on.
    std::vector<Opening> m_pending;
};

void VisibilitySweep::run(const PolygonMesh& mesh, const PolygonMesh::Place& origin, const auto& visit,
                          const auto& isWanted) {
    constexpr double onSide = 1e-6;
    const Vec2 eye = origin.point;
    m_around.assign(1, {.polygon = origin.polygon});
    for (std::size_t next = 0; next < m_around.size(); ++next) {
        const Opening here = m_around[next];
        visit(here.polygon, here.wedge, here.toll);
        for (const PolygonMesh::Side& side : mesh.sidesOf(here.polygon)) {
            if (!mesh.isPortal(side))
                continue;
            const Wedge wedge{side.from - eye, side.to - eye};
            const double toll = here.toll + mesh.tollBetween(here.polygon, side.neighbour);
            if (turnOf(wedge.right, wedge.left) > onSide) {
                if (isWanted(wedge))
                    m_pending.push_back({wedge, toll, side.neighbour});
            } else if (glm::dot(wedge.right, wedge.left) <= onSide &&
                       std::ranges::count(m_around, side.neighbour, &Opening::polygon) == 0) {
                m_around.push_back({.toll = toll, .polygon = side.neighbour});
            }
        }
    }
    while (!m_pending.empty()) {
        const Opening here = m_pending.back();
        m_pending.pop_back();
        visit(here.polygon, here.wedge, here.toll);
        // A line passes no polygon twice, unless an outline has crossed itself.
        if (here.depth >= mesh.polygons().size())
            continue;
        for (const PolygonMesh::Side& side : mesh.sidesOf(here.polygon)) {
            Wedge wedge{side.from - eye, side.to - eye};
            if (side.neighbour == PolygonMesh::none || turnOf(wedge.right, wedge.left) <= 0)
                continue;
            if (turnOf(here.wedge.right, wedge.right) < 0)
                wedge.right = here.wedge.right;
            if (turnOf(wedge.left, here.wedge.left) < 0)
                wedge.left = here.wedge.left;
            if (turnOf(wedge.right, wedge.left) > 0 && mesh.isPortal(side) && isWanted(wedge))
                m_pending.push_back({wedge, here.toll + mesh.tollBetween(here.polygon, side.neighbour), side.neighbour,
                                     here.depth + 1});
        }
    }
}

} // namespace sightline
