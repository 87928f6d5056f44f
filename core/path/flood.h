#pragma once

#include "core/path/walk_map.h"

#include <optional>

namespace sightline {

/// Spreads from a cell by metres walked, whatever the terrain, and only as far as it is asked to. Starting again costs
/// what the last one reached, so one serves a whole run.
class Flood {
public:
    /// The map must outlive it, or its next start. From a blocked cell it spreads to the free ones round that.
    /// With a goal, it leans that way, as A* does.
    void start(const WalkMap& map, Cell from, std::optional<Cell> goal = {});
    /// The nearest cell that it has yet to give, unless that is past `limit`.
    std::optional<Cell> next(double limit);
    /// Starts again. It gives infinity if the way is longer than `limit`.
    double metresBetween(const WalkMap& map, Cell from, Cell to, double limit);
    /// It is final for a cell that has been given.
    double& metresAt(Cell cell) { return m_metres[static_cast<std::size_t>(m_map->indexOf(cell))]; }

private:
    struct Reached {
        double rank = 0; ///< With the least that is left to the goal.
        double metres = 0;
        Cell cell{0};
    };

    void offer(Cell cell, double metres);

    const WalkMap* m_map = nullptr;
    std::optional<Cell> m_goal;
    Vec3 m_steps{0}; ///< The metres of one east, south and diagonally.
    std::vector<double> m_metres;
    std::vector<int> m_touched;
    std::vector<Reached> m_front; ///< A heap.
};

} // namespace sightline
