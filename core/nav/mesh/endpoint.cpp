#include "core/nav/mesh/endpoint.h"

#include "core/nav/mesh/heightfield.h"

namespace sightline {

namespace {

using Place = PolygonMesh::Place;

/// Returns the nearest place on the edge of a zone's floor from which routes can go on.
std::optional<Place> wayOutOfZone(const PolygonMesh& mesh, const Place& inside) {
    std::optional<Place> nearest;
    const auto isNearer = [&](Vec2 point) {
        return !nearest || glm::distance(point, inside.point) < glm::distance(nearest->point, inside.point);
    };
    std::vector<PolygonMesh::Index> found{inside.polygon};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const PolygonMesh::Side& side : mesh.sidesOf(found[next])) {
            const Vec2 point = nearestOnSegment(inside.point, side.from, side.to);
            if (side.neighbour == PolygonMesh::none || !isNearer(point))
                continue;
            if (mesh.isPortal(side))
                nearest = {point, side.neighbour};
            else if (std::ranges::count(found, side.neighbour) == 0)
                found.push_back(side.neighbour);
        }
    }
    return nearest;
}

/// Returns the nearest place that is at about the height of `base`, with no wall between.
std::optional<Place> placeBeside(const NavSource& source, const PolygonMesh& mesh, Vec3 base) {
    const Agent& agent = source.agent;
    const double reach = 2 * agent.radius / source.cellSize + Heightfield::ledgeMargin;
    const auto pointOf = [&](const Place& place) { return source.inMetres(place.point, mesh.heightAt(place)); };
    const double slack = agent.stepHeight + 2 * source.cellSize;
    std::vector<Place> places = mesh.placesNear(source.inCells(base), reach, {base.y - 2 * slack, base.y + slack});
    std::ranges::stable_sort(places, {}, [&](const Place& place) {
        const Vec3 away = pointOf(place) - base;
        return glm::length(planOf(away)) + (std::abs(away.y) > agent.stepHeight ? reach : 0);
    });
    const Vec3 knee = worldUp * (agent.stepHeight + 0.01);
    const auto isWall = [&](const ObjectHit& hit) {
        return hit.passage.enter > 0 && !source.level.fieldsOf(hit.object).door;
    };
    const auto found = std::ranges::find_if(places, [&](const Place& place) {
        return !source.level.closestHit(Ray::between(base + knee, pointOf(place) + knee), isWall);
    });
    return found == places.end() ? std::nullopt : std::optional{*found};
}

} // namespace

std::optional<Endpoint> Endpoint::at(const NavSource& source, const PolygonMesh& mesh, Vec3 floor) {
    const Agent& agent = source.agent;
    auto place = mesh.placeAt(source.inCells(floor), {floor.y - agent.stepHeight, floor.y + agent.stepHeight});
    if (place && !mesh.isKeptOutOf(place->polygon))
        return Endpoint{floor, mesh.clearOfWalls(*place), floor};

    GroundProbe probe{agent};
    probe.moveTo(source.level, floor);
    const Vec3 base = atHeight(planOf(floor), probe.baseOver(floor.y));
    const auto rest = probe.stepFrom(base.y);
    bool canStand = rest.has_value();
    floor.y = rest ? probe.feetUnder(*rest) : floor.y;
    const bool isOffMesh = !place;
    place = place ? place : placeBeside(source, mesh, base);
    if (place && mesh.isKeptOutOf(place->polygon))
        place = wayOutOfZone(mesh, *place);
    if (!place)
        return std::nullopt;
    Vec3 onMesh = source.inMetres(place->point, mesh.heightAt(*place));
    // It may be in a nook that is too small for the mesh, and that a body could not walk out of.
    const Vec2 toward = planOf(onMesh - base);
    if (const double length = glm::length(toward) - source.cellSize; canStand && length > 0 && isOffMesh)
        canStand = probe
                       .walk(source.level, base, planOf(base) + glm::normalize(toward) * length,
                             static_cast<int>(std::ceil(2 * length / agent.longestStride())))
                       .has_value();
    probe.moveTo(source.level, onMesh);
    onMesh.y =
        probe.feetUnder(std::max(probe.highestFloor(onMesh.y + agent.stepHeight / 2), onMesh.y - agent.stepHeight));
    const auto zone = std::ranges::find_if(source.zones, [&](const Zone& each) { return each.holds(agent, base); });
    return Endpoint{canStand ? floor : onMesh, mesh.clearOfWalls(*place), onMesh,
                    zone == source.zones.end() ? nullptr : &*zone};
}

} // namespace sightline
