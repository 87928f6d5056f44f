#pragma once

#include "core/path/walk_map.h"

namespace sightline {

/// Spreads from a cell by metres walked, whatever the terrain, and only as far as it is asked to. Starting again costs
/// what the last one reached, so one serves a whole run.
class Flood {
public:
    struct Reached {
        double metres = 0;
        Cell cell{0};
    };

    /// The map must outlive it, or its next start. From a blocked cell it spreads to the free ones round that.
    void start(const WalkMap& map, Cell from);
    /// The nearest cell that it has yet to give, unless that is past `limit`.
    std::optional<Reached> next(double limit);
    /// Infinite if it is past `limit`.
    double metresTo(Cell cell, double limit);

private:
    void offer(Cell cell, double metres);
    double& metresAt(Cell cell) { return m_metres[static_cast<std::size_t>(m_map->indexOf(cell))]; }
    [[nodiscard]] double lengthOf(const WalkMap::Move& move) const {
        return glm::length(Vec2{move.offset} * m_map->grid().cellSize);
    }

    const WalkMap* m_map = nullptr;
    std::vector<double> m_metres;
    std::vector<int> m_touched;
    std::vector<Reached> m_front; ///< A heap.
};

} // namespace sightline
