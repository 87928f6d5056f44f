#include "core/nav/mesh_space.h"

#include "core/nav/mesh/nav_mesh_cache.h"
#include "core/nav/mesh/path_builder.h"
#include "core/nav/mesh/spot_flood.h"
#include "core/nav/mesh/straightening.h"

#include <fmt/format.h>

#include <utility>

namespace sightline {

namespace {

/// A level with no more tiles than this is meshed whole in a few tenths of a second.
constexpr std::size_t tilesOfSmallLevel = 600;
/// In metres.
constexpr double firstMargin = 16;

bool reachesWindow(const NavMesh& mesh, const std::vector<bool>& islands) {
    for (std::size_t island = 0; island < islands.size(); ++island)
        if (islands[island] && mesh.surface().islands()[island].reachesWindow)
            return true;
    return false;
}

} // namespace

MeshSpace::MeshSpace(std::shared_ptr<const NavSource> source, JobContext job)
    : m_source(std::move(source)), m_job(std::move(job)) {}

bool MeshSpace::hasFloorUnder(Vec3 point) {
    return floorOf(point).has_value();
}

NavPath MeshSpace::route(Vec3 from, Vec3 to, RouteSearch* log) {
    const auto start = floorOf(from);
    if (!start)
        return {{walkBetween(from, to, m_source->agent.speed)}, true};
    if (m_source->agent.speed <= 0)
        return {};
    const auto goal = floorOf(to);
    const std::optional<RouteSearch> logBefore = log ? std::optional{*log} : std::nullopt;
    Attempt best{.isFinal = false};
    for (double margin = firstMargin; !best.isFinal && cover(*start, goal.value_or(to), margin); margin *= 3) {
        if (log)
            *log = *logBefore;
        best = attempt(*start, goal.value_or(to), goal.has_value(), margin, log);
    }
    if (!best.isFinal && !best.way.reachesGoal && !m_job.stop_requested())
        m_refusal = Error{.cause = voxelLimitMessage(*m_source)};
    if (!m_mesh)
        return {};
    straightenLinkExits(best.way, *m_mesh);
    straightenLeaps(best.way, *m_mesh, *m_body);
    std::erase_if(best.way.legs,
                  [](const PathLeg& leg) { return leg.travel == TravelMode::Walk && leg.seconds <= tolerance; });
    return best.way;
}

double MeshSpace::metresBetween(Vec3 from, Vec3 to, double limit) {
    const auto startFloor = floorOf(from);
    const auto goalFloor = floorOf(to);
    if (!startFloor || !goalFloor)
        return glm::distance(from, to);
    if (!cover(*startFloor, *goalFloor, limit / 2)) {
        if (!m_job.stop_requested())
            m_refusal = Error{.cause = voxelLimitMessage(*m_source)};
        return infinity;
    }
    const auto start = m_mesh->endpointAt(*startFloor);
    const auto goal = m_mesh->endpointAt(*goalFloor);
    const double speed = m_source->agent.speed;
    const auto way = start && goal ? wayBetween(*start, *goal, limit / speed, nullptr) : std::nullopt;
    return way ? way->seconds() * speed : infinity;
}

void MeshSpace::visitSpots(Vec3 from, double limit, const SpotVisitor& visit) {
    const auto floor = floorOf(from);
    if (const auto start = floor && cover(*floor, *floor, limit) ? m_mesh->endpointAt(*floor) : std::nullopt)
        visitSpotsOn(*m_mesh, *start, limit, visit);
}

bool MeshSpace::isSameGoal(Vec3 /*from*/, Vec3 a, Vec3 b) const {
    constexpr double grain = 0.5;
    return glm::floor(a / grain) == glm::floor(b / grain);
}

bool MeshSpace::isSameStorey(Vec3 walker, Vec3 goal) const {
    return isAtHeightOf(m_source->level, m_source->agent, walker, goal) || !floorOf(walker);
}

bool MeshSpace::cover(Vec3 from, Vec3 to, double margin) {
    NavMeshCache& cache = NavMeshCache::shared();
    if (!m_mesh && !m_isLarge) {
        if (auto whole = cache.meshOf(m_source, {}, tilesOfSmallLevel, m_job))
            use(std::move(whole));
        m_isLarge = !m_mesh;
    }
    if (!m_isLarge)
        return true;

    Bounds wanted = Bounds::of(std::array{from, to});
    for (const auto& [name, link] : m_source->links)
        wanted.include(Bounds::of(std::array{link.from, link.to}));
    wanted = wanted.grown(margin);
    // It lies on coarse lines, so that questions which are near each other want the same one.
    constexpr double grain = 4 * Tile::side;
    const NavWindow needed{glm::floor(m_source->inCells(wanted.low) / grain) * grain,
                           glm::ceil(m_source->inCells(wanted.high) / grain) * grain};
    const NavWindow now = m_mesh ? m_mesh->surface().window() : needed;
    if (m_mesh && now.contains(needed))
        return true;
    for (const NavWindow& window : {NavWindow{glm::min(now.low, needed.low), glm::max(now.high, needed.high)}, needed})
        if (auto mesh = cache.meshOf(m_source, window, mostVoxelisedTiles(), m_job)) {
            use(std::move(mesh));
            return true;
        }
    return false;
}

MeshSpace::Attempt MeshSpace::attempt(Vec3 from, Vec3 to, bool hasGoalFloor, double margin, RouteSearch* log) {
    using enum CornerGraph::Direction;
    const NavMesh& mesh = *m_mesh;
    const auto start = mesh.endpointAt(from);
    if (!start)
        return {};
    auto goal = hasGoalFloor ? mesh.endpointAt(to) : std::nullopt;
    if (goal && goal->zone && goal->zone->kind == Zone::Kind::Hazard)
        goal.reset();
    // A trigger takes a walker at its edge, so the way to a place in one is to the side that faces the start.
    if (goal && goal->zone && m_source->links[goal->zone->index].value.oneWay)
        if (const auto edge = mesh.endpointAt(atHeight(goal->zone->nearestTo(planOf(from)), to.y));
            edge && edge->zone == goal->zone)
            goal = edge;

    std::vector<bool> reached;
    if (!goal || mesh.islandOf(start->place) != mesh.islandOf(goal->place))
        reached = mesh.graph().islandsJoined({mesh.islandOf(start->place)}, From);
    if (goal && (reached.empty() || reached[mesh.islandOf(goal->place)])) {
        NavPath way = wayBetween(*start, *goal, infinity, log).value_or(NavPath{});
        // A way that left the window would be at least this long.
        const double straight = mesh.graph().shortcuts().empty() ? glm::distance(planOf(from), planOf(to)) : 0;
        const bool isFinal =
            !m_isLarge || way.seconds() * m_source->agent.speed <= 1.01 * std::hypot(straight, 2 * margin);
        return {std::move(way),
                isFinal || std::ranges::none_of(mesh.surface().islands(), &PolygonMesh::Island::reachesWindow)};
    }
    const PolygonMesh::Place nearest = mesh.nearestAmong(reached, to);
    const Vec3 position = mesh.positionOf(nearest);
    NavPath way = wayBetween(*start, {position, nearest, position}, infinity, log).value_or(NavPath{});
    way.reachesGoal = false;
    return {std::move(way), !goal || !reachesWindow(mesh, reached) ||
                                !reachesWindow(mesh, mesh.graph().islandsJoined({mesh.islandOf(goal->place)}, To))};
}

std::optional<NavPath> MeshSpace::wayBetween(const Endpoint& start, const Endpoint& goal, double limit,
                                             RouteSearch* log) {
    const auto entries = m_search->run(start.place, goal.place, limit, log);
    return entries ? std::optional{wayThrough(*m_mesh, start, *entries, goal)} : std::nullopt;
}

void MeshSpace::use(std::shared_ptr<const NavMesh> mesh) {
    m_search.emplace(*mesh);
    constexpr std::size_t mostSolidsKept = 4096;
    m_body.emplace(m_source->agent, mostSolidsKept);
    m_mesh = std::move(mesh);
}

std::optional<Vec3> MeshSpace::floorOf(Vec3 point) const {
    return standingPlace(m_source->level, m_source->agent, point);
}

std::string voxelLimitMessage(const NavSource& source) {
    const double tileSide = Tile::side * source.cellSize;
    const Vec3 size = source.level.world().bounds().half() * 2.0;
    return fmt::format(
        "the ground that is not flat and empty is past the limit of {:.0f} m² for a body {:g} m wide. The level "
        "is {:.0f} by {:.0f} m; if its file is not in metres, import it with a scale",
        snapped(static_cast<double>(mostVoxelisedTiles()) * tileSide * tileSide, 1000), 2 * source.agent.radius, size.x,
        size.z);
}

} // namespace sightline
