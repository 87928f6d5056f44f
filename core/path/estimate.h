#pragma once

#include "core/path/walk_map.h"

#include <cmath>

namespace sightline {

/// The least that the base cost can be of a cell along x, along y, and along both.
inline Vec3 tightStepsOf(const Grid& grid) {
    // Where diagonals are cheap, a zigzag beats going straight.
    const double diagonal = grid.diagonals == DiagonalRule::Never ? infinity : grid.costs.diagonal;
    const Vec2 straight = glm::min(Vec2{grid.costs.x, grid.costs.y}, diagonal);
    return {straight, std::min(diagonal, straight.x + straight.y)};
}

/// Over open ground, diagonal steps first.
inline double costOfSteps(Vec3 steps, Cell by) {
    const Cell away = glm::abs(by);
    const int both = std::min(away.x, away.y);
    return steps.z * both + steps.x * (away.x - both) + steps.y * (away.y - both);
}

/// Whether its heuristic and weight can guess too high, so that a search may miss the cheapest path.
inline bool canOverestimate(const Grid& grid) {
    const StepCosts& costs = grid.costs;
    const Vec3 least = tightStepsOf(grid);
    const double both = grid.heuristic == Heuristic::Straight ? std::hypot(costs.x, costs.y) : costs.x + costs.y;
    const Vec3 guessed = grid.heuristic == Heuristic::Tight ? least : Vec3{costs.x, costs.y, both};
    return grid.heuristic != Heuristic::None && glm::any(glm::greaterThan(guessed * grid.weight, least + tolerance));
}

/// A search's h: its guess at the cost from a cell to the goal.
class Estimate {
public:
    Estimate(const WalkMap& map, Cell goal, Heuristic heuristic, double weight)
        : m_goal(goal), m_scale(heuristic == Heuristic::None ? 0 : map.lowestCost() * weight),
          m_straight(heuristic == Heuristic::Straight) {
        const StepCosts& costs = map.grid().costs;
        m_steps = heuristic == Heuristic::Tight ? tightStepsOf(map.grid()) : Vec3{costs.x, costs.y, costs.x + costs.y};
    }
    /// By the grid's own settings.
    Estimate(const WalkMap& map, Cell goal) : Estimate(map, goal, map.grid().heuristic, map.grid().weight) {}

    double operator()(Cell cell) const {
        const Cell away = cell - m_goal;
        return m_scale * (m_straight ? std::hypot(away.x * m_steps.x, away.y * m_steps.y) : costOfSteps(m_steps, away));
    }

private:
    Cell m_goal;
    double m_scale;
    bool m_straight;
    Vec3 m_steps{0};
};

} // namespace sightline
