#pragma once

#include "core/nav/travel_mode.h"

namespace sightline {

/// One stretch of a way, as a walker follows it.
struct PathLeg {
    TravelMode travel = TravelMode::Walk;
    Vec3 from{0};
    Vec3 to{0};
    double seconds = 0;
    Vec3 aim{0};           ///< What a drop or a jump steers for. It may land before that.
    std::size_t index = 0; ///< Of a link among the scene's, or of one of a door's objects.
};

/// What a search gives: the quickest way to a goal, or else to the nearest place that can be reached.
struct NavPath {
    std::vector<PathLeg> legs;
    bool reachesGoal = false;

    [[nodiscard]] double seconds() const {
        double total = 0;
        for (const PathLeg& leg : legs)
            total += leg.seconds;
        return total;
    }
};

/// A straight walk. Its time goes by its length as seen from above, since no slope slows a walker.
inline PathLeg walkBetween(Vec3 from, Vec3 to, double speed) {
    const double length = glm::length(level(to - from));
    return {TravelMode::Walk, from, to, length > 0 ? length / speed : 0};
}

} // namespace sightline
