#include "core/nav/mesh/spot_flood.h"

#include <queue>

#include <unordered_set>

namespace sightline {

namespace {

/// A polygon to flood from the point where it is entered, or a spot to try.
struct FloodItem {
    double cells = 0;
    PolygonMesh::Place place;
    bool isSpot = false;

    bool operator<(const FloodItem& other) const { return cells > other.cells; }
};

} // namespace

void visitSpotsOn(const NavMesh& mesh, const Endpoint& start, double limit, const SpotVisitor& visit) {
    if (!start.zone && !visit(start.feet, 0))
        return;
    const NavSource& source = mesh.source();
    const PolygonMesh& surface = mesh.surface();
    const double reach = limit / source.cellSize;
    const double spacing = std::max(source.agent.radius * 5 / 3, 0.5) / source.cellSize;
    std::priority_queue<FloodItem> front;
    std::unordered_set<PolygonMesh::Index> flooded;
    for (front.push({0, start.place}); !front.empty() && front.top().cells <= reach;) {
        const FloodItem item = front.top();
        front.pop();
        if (item.isSpot) {
            if (!visit(mesh.positionOf(item.place), item.cells * source.cellSize))
                return;
        } else if (flooded.insert(item.place.polygon).second) {
            const auto offer = [&](Vec2 point, PolygonMesh::Index polygon, bool isSpot) {
                front.push({item.cells + glm::distance(item.place.point, point), {point, polygon}, isSpot});
            };
            if (surface.polygons()[item.place.polygon].area.kind == NavArea::Kind::Open)
                forEachSpotIn(surface, item.place, reach - item.cells, spacing,
                              [&](Vec2 point) { offer(point, item.place.polygon, true); });
            for (const PolygonMesh::Side& side : surface.sidesOf(item.place.polygon))
                if (surface.isPortal(side) && !flooded.contains(side.neighbour))
                    offer(nearestOnSegment(item.place.point, side.from, side.to), side.neighbour, false);
        }
    }
}

} // namespace sightline
