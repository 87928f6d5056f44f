#include "core/nav/route_obstacle.h"

#include "core/base/text.h"
#include "core/nav/mesh/nav_mesh.h"

#include <fmt/format.h>

namespace sightline {

namespace {

using Obstacle = MeasuredRoute::Obstacle;

struct RankedObstacle {
    Obstacle obstacle;
    double excess = infinity; ///< How many times the limit it is. A plain wall has no limit.
};

/// Measures what stops a body that walks in a straight line.
class ObstacleSurvey {
public:
    ObstacleSurvey(const NavSource& source, const ObstacleOwners& owners)
        : m_source(source), m_level(source.level), m_agent(source.agent), m_owners(owners), m_probe(source.agent) {}

    /// Returns nothing if nothing stops it before `to`.
    std::optional<RankedObstacle> along(Vec3 base, Vec3 to) {
        const Vec3 direction = unitOr(level(to - base), {0, 0, -1});
        const double stride = m_source.cellSize / 2;
        const double reach = std::min(glm::distance(planOf(base), planOf(to)), 10.0) + m_agent.radius;
        for (int count = 0; count * stride <= reach; ++count) {
            const Vec3 next = base + direction * stride;
            if (auto zone = zoneAt(next))
                return zone;
            m_probe.moveTo(m_level, next);
            if (const auto height = m_probe.stepFrom(base.y)) {
                base = atHeight(planOf(next), *height);
                continue;
            }
            const auto contact =
                m_probe.deepestContact({base.y + m_agent.stepHeight, base.y + m_agent.stepHeight + m_agent.height});
            const bool isAtLedge = m_probe.highestFloor(base.y + m_agent.stepHeight) < base.y - m_agent.stepHeight;
            if (contact && m_level.fieldsOf(contact->object).door)
                return std::nullopt;
            return isAtLedge && !m_probe.touches({base.y, base.y + m_agent.height}) ? ledgeAt(base, direction, to)
                   : contact ? barrierAt(base, direction, contact->object, to)
                             : slopeAt(base, direction);
        }
        return std::nullopt;
    }

    /// Says why no body can stand at a place.
    RankedObstacle noRoomAt(Vec3 floor) {
        const auto surface = m_level.closestHit({floor + worldUp * 0.01, -worldUp, 0.02});
        if (const double slope = surface ? slopeOf(*surface) : 0; slope > m_agent.maxSlope + 0.01)
            return steepFinding(slope, floor);
        if (const auto ceiling = ceilingOver(floor))
            return *ceiling;
        for (const Vec3 direction : {Vec3{1, 0, 0}, Vec3{0, 0, 1}})
            if (const auto gap = gapAround(floor, direction))
                return *gap;
        return {{fmt::format("too little floor; the body is {} m wide", formatNumber(2 * m_agent.radius)),
                 fieldOf("radius"), floor}};
    }

    [[nodiscard]] std::optional<RankedObstacle> zoneAt(Vec3 base) const {
        const auto zone =
            std::ranges::find_if(m_source.zones, [&](const Zone& each) { return each.holds(m_agent, base); });
        if (zone == m_source.zones.end())
            return std::nullopt;
        const bool isHazard = zone->kind == Zone::Kind::Hazard;
        const std::string& name =
            isHazard ? m_owners.scene.markers[zone->index].name : m_owners.scene.links[zone->index].name;
        return RankedObstacle{{fmt::format(fmt::runtime(isHazard ? "the hazard {}, which routes keep out of"
                                                                 : "the link {}, which takes whoever enters it"),
                                           quote(name)),
                               m_owners.scenePath / (isHazard ? "markers" : "links") / name / "size", base},
                              1.25};
    }

private:
    static double slopeOf(const ObjectHit& hit) {
        return glm::degrees(std::acos(std::clamp(std::abs(hit.passage.normal.y), 0.0, 1.0)));
    }

    [[nodiscard]] Path fieldOf(const char* key) const {
        return m_owners.character.empty() ? m_owners.scenePath / "player" : m_owners.character / key;
    }

    [[nodiscard]] RankedObstacle steepFinding(double slope, Vec3 place) const {
        return {
            {fmt::format("a slope of {}°; the limit is {}", formatNumber(slope, 1), formatNumber(m_agent.maxSlope, 1)),
             fieldOf("max_slope"), place},
            slope / std::max(m_agent.maxSlope, 1.0)};
    }

    [[nodiscard]] std::optional<RankedObstacle> slopeAt(Vec3 base, Vec3 direction) const {
        const auto face = m_level.closestHit({base + worldUp * 0.02, direction, 4 * m_agent.radius});
        const double slope = face ? slopeOf(*face) : 0;
        const bool isSlope = face && face->passage.normal.y > 0 && slope > m_agent.maxSlope && slope < 85;
        return isSlope ? std::optional{steepFinding(slope, base)} : std::nullopt;
    }

