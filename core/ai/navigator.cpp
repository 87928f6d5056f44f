#include "core/ai/navigator.h"

#include "core/combat/fighter.h"
#include "core/model/edits/grid_edits.h"
#include "core/model/storeys.h"

namespace sightline {
namespace {

/// Whether a way across the cell, east or south, was barred by `was` and is now clear from knee to head. A baked
/// grid also blocks the cells that are within `elbowRoom` of a wall, so the way reaches that far.
bool hasOpened(const Level& level, const Solid& was, const Grid& grid, Cell cell, double elbowRoom) {
    const Vec2 reach = glm::max(grid.cellSize * 0.51, elbowRoom);
    return std::ranges::any_of(std::array{Vec3{reach.x, 0, 0}, Vec3{0, 0, reach.y}}, [&](Vec3 across) {
        bool wasBarred = false;
        for (const double height : {0.5, 1.1, 1.7}) {
            const Vec3 middle = grid.centerOf(cell) + worldUp * height;
            const Ray ray = Ray::between(middle - across, middle + across);
            if (level.closestHit(ray))
                return false;
            wasBarred = wasBarred || was.passage(ray);
        }
        return wasBarred;
    });
}

} // namespace

Navigator::Navigator(const Document& document, const Scene& scene) : m_router(scene.links, LinkRouter::OneWay::Obeyed) {
    for (const std::string& name : scene.grids)
        m_storeys.emplace_back(document.grids.at(name));
    for (const auto& [name, actor] : scene.actors)
        m_widestRadius = std::max(m_widestRadius, document.characters.findOrDefault(actor.character).radius);
}

std::optional<std::vector<Vec3>> Navigator::plan(const Fighter& walker, Vec3 to) {
    Vec3 from = walker.linkEnd.value_or(walker.position);
    std::vector<Vec3> points(walker.linkEnd ? 1 : 0, from);
    // In metres of plain floor, so that links and grids of other cells can be weighed against it.
    const auto costBetween = [this](Vec3 start, Vec3 end, double /*limit*/) {
        const WalkMap* map = storeyOf(start);
        return map && isSameStorey(start, end) ? search(start, end).cost * map->grid().cellSize.x / map->grid().costs.x
                                               : infinity;
    };
    if (!m_router.isEmpty()) {
        for (const Link& link : m_router.find(from, to, infinity, costBetween, m_revision).links) {
            addStretch(points, from, link.from);
            points.push_back(from = link.to);
        }
    }
    return addStretch(points, from, to) ? std::optional{std::move(points)} : std::nullopt;
}

bool Navigator::leadsToSameCell(Vec3 from, Vec3 a, Vec3 b) const {
    const WalkMap* map = isSameStorey(from, a) ? storeyOf(from) : storeyOf(a);
    return storeyOf(a) == storeyOf(b) && (!map || map->grid().cellNearest(a) == map->grid().cellNearest(b));
}

std::vector<Navigator::Opening> Navigator::learnOfBreach(const Level& level, std::size_t object) {
    std::vector<Opening> openings;
    const Solid& was = *level.world().solid(object);
    for (WalkMap& map : m_storeys) {
        Grid grid = map.grid();
        const Cell first = grid.cellNearest(was.bounds().grown(m_widestRadius).low);
        const Cell last = grid.cellNearest(was.bounds().grown(m_widestRadius).high);
        for (Cell cell = first; cell.y <= last.y; ++cell.y)
            for (cell.x = first.x; cell.x <= last.x; ++cell.x)
                if (!map.isFree(cell) && hasOpened(level, was, grid, cell, m_widestRadius)) {
                    grid = withLine(std::move(grid), cell, cell, {floorSymbol});
                    openings.push_back({static_cast<std::size_t>(&map - m_storeys.data()), cell});
                }
        if (grid != map.grid())
            map = WalkMap{std::move(grid)};
    }
    m_revision += openings.size();
    return openings;
}

std::optional<Vec3> Navigator::nearestSpot(Vec3 from, double limit, const std::function<bool(Vec3)>& suits) {
    const WalkMap* map = storeyOf(from);
    if (!map)
        return std::nullopt;
    m_flood.start(*map, map->grid().cellNearest(from));
    while (const auto reached = m_flood.next(limit))
        if (const Vec3 spot = map->grid().centerOf(*reached); suits(spot))
            return spot;
    return std::nullopt;
}

const WalkMap* Navigator::storeyOf(Vec3 point) const {
    return storeyUnder(point, m_storeys, [](const WalkMap& map) -> const Grid& { return map.grid(); });
}

bool Navigator::isSameStorey(Vec3 walker, Vec3 goal) const {
    return !storeyOf(goal) || storeyOf(goal) == storeyOf(walker);
}

PathResult Navigator::search(Vec3 from, Vec3 to) {
    const WalkMap& map = *storeyOf(from);
    return m_pathfinder.find(map, map.grid().cellNearest(from), map.grid().cellNearest(to));
}

bool Navigator::addStretch(std::vector<Vec3>& points, Vec3 from, Vec3 to) {
    if (const WalkMap* map = storeyOf(from)) {
        const PathResult path = isSameStorey(from, to) ? search(from, to) : PathResult{};
        if (!path.found())
            return false;
        for (std::size_t i = 1; i + 1 < path.cells.size(); ++i)
            points.push_back(map->grid().centerOf(path.cells[i]));
    }
    points.push_back(to);
    return true;
}

} // namespace sightline
