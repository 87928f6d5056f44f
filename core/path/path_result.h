#pragma once

#include "core/model/grid.h"

namespace sightline {

struct PathResult {
    enum class Outcome : std::uint8_t { Found, StartBlocked, GoalBlocked, Unreachable, Stopped };

    Outcome outcome = Outcome::Unreachable;
    double cost = infinity;
    std::vector<Cell> cells; ///< From the start to the goal.
    std::size_t expanded = 0;

    [[nodiscard]] bool found() const { return outcome == Outcome::Found; }
    /// Why there is no path.
    [[nodiscard]] std::string_view cause() const;
    [[nodiscard]] std::size_t diagonalSteps() const;
    [[nodiscard]] std::size_t turns() const;
    [[nodiscard]] double metres(Vec2 cellSize) const;
};

} // namespace sightline
