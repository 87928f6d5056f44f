#pragma once

#include "core/analysis/levels/floor_spots.h"
#include "core/analysis/replay/level_history.h"

#include <stop_token>

namespace sightline {

/// The damage of a blast for each spot of floor around it, on every storey.
struct BlastMap {
    struct Setup {
        std::shared_ptr<const SceneRun> run;
        WorldSnapshot moment;
        std::string explosive;
        std::string character;
        /// Where the charge is. For a reverse map, where the actor's feet are, and the charge goes to each spot.
        Vec3 center{0};
        Vec3 rotation{0};
        bool isReverse = false;
        double lethal = 100;

        bool operator==(const Setup&) const = default;
    };
    struct Request {
        Setup setup;
        int cells = 0; ///< Across what the blast reaches of the level.

        bool operator==(const Request&) const = default;
    };
    /// Across the diameter: few enough to keep up with a drag, and enough to show a shadow's edge.
    static constexpr int coarsestCells = 32;
    static constexpr int finestCells = 128;
    /// How far above the floor a reverse map puts the charge.
    static constexpr double chargeHeight = 0.15;

    Request request;
    double cellSize = 0;
    std::vector<FloorSpot> spots; ///< Those with some damage.

    static BlastMap of(const Request& request, const BlastMap* earlier = nullptr, const std::stop_token& stop = {});
};

} // namespace sightline
