#include "core/nav/grid_space.h"

#include "core/model/storeys.h"
#include "core/nav/footprint.h"
#include "core/nav/traversal.h"

namespace sightline {

namespace {

Grid withZonesCostly(Grid grid, std::span<const Zone> zones) {
    constexpr double zoneCost = 1e4;
    const Named<Terrain> terrains = grid.terrains();
    char symbol = '~';
    while (symbol > '!' && terrains.find({&symbol, 1}))
        --symbol;
    const double margin = glm::length(grid.cellSize) / 2;
    for (const Zone& zone : zones) {
        const Bounds bounds = zone.box.bounds().grown(margin + Agent{}.radius);
        const Cell first = grid.cellNearest(bounds.low);
        const Cell last = grid.cellNearest(bounds.high);
        for (Cell cell = first; cell.y <= last.y; ++cell.y)
            for (cell.x = first.x; cell.x <= last.x; ++cell.x)
                if (const char old = grid.symbolAt(cell);
                    !terrains.findOrDefault({&old, 1}).blocked && zone.holds({}, grid.centerOf(cell), margin * 0.7)) {
                    grid.legend.edit({&symbol, 1}).cost = zoneCost;
                    grid.rows.edit(static_cast<std::size_t>(cell.y))[static_cast<std::size_t>(cell.x)] = symbol;
                }
    }
    return grid;
}

std::vector<LinkRouter::Crossing> crossingsOf(const Named<Link>& links, double speed, Traveller traveller) {
    const bool isSound = traveller == Traveller::Sound;
    std::vector<LinkRouter::Crossing> crossings;
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Link& link = links[index].value;
        if (isSound && link.kind == LinkKind::Teleporter)
            continue;
        const double length = isSound ? glm::distance(link.from, link.to) : link.secondsAt(speed) * speed;
        crossings.push_back({link.from, link.to, length, index});
        if (isSound || !link.oneWay)
            crossings.push_back({link.to, link.from, length, index});
    }
    return crossings;
}

} // namespace

GridStoreys::GridStoreys(std::span<const Grid> grids, std::span<const int> walkerSizes, std::span<const Zone> zones)
    : regions(grids.size()) {
    for (const Grid& grid : grids)
        maps.emplace_back(zones.empty() ? grid : withZonesCostly(grid, zones), walkerSizes[maps.size()]);
}

GridSpace::GridSpace(std::shared_ptr<GridStoreys> storeys, const WorldState& level, const Scene& scene,
                     const Agent& agent, Traveller traveller)
    : m_storeys(std::move(storeys)), m_level(level), m_scene(scene), m_agent(agent),
      m_router(crossingsOf(scene.links, std::max(agent.speed, tolerance), traveller)) {}

NavPath GridSpace::route(Vec3 from, Vec3 to, RouteSearch* /*log*/) {
    NavPath way;
    if (!m_router.isEmpty()) {
        const auto measure = [this](Vec3 start, Vec3 end, double /*limit*/) { return costBetween(start, end); };
        for (const LinkRouter::Crossing& crossing : m_router.find(from, to, infinity, measure).crossings) {
            addWalk(way, from, crossing.from);
            way.legs.push_back(legByLink(m_scene.links, crossing.link, crossing.from, crossing.to, m_agent.speed));
            from = crossing.to;
        }
    }
    way.reachesGoal = addWalk(way, from, to);
    return way.reachesGoal ? way : NavPath{};
}

double GridSpace::metresBetween(Vec3 from, Vec3 to, double limit) {
    const auto measure = [this](Vec3 start, Vec3 end, double room) {
        const WalkMap* map = storeyOf(start);
        return map && map == storeyOf(end) ? m_storeys->flood.metresBetween(*map, map->grid().cellNearest(start),
                                                                            map->grid().cellNearest(end), room)
                                           : infinity;
    };
    return m_router.find(from, to, limit, measure).length;
}