    [[nodiscard]] std::optional<RankedObstacle> ceilingOver(Vec3 floor) const {
        const auto ceiling =
            m_level.closestHit({floor + worldUp * m_agent.stepHeight, worldUp, m_agent.height - m_agent.stepHeight});
        if (!ceiling || ceiling->passage.enter <= 0)
            return std::nullopt;
        const double height = ceiling->distance() + m_agent.stepHeight;
        return RankedObstacle{
            {fmt::format("a ceiling {} m high; the body is {}", formatNumber(height), formatNumber(m_agent.height)),
             fieldOf("height"), floor},
            m_agent.height / height};
    }

    /// A gap that the body only just fits may still be too fine for the cells to find.
    [[nodiscard]] std::optional<RankedObstacle> gapAround(Vec3 floor, Vec3 direction) const {
        const double needed = 2 * m_agent.radius + 1.5 * m_source.cellSize;
        double width = infinity;
        for (int turn = -3; turn <= 3; ++turn) {
            const Vec3 across = directionOf({lookAlong(direction).x + 90 + 15 * turn, 0});
            for (const double height : {m_agent.stepHeight + 0.01, m_agent.height / 2, m_agent.height - 0.01}) {
                const auto left = m_level.closestHit({floor + worldUp * height, across, needed});
                const auto right = m_level.closestHit({floor + worldUp * height, -across, needed});
                if (left && right && left->passage.enter > 0)
                    width = std::min(width, (left->distance() + right->distance()) *
                                                std::abs(glm::dot(left->passage.normal, across)));
            }
        }
        if (width > needed || width < m_source.cellSize)
            return std::nullopt;
        std::string cause =
            fmt::format("a gap {} m wide; the body is {}", formatNumber(width), formatNumber(2 * m_agent.radius));
        if (width >= 2 * m_agent.radius)
            cause += fmt::format(", and routes need {} to be sure of it", formatNumber(needed));
        return RankedObstacle{{cause, fieldOf("radius"), floor}, std::max(2 * m_agent.radius / width, 1.0)};
    }

    RankedObstacle barrierAt(Vec3 base, Vec3 direction, std::size_t object, Vec3 to) {
        m_probe.moveTo(m_level, base);
        const Vec3 feet = atHeight(planOf(base), m_probe.feetUnder(base.y));
        const RankedObstacle wall{{"a wall, " + quote(m_level.nameOf(object)),
                                   m_owners.scenePath / "objects" / m_level.nameOf(object), feet}};
        const Ray knee{base + worldUp * (m_agent.stepHeight + 0.005), direction,
                       2 * m_agent.radius + m_source.cellSize};
        if (const auto face = m_level.closestHit(knee)) {
            if (auto slope = slopeAt(knee.origin, direction))
                return *slope;
            return stepAt(base, knee.at(face->distance() + 0.01), to).value_or(wall);
        }
        std::optional<RankedObstacle> least;
        for (int count = 0; count <= 8; ++count) {
            const Vec3 ahead = base + direction * (m_agent.radius * count / 4);
            if (auto ceiling = ceilingOver(ahead))
                return *ceiling;
            if (auto gap = gapAround(ahead, direction); gap && (!least || gap->excess > least->excess))
                least = gap;
        }
        return least.value_or(wall);
    }

    [[nodiscard]] std::optional<RankedObstacle> stepAt(Vec3 base, Vec3 inside, Vec3 to) const {
        const auto top = m_level.closestHit(
            {atHeight(planOf(inside), base.y + 3 * m_agent.height), -worldUp}, [&](const ObjectHit& hit) {
                return hit.passage.enter > 0 &&
                       (hit.passage.isSheet || hit.passage.exit >= 3 * m_agent.height - m_agent.stepHeight - 0.01);
            });
        const auto solidTop = solidAround(m_level, inside) ? standingPlace(m_level, m_agent, inside) : std::nullopt;
        const double rise = solidTop ? solidTop->y - base.y : top ? 3 * m_agent.height - top->distance() : infinity;
        const bool jumps = m_agent.jumps && m_agent.gravity > 0 && m_agent.jumpHeight() > m_agent.stepHeight;
        // What is taller than the body, and than the floor beyond it, is a wall to a designer.
        if (rise <= m_agent.stepHeight || rise > std::max(m_agent.height, to.y - base.y + m_agent.stepHeight))
            return std::nullopt;
        std::string cause =
            fmt::format("a step of {} m; the limit is {}", formatNumber(rise), formatNumber(m_agent.stepHeight));
        if (jumps)
            cause += fmt::format(", and a jump rises {}", formatNumber(m_agent.jumpHeight()));
        return RankedObstacle{{cause, fieldOf(jumps ? "jump_speed" : "step_height"), atHeight(planOf(inside), base.y)},
                              std::max(rise / (jumps ? m_agent.jumpHeight() : m_agent.stepHeight), 1.0)};
    }

