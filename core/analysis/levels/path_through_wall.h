#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/path/walk_map.h"

#include <stop_token>

namespace sightline {

/// A planned way that leads through a wall, because no walk grid knows of that.
struct PathThroughWall {
    std::string actor;
    std::string character;
    std::string wall;
    std::string grid;  ///< The one that it was planned on. Empty if there is none under it.
    double height = 0; ///< Of the floor.

    /// The first of a run. Objects that the run breaches or moves do not count.
    static std::optional<PathThroughWall> in(const SceneRun& run, const std::stop_token& stop);
};

/// Returns the name of the first object that a path on a grid passes through, in any scene that walks on that grid.
std::optional<std::string> objectAcross(const Document& document, const std::string& grid, const WalkMap& map,
                                        std::span<const Cell> cells);

} // namespace sightline
