#pragma once

#include "core/path/landmarks.h"

#include <algorithm>
#include <cmath>

namespace sightline {

/// A search's h: its guess at the cost from a cell to the goal.
class Estimate {
public:
    Estimate(const WalkMap& map, Cell goal, Heuristic heuristic, double weight)
        : m_goal(goal), m_scale(heuristic == Heuristic::None ? 0 : map.lowestCost() * weight),
          m_straight(heuristic == Heuristic::Straight), m_x(map.grid().costs.x), m_y(map.grid().costs.y),
          m_both(m_x + m_y) {
        if (heuristic == Heuristic::Tight && map.grid().diagonals != DiagonalRule::Never) {
            // Where diagonals are cheap, a zigzag beats going straight.
            const double diagonal = map.grid().costs.diagonal;
            m_x = std::min(m_x, diagonal);
            m_y = std::min(m_y, diagonal);
            m_both = std::min(diagonal, m_x + m_y);
        }
    }

    /// By the grid's own settings.
    Estimate(const WalkMap& map, Cell goal) : Estimate(map, goal, map.grid().heuristic, map.grid().weight) {}

    /// The landmarks must cover the goal and the start, and outlive this.
    void sharpenWith(const Landmarks& landmarks) { m_landmarks = &landmarks; }

    double operator()(Cell cell) const {
        return m_landmarks ? std::max(byFormula(cell), m_landmarks->lowerBound(cell, m_goal)) : byFormula(cell);
    }

private:
    [[nodiscard]] double byFormula(Cell cell) const {
        const Cell away = glm::abs(cell - m_goal);
        if (m_straight)
            return m_scale * std::hypot(away.x * m_x, away.y * m_y);
        const int both = std::min(away.x, away.y);
        return m_scale * (m_both * both + m_x * (away.x - both) + m_y * (away.y - both));
    }

    const Landmarks* m_landmarks = nullptr;
    Cell m_goal;
    double m_scale;
    bool m_straight;
    double m_x;
    double m_y;
    double m_both;
};

} // namespace sightline
