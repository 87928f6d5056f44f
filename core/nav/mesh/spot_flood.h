#pragma once

#include "core/nav/mesh/nav_mesh.h"
#include "core/nav/mesh/polygon_mesh.h"
#include "core/nav/nav_space.h"

namespace sightline {

/// Calls `visit` with the points of a lattice that are in a polygon and within reach of a place on it.
void forEachSpotIn(const PolygonMesh& surface, const PolygonMesh::Place& from, double reach, double spacing,
                   const auto& visit) {
    Vec2 low{infinity};
    Vec2 high{-infinity};
    for (const PolygonMesh::Side& side : surface.sidesOf(from.polygon)) {
        low = glm::min(low, side.from);
        high = glm::max(high, side.from);
    }
    const glm::ivec2 first{glm::ceil(glm::max(low, from.point - reach) / spacing)};
    const glm::ivec2 last{glm::floor(glm::min(high, from.point + reach) / spacing)};
    for (glm::ivec2 spot = first; spot.y <= last.y; ++spot.y)
        for (spot.x = first.x; spot.x <= last.x; ++spot.x)
            if (const Vec2 point = Vec2{spot} * spacing; surface.nearestIn(from.polygon, point) == point)
                visit(point);
}

/// Visits places about a body's width apart, in order of the walk to them. It takes no leap or link, and goes no
/// farther than `limit` metres.
void visitSpotsOn(const NavMesh& mesh, const Endpoint& start, double limit, const SpotVisitor& visit);

} // namespace sightline
