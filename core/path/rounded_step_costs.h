#pragma once

#include "core/path/estimate.h"
#include "core/path/walk_map.h"

#include <cmath>

namespace sightline {

/// A map's costs, rounded to about 1e-10 of its cheapest step. Sums of those are exact, so paths that cost the same tie
/// in whatever order their steps are added.
class RoundedStepCosts {
public:
    explicit RoundedStepCosts(const WalkMap& map) : m_least(tightStepsOf(map.grid()) * map.lowestCost()) {
        m_shift = std::ldexp(1.5, std::ilogb(cheapest()) + 19);
        m_least = {rounded(m_least.x), rounded(m_least.y), rounded(m_least.z)};
    }

    [[nodiscard]] double rounded(double cost) const { return cost + m_shift - m_shift; }
    [[nodiscard]] double cheapest() const { return std::min(m_least.x, m_least.y); }
    /// No way between two cells costs less.
    [[nodiscard]] double atLeast(Cell from, Cell to) const { return costOfSteps(m_least, to - from); }

private:
    Vec3 m_least;
    double m_shift = 0; ///< So large that adding it drops the low bits.
};

} // namespace sightline