    [[nodiscard]] RankedObstacle ledgeAt(Vec3 base, Vec3 direction, Vec3 to) const {
        constexpr double fine = 0.01;
        const auto depthAt = [&](double along) {
            const auto hit = m_level.closestHit({base + direction * along + worldUp * m_agent.stepHeight, -worldUp});
            return hit ? hit->distance() - m_agent.stepHeight : infinity;
        };
        const double drop = depthAt(m_agent.radius);
        if (to.y < base.y - m_agent.maxDrop && drop < infinity && drop > m_agent.maxDrop)
            return {{fmt::format("a drop of {} m; the limit is {}", formatNumber(drop), formatNumber(m_agent.maxDrop)),
                     fieldOf("max_drop"), base},
                    drop / std::max(m_agent.maxDrop, m_agent.stepHeight)};
        double start = 0;
        while (start > -2 * m_agent.radius && depthAt(start - fine) > m_agent.stepHeight)
            start -= fine;
        const double farthest = glm::distance(planOf(base), planOf(to));
        double end = std::max(farthest - 4 * m_agent.radius, 0.0);
        while (end < farthest && depthAt(end) > base.y - to.y + m_agent.stepHeight)
            end += fine;
        const double length = snapped(end - start, 0.05);
        const double carry = m_agent.jumps ? m_agent.speed * m_agent.airTime(m_agent.jumpSpeed, to.y - base.y) : 0;
        const std::string limit = !m_agent.jumps ? "this character does not jump"
                                  : carry > 0
                                      ? "a jump carries " + formatNumber(carry, 1)
                                      : fmt::format("the far side is {} m higher, and a jump rises {}",
                                                    formatNumber(to.y - base.y), formatNumber(m_agent.jumpHeight()));
        return {{fmt::format("a gap in the floor {} m long; {}", formatNumber(length), limit),
                 fieldOf(m_agent.jumps ? "jump_speed" : "jumps"), base},
                std::max(length / (carry > 0 ? carry : 2 * m_agent.radius), 1.0)};
    }

    const NavSource& m_source;
    const WorldState& m_level;
    const Agent& m_agent;
    const ObstacleOwners& m_owners;
    GroundProbe m_probe;
};

/// Returns points along the edges of some islands, about a radius apart: those that are nearest to `goal`.
std::vector<Vec3> edgePointsOf(const NavMesh& mesh, const std::vector<bool>& islands, Vec3 goal) {
    constexpr std::size_t mostPoints = 3000;
    constexpr double mostOnSide = 1000;
    const PolygonMesh& surface = mesh.surface();
    const double spacing = mesh.source().agent.radius / mesh.source().cellSize;
    std::vector<Vec3> points;
    for (PolygonMesh::Index polygon = 0; polygon < surface.polygons().size(); ++polygon)
        for (const PolygonMesh::Side& side : surface.sidesOf(polygon)) {
            const double count = std::min(std::ceil(glm::distance(side.from, side.to) / spacing), mostOnSide);
            const bool isEdge =
                islands[surface.polygons()[polygon].island] && !surface.isPortal(side) && !surface.isOnWindow(side);
            for (int index = 0; index < count && isEdge; ++index)
                points.push_back(mesh.positionOf({glm::mix(side.from, side.to, index / count), polygon}));
        }
    std::ranges::stable_sort(points, {}, [&](Vec3 point) { return glm::distance(point, goal); });
    points.resize(std::min(points.size(), mostPoints));
    return points;
}

} // namespace

Obstacle obstacleBetween(const NavMesh& mesh, Vec3 start, Vec3 goal, const ObstacleOwners& owners) {
    using enum CornerGraph::Direction;
    ObstacleSurvey survey{mesh.source(), owners};
    const auto from = mesh.endpointAt(start);
    const auto to = mesh.endpointAt(goal);
    if (const auto zone = survey.zoneAt(from ? goal : start); zone && (!from || !to || to->zone))
        return zone->obstacle;
    if (!from || !to) {
        Obstacle obstacle = survey.noRoomAt(from ? goal : start).obstacle;
        obstacle.cause = fmt::format("no room to stand at the {}: {}", from ? "goal" : "start", obstacle.cause);
        return obstacle;
    }

    const std::vector<bool> reached = mesh.graph().islandsJoined({mesh.islandOf(from->place)}, From);
    const std::vector<bool> leading = mesh.graph().islandsJoined({mesh.islandOf(to->place)}, To);
    RankedObstacle best{{fmt::format("nothing joins the two floors; the goal is {} m {}",
                                     formatNumber(std::abs(goal.y - start.y)), goal.y > start.y ? "higher" : "lower"),
                         owners.scenePath / "links", goal}};
    double leastScore = infinity;
    for (const Vec3 edge : edgePointsOf(mesh, reached, goal)) {
        const Vec3 beyond = mesh.positionOf(mesh.nearestAmong(leading, edge));
        const double distance = glm::distance(edge, beyond);
        // What is far from the goal's floor, or from the goal, is seldom what a designer is asking about.
        const auto scoreOf = [&](double excess) {
            return std::min(excess, 50.0) * (1 + distance / 2) * (1 + glm::distance(edge, goal) / 4);
        };
        if (scoreOf(1) >= leastScore)
            continue;
        if (const auto finding = survey.along(edge, beyond); finding && scoreOf(finding->excess) < leastScore - 1e-3) {
            leastScore = scoreOf(finding->excess);
            best = *finding;
        }
    }
    return best.obstacle;
}

} // namespace sightline
