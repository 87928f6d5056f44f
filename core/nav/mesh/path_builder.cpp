#include "core/nav/mesh/path_builder.h"

#include <utility>

namespace sightline {

namespace {

/// The part of a straight walk that is on the floor of one door, in cells from the walk's start.
struct DoorStretch {
    double from = 0;
    double to = 0;
    PolygonMesh::Index polygon = 0;
};

std::vector<DoorStretch> doorStretchesOn(const PolygonMesh& surface, const PolygonMesh::Place& from, Vec2 to) {
    const double length = glm::distance(from.point, to);
    const auto isDoor = [&](PolygonMesh::Index polygon) {
        return surface.polygons()[polygon].area.kind == NavArea::Kind::Door;
    };
    const auto isDoorsEdge = [&](const PolygonMesh::Side& side) {
        return surface.isPortal(side) && !isDoor(side.neighbour);
    };
    std::vector<DoorStretch> stretches;
    forEachPolygonToward(surface, from, to, [&](PolygonMesh::Index polygon, double /*toll*/) {
        if (!isDoor(polygon))
            return;
        DoorStretch stretch{0, length, polygon};
        for (const PolygonMesh::Side& side : surface.sidesOf(polygon)) {
            const double depth = turnOf(side.to - side.from, from.point - side.from);
            const double gain = turnOf(side.to - side.from, to - from.point) / length;
            if (gain > tolerance)
                stretch.from = std::max(stretch.from, -depth / gain);
            else if (gain < -tolerance)
                stretch.to = std::min(stretch.to, -depth / gain);
            else if (depth < -tolerance || (depth < tolerance && isDoorsEdge(side)))
                return;
        }
        if (stretch.from < stretch.to)
            stretches.push_back(stretch);
    });
    std::ranges::sort(stretches, {}, &DoorStretch::from);
    return stretches;
}

class PathBuilder {
public:
    PathBuilder(const NavMesh& mesh, Vec3 start, std::size_t legs)
        : m_mesh(mesh), m_source(mesh.source()), m_at(start) {
        m_way.legs.reserve(legs);
    }

    void walkTo(Vec3 next) { m_way.legs.push_back(walkBetween(std::exchange(m_at, next), next, m_source.agent.speed)); }

    /// The walk is from `from`, which is where it is now or just beside that.
    void walkOnMesh(const PolygonMesh::Place& from, Vec2 to, Vec3 next) {
        const auto isNear = [&](const Door& door) { return passesNear(door, m_at, next, 2 * m_source.agent.radius); };
        if (m_source.traveller == Traveller::Walker && from.point != to && std::ranges::any_of(m_source.doors, isNear))
            waitAtDoors(from, to);
        else if (from.point != to)
            m_door = {};
        walkTo(next);
    }

    void append(std::span<const PathLeg> legs) {
        m_way.legs.insert(m_way.legs.end(), legs.begin(), legs.end());
        m_at = m_way.legs.back().to;
    }

    NavPath finish() && { return std::move(m_way); }

private:
    /// The outline of a door's floor is a cell out at most. A walk that clips less than that slides past the door.
    void waitAtDoors(const PolygonMesh::Place& from, Vec2 to) {
        constexpr double shortestCrossing = 2.5;
        const double length = glm::distance(from.point, to);
        double entered = 0;
        double reached = 0;
        for (const DoorStretch& stretch : doorStretchesOn(m_mesh.surface(), from, to)) {
            const NavArea& area = m_mesh.surface().polygons()[stretch.polygon].area;
            if (area != m_door || stretch.from > reached + 1e-3) {
                m_door = area;
                m_hasWaited = false;
                entered = stretch.from;
            }
            reached = std::max(reached, stretch.to);
            if (reached - entered >= shortestCrossing && !std::exchange(m_hasWaited, true)) {
                const Door& door = m_source.doorOf(area);
                walkTo(m_mesh.positionOf({glm::mix(from.point, to, entered / length), stretch.polygon}));
                m_way.legs.push_back({TravelMode::Door, m_at, m_at, door.seconds, {}, door.objects.front()});
            }
        }
        if (reached < length - 1e-3)
            m_door = {};
    }

    const NavMesh& m_mesh;
    const NavSource& m_source;
    NavPath m_way{.reachesGoal = true};
    Vec3 m_at;
    NavArea m_door; ///< That it is in. A way may turn inside a doorway, and waits there only once.
    bool m_hasWaited = false;
};

} // namespace

NavPath wayThrough(const NavMesh& mesh, const Endpoint& start, std::span<const CornerGraph::Index> entries,
                   const Endpoint& goal) {
    // An end that is only just off the mesh needs no turn to get onto it.
    const auto isApart = [&](const Endpoint& end) {
        return glm::distance(planOf(end.feet), planOf(end.onMesh)) > mesh.source().cellSize;
    };
    PathBuilder builder{mesh, start.feet, entries.size() + 3};
    if (isApart(start))
        builder.walkTo(start.onMesh);
    PolygonMesh::Place place = start.place;
    for (const CornerGraph::Index index : entries) {
        const CornerGraph::Entry& entry = mesh.graph().entries()[index];
        builder.walkOnMesh(place, entry.place.point, entry.position);
        builder.append(entry.legs);
        place = mesh.graph().nodes()[entry.node].place;
    }
    builder.walkOnMesh(place, goal.place.point, isApart(goal) ? goal.onMesh : goal.feet);
    if (isApart(goal))
        builder.walkTo(goal.feet);
    return std::move(builder).finish();
}

} // namespace sightline
