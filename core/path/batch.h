#pragma once

#include "core/path/path_result.h"
#include "core/path/walk_map.h"

#include <functional>
#include <span>
#include <stop_token>

namespace sightline {

/// Finds an optimal path for each route, whatever the grid's heuristic and weight, and far sooner than searching for
/// each would. Of equally good paths it may give any. `found(index, path)` is called for each route in turn, and
/// the path lasts until it returns. The ends must be on the grid; the routes' sizes are not read.
void findOptimalPaths(const WalkMap& map, std::span<const Route> routes,
                      const std::function<void(std::size_t, const PathResult&)>& found,
                      const std::stop_token& stop = {});

/// Their costs, or none where there is no path. `progress` is told how many routes are done.
std::vector<std::optional<double>> optimalCosts(const WalkMap& map, std::span<const Route> routes,
                                                const std::function<void(std::size_t)>& progress = {});

} // namespace sightline
