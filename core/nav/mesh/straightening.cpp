#include "core/nav/mesh/straightening.h"

namespace sightline {

namespace {

bool isOpenFloor(const PolygonMesh::Polygon& polygon) {
    return polygon.area.kind == NavArea::Kind::Open;
}

/// Returns how far a straight walk gets over the mesh, if it starts on it.
std::optional<PolygonMesh::Place> endOfWalk(const NavMesh& mesh, Vec3 from, Vec3 to,
                                            const std::function<bool(const PolygonMesh::Polygon&)>& canEnter) {
    const NavSource& source = mesh.source();
    const Vec2 start = source.inCells(from);
    const Vec2 end = source.inCells(to);
    const double slack = source.agent.stepHeight + source.agent.radius;
    // It may start on a corner, or on a cell that is just outside its polygon.
    for (const double inset : {0.01, 1.5}) {
        const double share = std::min(inset / std::max(glm::distance(start, end), tolerance), 1.0);
        const auto place = mesh.surface().placeAt(glm::mix(start, end, share), {from.y - slack, from.y + slack});
        if (place && canEnter(mesh.surface().polygons()[place->polygon]))
            return mesh.surface().trace(*place, end, canEnter);
    }
    return std::nullopt;
}

bool isClearWalk(const NavMesh& mesh, Vec3 from, Vec3 to,
                 const std::function<bool(const PolygonMesh::Polygon&)>& canEnter = isOpenFloor) {
    const Agent& agent = mesh.source().agent;
    if (glm::distance(from, to) <= mesh.source().cellSize)
        return true;
    const auto end = endOfWalk(mesh, from, to, canEnter);
    return end && glm::distance(end->point, mesh.source().inCells(to)) < 1 &&
           std::abs(mesh.surface().heightAt(*end) - to.y) <= agent.stepHeight + agent.radius;
}

/// Returns where to take off for `leap` on the straight line from `from` to `to`.
std::optional<Vec3> takeoffOnLine(const NavMesh& mesh, Vec3 from, Vec3 to, const PathLeg& leap) {
    const NavSource& source = mesh.source();
    const Agent& agent = source.agent;
    const auto edge = endOfWalk(mesh, from, to, isOpenFloor);
    if (!edge)
        return std::nullopt;
    // A jump up a wall must start early enough to have risen when it gets there.
    double lead = source.cellSize / 4;
    const double rise = leap.to.y - leap.from.y;
    const Vec2 direction = glm::normalize(planOf(to - from));
    const bool isAtWall =
        source.level
            .closestHit({mesh.positionOf(*edge) + worldUp * (rise / 2), atHeight(direction, 0), 3 * agent.radius})
            .has_value();
    if (rise > 0 && rise < agent.jumpHeight() && isAtWall)
        lead += agent.speed * agent.riseTime(rise);
    const double along = glm::distance(edge->point * source.cellSize, planOf(from)) - lead;
    if (along <= source.cellSize)
        return from;
    const auto takeoff = endOfWalk(mesh, from, from + atHeight(direction * along, 0), isOpenFloor);
    return takeoff ? std::optional{mesh.positionOf(*takeoff)} : std::nullopt;
}

/// The three legs are a walk, a leap and a walk.
void straighten(std::span<PathLeg, 3> legs, const NavMesh& mesh, CharacterController& body) {
    const NavSource& source = mesh.source();
    const Vec3 from = legs[0].from;
    const Vec3 to = legs[2].to;
    const auto tryFrom = [&](Vec3 takeoff) {
        const auto leap = tryLeap(source, mesh.surface().tiles(), body, legs[1].travel, takeoff, to);
        if (!leap || leap->endsInTrigger || !isClearWalk(mesh, leap->leg.to, to))
            return false;
        const std::array better{walkBetween(from, takeoff, source.agent.speed), leap->leg,
                                walkBetween(leap->leg.to, to, source.agent.speed)};
        const auto secondsOf = [](const auto& three) { return three[0].seconds + three[1].seconds + three[2].seconds; };
        if (secondsOf(better) < secondsOf(legs))
            std::ranges::copy(better, legs.begin());
        return leap->hoverTime == 0 || secondsOf(legs) == secondsOf(better);
    };
    if (planOf(from) == planOf(to))
        return;
    const Vec3 planned = legs[1].from;
    if (const auto takeoff = takeoffOnLine(mesh, from, to, legs[1]); !takeoff || !tryFrom(*takeoff))
        tryFrom(planned);
}

} // namespace

void straightenLeaps(NavPath& way, const NavMesh& mesh, CharacterController& body) {
    for (std::size_t index = 1; index + 1 < way.legs.size(); ++index) {
        const std::span<PathLeg, 3> legs{&way.legs[index - 1], 3};
        if ((legs[1].travel == TravelMode::Drop || legs[1].travel == TravelMode::Jump) &&
            legs[0].travel == TravelMode::Walk && legs[2].travel == TravelMode::Walk)
            straighten(legs, mesh, body);
    }
}

void straightenLinkExits(NavPath& way, const NavMesh& mesh) {
    const NavSource& source = mesh.source();
    for (std::size_t index = 1; index + 1 < way.legs.size(); ++index) {
        const PathLeg& link = way.legs[index - 1];
        const PathLeg& out = way.legs[index];
        PathLeg& onward = way.legs[index + 1];
        if (!isSceneLink(link.travel) || out.travel != TravelMode::Walk || onward.travel != TravelMode::Walk ||
            out.seconds == 0)
            continue;
        // One who comes out in a trigger has not entered it, and may leave it on any side.
        const auto canEnter = [&](const PolygonMesh::Polygon& polygon) {
            return isOpenFloor(polygon) || (polygon.area.kind == NavArea::Kind::Trigger &&
                                            source.zoneOf(polygon.area).holds(source.agent, out.from));
        };
        if (isClearWalk(mesh, out.from, onward.to, canEnter)) {
            onward = walkBetween(out.from, onward.to, source.agent.speed);
            way.legs.erase(way.legs.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

} // namespace sightline
