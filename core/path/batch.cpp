#include "core/path/batch.h"

#include "core/path/pathfinder.h"

namespace sightline {
namespace {

/// Landmarks cost about as much as twenty searches of the whole map, and 128 bytes a cell.
std::optional<Landmarks> landmarksFor(const WalkMap& map, std::span<const Route> routes) {
    constexpr std::size_t fewestRoutes = 100;
    constexpr std::size_t mostCells = 2'000'000;
    if (routes.size() < fewestRoutes || map.indexCount() > mostCells)
        return std::nullopt;
    const Route& longest = *std::ranges::max_element(routes, {}, [&](const Route& route) {
        return map.isFree(route.from) ? glm::length(Vec2{route.to - route.from}) : -1;
    });
    return map.isFree(longest.from) ? std::optional<Landmarks>{std::in_place, map, longest.from} : std::nullopt;
}

} // namespace

std::vector<std::optional<double>> optimalCosts(const WalkMap& map, std::span<const Route> routes,
                                                const std::function<void(std::size_t)>& progress) {
    const std::optional<Landmarks> landmarks = landmarksFor(map, routes);
    Pathfinder pathfinder;
    std::vector<std::optional<double>> costs;
    for (const Route& route : routes) {
        Estimate estimate{map, route.to, Heuristic::Tight, 1};
        if (landmarks && landmarks->covers(route.from) && landmarks->covers(route.to))
            estimate.sharpenWith(*landmarks);
        const PathResult path = pathfinder.find(map, route.from, route.to, estimate);
        costs.push_back(path.found() ? std::optional{path.cost} : std::nullopt);
        if (progress)
            progress(costs.size());
    }
    return costs;
}

} // namespace sightline
