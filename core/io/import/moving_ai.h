#pragma once

#include "core/base/result.h"
#include "core/model/grid.h"

/// The formats of the Moving AI grid benchmarks.
namespace sightline {

struct ScenarioQuery {
    Route route;
    double optimalCost = 0;

    std::size_t line = 0;
};

/// A .map file. Swamp is open and water is blocked, since it cannot be entered from land.
Result<Grid> parseMovingAiMap(std::string_view text);

/// A .scen file.
Result<std::vector<ScenarioQuery>> parseMovingAiScenario(std::string_view text);

} // namespace sightline
