#pragma once

#include "core/base/result.h"
#include "core/model/grid.h"

#include <span>

/// The formats of the Moving AI grid benchmarks.
namespace sightline {

struct ScenarioQuery {
    Route route;
    double optimalCost = 0;
    std::size_t line = 0;
    std::string map; ///< Its file, perhaps with folders that are not here.
};

/// A .map file. Swamp is open and water is blocked, since it cannot be entered from land.
Result<Grid> parseMovingAiMap(std::string_view text);

/// A .scen file.
Result<std::vector<ScenarioQuery>> parseMovingAiScenario(std::string_view text);

/// An error if one has an end outside the grid.
Result<std::vector<Route>> routesOn(const Grid& grid, std::span<const ScenarioQuery> queries);

} // namespace sightline
