#include "core/analysis/grids/grid_analysis.h"

#include "core/edit/grid_edits.h"
#include "core/path/batch.h"

#include <map>

namespace sightline {
namespace {

std::shared_ptr<const WalkMap> mapFor(GridAnalysis& analysis, const GridAnalysis* earlier, int walkerSize) {
    const Grid& grid = analysis.setup.grid.value;
    const auto serves = [&](const auto& map) { return map->serves(grid, walkerSize); };
    if (const auto made = std::ranges::find_if(analysis.maps, serves); made != analysis.maps.end())
        return *made;
    if (earlier)
        if (const auto kept = std::ranges::find_if(earlier->maps, serves); kept != earlier->maps.end())
            return analysis.maps.emplace_back(*kept);
    return analysis.maps.emplace_back(std::make_shared<WalkMap>(grid, walkerSize));
}

void findInBatches(GridAnalysis& analysis, const GridAnalysis* earlier, const std::stop_token& stop) {
    const Named<Route>& routes = analysis.setup.grid.value.routes;
    std::map<int, std::vector<std::size_t>> bySize;
    for (std::size_t index = 0; index < routes.size(); ++index)
        bySize[routes[index].value.size].push_back(index);
    for (const auto& [size, indices] : bySize) {
        std::vector<Route> batch;
        for (const std::size_t index : indices)
            batch.push_back(routes[index].value);
        const auto keep = [&, &places = indices](std::size_t place, const PathResult& path) {
            analysis.paths[places[place]] = path;
        };
        findOptimalPaths(*mapFor(analysis, earlier, size), batch, keep, stop);
    }
}

/// The box round the cells that differ. None if the grids differ in anything else, or in nothing.
std::optional<CellBox> boxOfStroke(Grid before, const Grid& after) {
    const SharedList<std::string> rows = std::exchange(before.rows, after.rows);
    if (before != after || rows.size() != after.rows.size())
        return std::nullopt;
    std::optional<CellBox> box;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string& row = after.rows[y];
        if (&row == &rows[y] || row == rows[y])
            continue;
        const Cell first{std::ranges::mismatch(row, rows[y]).in1 - row.begin(), y};
        const Cell last{
            row.rend() - std::mismatch(row.rbegin(), row.rend(), rows[y].rbegin(), rows[y].rend()).first - 1, y};
        box = {glm::min(box ? box->low : first, first), glm::max(box ? box->high : last, last)};
    }
    return box;
}

/// Whether the search that gave `path` cannot have looked at those cells. It closed none whose f was over its cost.
bool isClearOf(CellBox stroke, const WalkMap& map, const Route& route, const PathResult& path) {
    constexpr int mostCells = 4096;
    const CellBox beside{stroke.low - route.size, stroke.high + 1};
    if (!path.found() || canOverestimate(map.grid()) || std::int64_t{beside.size().x} * beside.size().y > mostCells)
        return false;
    const Estimate leastG{map, route.from, Heuristic::Tight, 1};
    const Estimate h{map, route.to};
    for (Cell cell = beside.low; cell.y <= beside.high.y; ++cell.y)
        for (cell.x = beside.low.x; cell.x <= beside.high.x; ++cell.x)
            if (leastG(cell) + h(cell) <= path.cost * (1 + 1e-6) + 1e-6)
                return false;
    return true;
}

void findOneByOne(GridAnalysis& analysis, const GridAnalysis* earlier, const std::stop_token& stop) {
    const Grid& grid = analysis.setup.grid.value;
    const auto stroke = earlier && !earlier->maps.empty() ? boxOfStroke(earlier->setup.grid.value, grid) : std::nullopt;
    Pathfinder pathfinder;
    for (std::size_t index = 0; index < grid.routes.size(); ++index) {
        const auto& [name, route] = grid.routes[index];
        const auto map = mapFor(analysis, earlier, route.size);
        if (stroke && map->lowestCost() == earlier->maps.front()->lowestCost() &&
            isClearOf(*stroke, *map, route, earlier->paths[index]))
            analysis.paths[index] = earlier->paths[index];
        else if (name != analysis.setup.steppedRoute)
            analysis.paths[index] = pathfinder.find(*map, route.from, route.to, stop);
    }
}

void addSteppedSearch(GridAnalysis& analysis, const GridAnalysis* earlier, std::size_t index,
                      const std::stop_token& stop) {
    const Route& route = analysis.setup.grid.value.routes[index].value;
    const auto map = mapFor(analysis, earlier, route.size);
    analysis.search = std::make_shared<Search>(map, route.from, route.to, stop);
    const PathResult& path = analysis.paths[index] = analysis.search->result();
    if (path.found() && canOverestimate(map->grid()))
        analysis.optimum =
            AStar{}.find(*map, route.from, route.to, {*map, route.to, Heuristic::Tight, 1}, nullptr, stop);
    else if (!path.found() && map->isFree(route.from))
        analysis.unreachableGoal = UnreachableGoal::of(*map, route.from, route.to, stop);
}

} // namespace

GridAnalysis GridAnalysis::of(const Setup& setup, const GridAnalysis* earlier, const std::stop_token& stop) {
    GridAnalysis analysis{setup, problemStopping({.grids = {setup.grid}}, {"grids", setup.grid.name})};
    if (analysis.stoppedBy)
        return analysis;
    const Named<Route>& routes = setup.grid.value.routes;
    const auto stepped = routes.indexOf(setup.steppedRoute);
    analysis.paths.resize(routes.size());
    if (earlier && earlier->setup.grid == setup.grid)
        analysis.paths = earlier->paths;
    else if (analysis.isBatched())
        findInBatches(analysis, earlier, stop);
    else
        findOneByOne(analysis, earlier, stop);
    if (stepped)
        addSteppedSearch(analysis, earlier, *stepped, stop);
    return analysis;
}

} // namespace sightline
