#include "core/analysis/grids/grid_study.h"

#include "core/edit/grid_edits.h"
#include "core/path/batch.h"

#include <map>

namespace sightline {
namespace {

std::shared_ptr<const WalkMap> mapFor(GridStudy& study, const GridStudy* earlier, int walkerSize) {
    const Grid& grid = study.setup.grid.value;
    const auto serves = [&](const auto& map) { return map->serves(grid, walkerSize); };
    if (const auto made = std::ranges::find_if(study.maps, serves); made != study.maps.end())
        return *made;
    if (earlier)
        if (const auto kept = std::ranges::find_if(earlier->maps, serves); kept != earlier->maps.end())
            return study.maps.emplace_back(*kept);
    return study.maps.emplace_back(std::make_shared<WalkMap>(grid, walkerSize));
}

void findInBatches(GridStudy& study, const GridStudy* earlier, const std::stop_token& stop) {
    const Named<Route>& routes = study.setup.grid.value.routes;
    std::map<int, std::vector<std::size_t>> bySize;
    for (std::size_t index = 0; index < routes.size(); ++index)
        bySize[routes[index].value.size].push_back(index);
    for (const auto& [size, indices] : bySize) {
        std::vector<Route> batch;
        for (const std::size_t index : indices)
            batch.push_back(routes[index].value);
        const auto keep = [&, &places = indices](std::size_t place, const PathResult& path) {
            study.paths[places[place]] = path;
        };
        findOptimalPaths(*mapFor(study, earlier, size), batch, keep, stop);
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

void findOneByOne(GridStudy& study, const GridStudy* earlier, const std::stop_token& stop) {
    const Grid& grid = study.setup.grid.value;
    const auto stroke = earlier && !earlier->maps.empty() ? boxOfStroke(earlier->setup.grid.value, grid) : std::nullopt;
    Pathfinder pathfinder;
    for (std::size_t index = 0; index < grid.routes.size(); ++index) {
        const auto& [name, route] = grid.routes[index];
        const auto map = mapFor(study, earlier, route.size);
        if (stroke && map->lowestCost() == earlier->maps.front()->lowestCost() &&
            isClearOf(*stroke, *map, route, earlier->paths[index]))
            study.paths[index] = earlier->paths[index];
        else if (name != study.setup.steppedRoute)
            study.paths[index] = pathfinder.find(*map, route.from, route.to, stop);
    }
}

void addSteppedSearch(GridStudy& study, const GridStudy* earlier, std::size_t index, const std::stop_token& stop) {
    const Route& route = study.setup.grid.value.routes[index].value;
    const auto map = mapFor(study, earlier, route.size);
    study.search = std::make_shared<Search>(map, route.from, route.to, stop);
    const PathResult& path = study.paths[index] = study.search->result();
    if (path.found() && canOverestimate(map->grid()))
        study.optimum = AStar{}.find(*map, route.from, route.to, {*map, route.to, Heuristic::Tight, 1}, nullptr, stop);
    else if (!path.found() && map->isFree(route.from))
        study.deadEnd = DeadEnd::of(*map, route.from, route.to, stop);
}

} // namespace

GridStudy GridStudy::of(const Setup& setup, const GridStudy* earlier, const std::stop_token& stop) {
    GridStudy study{setup, problemStopping({.grids = {setup.grid}}, {"grids", setup.grid.name})};
    if (study.stoppedBy)
        return study;
    const Named<Route>& routes = setup.grid.value.routes;
    const auto stepped = routes.indexOf(setup.steppedRoute);
    study.paths.resize(routes.size());
    if (earlier && earlier->setup.grid == setup.grid)
        study.paths = earlier->paths;
    else if (study.isBatched())
        findInBatches(study, earlier, stop);
    else
        findOneByOne(study, earlier, stop);
    if (stepped)
        addSteppedSearch(study, earlier, *stepped, stop);
    return study;
}

} // namespace sightline
