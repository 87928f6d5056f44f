#include "core/analysis/grid_study.h"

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

} // namespace

GridStudy GridStudy::of(const Setup& setup, const GridStudy* earlier, const std::stop_token& stop) {
    GridStudy study{setup, problemStopping({.grids = {setup.grid}}, {"grids", setup.grid.name})};
    if (study.stoppedBy)
        return study;
    Pathfinder pathfinder;
    for (const auto& [name, route] : setup.grid.value.routes) {
        const auto map = mapFor(study, earlier, route.size);
        if (name == setup.steppedRoute) {
            study.search = std::make_shared<Search>(map, route.from, route.to, stop);
            const PathResult& path = study.paths.emplace_back(study.search->result());
            if (path.found() && canOverestimate(map->grid()))
                study.optimum =
                    pathfinder.find(*map, route.from, route.to, {*map, route.to, Heuristic::Tight, 1}, nullptr, stop);
            else if (!path.found() && map->isFree(route.from) && !stop.stop_requested())
                study.deadEnd = DeadEnd::of(*map, route.from, route.to);
        } else {
            study.paths.push_back(pathfinder.find(*map, route.from, route.to, {*map, route.to}, nullptr, stop));
        }
    }
    return study;
}

} // namespace sightline
