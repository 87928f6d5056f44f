#include "core/path/batch.h"

#include "core/path/pathfinder.h"

namespace sightline {

std::vector<std::optional<double>> optimalCosts(const WalkMap& map, std::span<const Route> routes,
                                                const std::function<void(std::size_t)>& progress) {
    Pathfinder pathfinder;
    std::vector<std::optional<double>> costs;
    for (const Route& route : routes) {
        const PathResult path = pathfinder.find(map, route.from, route.to, {map, route.to, Heuristic::Tight, 1});
        costs.push_back(path.found() ? std::optional{path.cost} : std::nullopt);
        if (progress)
            progress(costs.size());
    }
    return costs;
}

} // namespace sightline
