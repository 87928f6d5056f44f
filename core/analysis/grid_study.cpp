#include "core/analysis/grid_study.h"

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

void addSteppedSearch(GridStudy& study, const GridStudy* earlier, std::size_t index, const std::stop_token& stop) {
    const Route& route = study.setup.grid.value.routes[index].value;
    const auto map = mapFor(study, earlier, route.size);
    study.search = std::make_shared<Search>(map, route.from, route.to, stop);
    const PathResult& path = study.paths[index] = study.search->result();
    if (path.found() && canOverestimate(map->grid()))
        study.optimum =
            Pathfinder{}.find(*map, route.from, route.to, {*map, route.to, Heuristic::Tight, 1}, nullptr, stop);
    else if (!path.found() && map->isFree(route.from) && !stop.stop_requested())
        study.deadEnd = DeadEnd::of(*map, route.from, route.to);
}

} // namespace

GridStudy GridStudy::of(const Setup& setup, const GridStudy* earlier, const std::stop_token& stop) {
    GridStudy study{setup, problemStopping({.grids = {setup.grid}}, {"grids", setup.grid.name})};
    if (study.stoppedBy)
        return study;
    const Named<Route>& routes = setup.grid.value.routes;
    const auto stepped = routes.indexOf(setup.steppedRoute);
    study.paths.resize(routes.size());
    if (earlier && earlier->setup.grid == setup.grid) {
        study.paths = earlier->paths;
    } else if (study.isBatched()) {
        findInBatches(study, earlier, stop);
    } else {
        Pathfinder pathfinder;
        for (std::size_t index = 0; const auto& [name, route] : routes) {
            if (const auto map = mapFor(study, earlier, route.size); index != stepped)
                study.paths[index] = pathfinder.find(*map, route.from, route.to, {*map, route.to}, nullptr, stop);
            ++index;
        }
    }
    if (stepped)
        addSteppedSearch(study, earlier, *stepped, stop);
    return study;
}

} // namespace sightline
