#pragma once

#include "core/path/walk_map.h"

#include <functional>
#include <span>

namespace sightline {

/// The optimal cost of each route, or none where there is no path, whatever the grid's heuristic and weight.
/// Only the costs are promised, not which cells give them, so any exact method may serve here.
/// `progress` is told how many routes are done.
std::vector<std::optional<double>> optimalCosts(const WalkMap& map, std::span<const Route> routes,
                                                const std::function<void(std::size_t)>& progress = {});

} // namespace sightline
