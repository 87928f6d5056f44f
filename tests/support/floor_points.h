#pragma once

#include "core/analysis/levels/level_analysis.h"
#include "core/base/random.h"

namespace sightline::test {

/// Picks points evenly over the floor that can be reached, a little above it.
class FloorPoints {
public:
    explicit FloorPoints(const LevelAnalysis& analysis) {
        double total = 0;
        for (const LevelAnalysis::Floor& floor : analysis.floors)
            if (analysis.islands[floor.island].isReached) {
                m_triangles.push_back(floor.corners);
                m_runningAreas.push_back(total += std::abs(areaVector(floor.corners).y));
            }
    }

    Vec3 pick(RandomStream& dice) const {
        const auto found = std::ranges::lower_bound(m_runningAreas, dice.between(0, m_runningAreas.back()));
        const auto& [a, b, c] = m_triangles[static_cast<std::size_t>(found - m_runningAreas.begin())];
        const double across = std::sqrt(dice.between(0, 1));
        return snapped(glm::mix(a, glm::mix(b, c, dice.between(0, 1)), across) + worldUp * 0.2, 0.001);
    }

private:
    std::vector<Triangle> m_triangles;
    std::vector<double> m_runningAreas;
};

} // namespace sightline::test
