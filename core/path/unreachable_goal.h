#pragma once

#include "core/path/walk_map.h"

#include <stop_token>

namespace sightline {

/// What can be done about a goal that a walker cannot reach.
struct UnreachableGoal {
    Cell nearest{0}; ///< To the goal, of the cells that it can reach.
    /// As few as would give it a way, from the start on. Empty for a walker of more than one cell.
    std::vector<Cell> toOpen;

    /// The start must be free, and the goal on the grid.
    static UnreachableGoal of(const WalkMap& map, Cell from, Cell to, const std::stop_token& stop = {});
};

} // namespace sightline
