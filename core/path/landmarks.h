#pragma once

#include "core/path/walk_map.h"

#include <algorithm>

namespace sightline {

/// The true costs to and from a few far-flung cells. By the triangle inequality they bound any other cost from below,
/// and far more tightly than a formula can where there are walls.
class Landmarks {
public:
    /// They are spread over the region that holds `near`, which must be free.
    Landmarks(const WalkMap& map, Cell near);

    [[nodiscard]] bool covers(Cell cell) const { return rowOf(cell).front() < infinity; }

    /// Both cells must be covered.
    [[nodiscard]] double lowerBound(Cell from, Cell to) const {
        const Row& start = rowOf(from);
        const Row& goal = rowOf(to);
        double bound = 0;
        for (std::size_t column = 0; column < start.size(); ++column)
            bound = std::max(bound, goal[column] - start[column]);
        return bound;
    }

private:
    static constexpr std::size_t count = 8;
    /// For each landmark the cost from it, and then the negated cost to it, so that every bound is one subtraction.
    using Row = std::array<double, 2 * count>;

    [[nodiscard]] const Row& rowOf(Cell cell) const { return m_rows[static_cast<std::size_t>(m_map.indexOf(cell))]; }

    const WalkMap& m_map;
    std::vector<Row> m_rows;
};

} // namespace sightline
