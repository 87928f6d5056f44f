#pragma once

#include "core/nav/travel_mode.h"

namespace sightline {

/// The log of an A* search over a navmesh's corners and links, which can be read as it stood after any step.
/// Each step closes one place. Steps count from 1, and costs are in seconds.
struct RouteSearch {
    static constexpr std::size_t never = SIZE_MAX;

    /// One way of reaching a place. If a quicker one is found later, that is another arrival.
    struct Arrival {
        Vec3 position{0};
        std::size_t parent = never;           ///< The arrival that it was reached from. A start has none.
        TravelMode travel = TravelMode::Walk; ///< Unless it is a walk, the place is where that drop, jump or link ends.
        double g = 0;
        double h = 0;
        std::size_t openedAt = 0;
        std::size_t closedAt = never;
        std::size_t replacedAt = never;

        [[nodiscard]] double f() const { return g + h; }
        [[nodiscard]] bool isOpenAfter(std::size_t step) const {
            return openedAt <= step && step < closedAt && step < replacedAt;
        }
    };

    std::vector<Arrival> arrivals;
    std::vector<std::size_t> closed; ///< The arrival that each step closed.
};

} // namespace sightline