void GridSpace::visitSpots(Vec3 from, double limit, const SpotVisitor& visit) {
    const WalkMap* map = storeyOf(from);
    if (!map)
        return;
    Flood& flood = m_storeys->flood;
    flood.start(*map, cellOfWalker(*map, from));
    while (const auto reached = flood.next(limit))
        if (!visit(middleOfWalker(*map, *reached), flood.metresAt(*reached)))
            return;
}

bool GridSpace::isSameGoal(Vec3 from, Vec3 a, Vec3 b) const {
    const WalkMap* map = isOnSameGrid(from, a) ? storeyOf(from) : storeyOf(a);
    return storeyOf(a) == storeyOf(b) && (!map || map->grid().cellNearest(a) == map->grid().cellNearest(b));
}

/// A floor that has no grid of its own is another storey all the same.
bool GridSpace::isSameStorey(Vec3 walker, Vec3 goal) const {
    return isOnSameGrid(walker, goal) && (goal.y <= walker.y || isAtHeightOf(m_level, m_agent, walker, goal));
}

bool GridSpace::hasWallAt(Vec3 from, const Ray& line, double distance) const {
    const WalkMap& map = *storeyOf(from);
    const Vec3 step = line.direction * (glm::length(map.grid().cellSize) / 2);
    // The line may only touch a wall's corner.
    constexpr double hair = 1e-4;
    return std::ranges::any_of(
        std::array<Vec3, 6>{{{hair, 0, hair}, {-hair, 0, hair}, {hair, 0, -hair}, {-hair, 0, -hair}, step, -step}},
        [&](Vec3 offset) { return !map.isFree(map.grid().cellNearest(line.at(distance) + offset)); });
}

const WalkMap* GridSpace::storeyOf(Vec3 point) const {
    return storeyUnder(point, m_storeys->maps, [](const WalkMap& map) -> const Grid& { return map.grid(); });
}

bool GridSpace::isOnSameGrid(Vec3 walker, Vec3 goal) const {
    return !storeyOf(goal) || storeyOf(goal) == storeyOf(walker);
}

PathResult GridSpace::search(Vec3 from, Vec3 to) {
    const WalkMap& map = *storeyOf(from);
    Regions& regions = m_storeys->regions[static_cast<std::size_t>(&map - m_storeys->maps.data())];
    const Cell start = cellOfWalker(map, from);
    const Cell goal = cellOfWalker(map, to);
    if (regions.areApart(map, start, goal))
        return {};
    PathResult path = m_storeys->pathfinder.find(map, start, goal);
    if (path.outcome == PathResult::Outcome::Unreachable)
        regions.mark(map, start);
    return path;
}

double GridSpace::costBetween(Vec3 from, Vec3 to) {
    const WalkMap* map = storeyOf(from);
    if (!map || !isOnSameGrid(from, to))
        return infinity;
    const PathResult path = search(from, to);
    // A route that wants a trigger is not to be put off by what its cells cost.
    const bool endsInTrigger = std::ranges::any_of(m_scene.links, [&](const NamedEntry<Link>& link) {
        return link.value.hasTrigger() && (link.value.from == to || link.value.from == from);
    });
    return endsInTrigger && path.found() ? path.metres(map->grid().cellSize)
                                         : path.cost * map->grid().cellSize.x / map->grid().costs.x;
}

bool GridSpace::addWalk(NavPath& way, Vec3 from, Vec3 to) {
    if (const WalkMap* map = storeyOf(from)) {
        const PathResult path = isOnSameGrid(from, to) ? search(from, to) : PathResult{};
        if (!path.found())
            return false;
        for (std::size_t index = 1; index + 1 < path.cells.size(); ++index) {
            way.legs.push_back(walkBetween(from, middleOfWalker(*map, path.cells[index]), m_agent.speed));
            from = way.legs.back().to;
        }
    }
    way.legs.push_back(walkBetween(from, to, m_agent.speed));
    return true;
}

} // namespace sightline
