#pragma once

#include "core/analysis/checks/measures/measure.h"
#include "core/analysis/levels/path_through_wall.h"
#include "core/base/text.h"
#include "core/nav/route.h"
#include "core/path/pathfinder.h"

namespace sightline {

inline Measurement measurePathCost(const MeasureInput& input) {
    const Grid& grid = input.document.grids.at(input.check.grid);
    const Route& route = grid.routes.at(input.check.of);
    const WalkMap map{grid, route.size};
    const PathResult path = Pathfinder{}.find(map, route.from, route.to, input.stop);
    if (const auto object = objectAcross(input.document, input.check.grid, map, path.cells))
        return {"passes through " + quote(*object)};
    return {path.found() ? Value{path.cost} : Value{}};
}

inline Measurement measureSceneRoute(const MeasureInput& input, double (MeasuredRoute::*figure)() const) {
    const auto& [document, check, world, stop] = input;
    const auto route = measureRoute(document, check.scene, document.scenes.at(check.scene).routes.at(check.of),
                                    {.world = world, .job = {stop, {}, 1}});
    if (!route)
        return {.refusal = route.error().cause};
    return {route->isFound() ? Value{(*route.*figure)()} : Value{}};
}

inline Measurement measureRouteTime(const MeasureInput& input) {
    return measureSceneRoute(input, &MeasuredRoute::seconds);
}

inline Measurement measureRouteLength(const MeasureInput& input) {
    return measureSceneRoute(input, &MeasuredRoute::metres);
}

} // namespace sightline
