#pragma once

#include "core/trace/recording.h"

namespace sightline {

/// What became of each of one actor's shots.
struct ShotLog {
    /// One round, with all its pellets.
    struct Shot {
        const Event* event = nullptr; ///< Of its first pellet.
        int pellets = 0;
        int hits = 0;
        double damage = 0;
        const Event* lastDamage = nullptr;
        /// For one that killed: from the first shot since the last kill, or since a lull longer than any reload.
        std::optional<double> timeToKill;
    };

    std::vector<Shot> shots;

    /// `lull` is in seconds. The recording must outlive it.
    static ShotLog of(const Recording& recording, NameId actor, double lull);
    /// Returns the share of its pellets that did damage.
    [[nodiscard]] double accuracy() const;
};

} // namespace sightline
