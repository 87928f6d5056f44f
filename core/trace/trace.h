#pragma once

#include "core/base/result.h"
#include "core/trace/recording.h"

namespace sightline {

/// What a trace file has said so far, in Sightline's units and axes. To be played it needs a scene: see `playedOver`.
struct Trace {
    /// Someone whom it names as doing something, or as being hurt.
    struct TracedActor {
        NameId name{};
        std::optional<Pose> start; ///< These three are the header's.
        std::optional<double> health;
        double armor = 0;
        NameId state{};
        Track track; ///< In the file's order.
    };

    std::string file;
    std::string scene; ///< It may be empty.
    std::int64_t seed = 1;
    double tickRate = 60;
    double duration = 0;
    /// Taken off every time, if the game's clock did not start near 0.
    double timeOffset = 0;
    Recording::Contents contents; ///< Without tracks. A damage that gave no health has NaN for it.
    std::vector<TracedActor> performers;
    std::vector<Error> warnings; ///< The first few.
    std::size_t warningCount = 0;

    [[nodiscard]] std::size_t eventCount() const {
        std::size_t count = contents.events.size();
        for (const TracedActor& performer : performers)
            count += performer.track.size();
        return count;
    }
};

} // namespace sightline
