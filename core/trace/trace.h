#pragma once

#include "core/base/result.h"
#include "core/trace/recording.h"

namespace sightline {

/// What a trace file has said so far, in Sightline's units and axes. To be played it needs a scene: see `playedOver`.
/// Its copies share its events and poses.
struct Trace {
    /// Someone whom it names as doing something, or as being hurt.
    struct TracedActor {
        NameId name{};
        std::optional<Pose> start; ///< These are the header's, down to the team.
        std::optional<double> health;
        double armor = 0;
        NameId state{};
        NameId team{};
        Track track; ///< In the file's order.
    };

    std::string file;
    std::string scene; ///< It may be empty.
    std::int64_t seed = 1;
    double tickRate = 60;
    double duration = 0;
    /// Taken off every time, if the game's clock did not start near 0.
    double timeOffset = 0;
    std::shared_ptr<const NameTable> names;
    /// They are in the file's order and by its clock, as are the poses. A damage that gave no health has NaN for it.
    AppendOnlyVector<Event> events;
    AppendOnlyVector<std::string_view> lines; ///< By event.
    /// Each is an event, and a cause of it that came no earlier in the file.
    AppendOnlyVector<std::pair<EventId, EventId>> lateCauses;
    std::shared_ptr<const void> details; ///< What the events and the lines point at. It is new for each new file.
    std::vector<TracedActor> actors;
    std::vector<Error> warnings; ///< The first few.
    std::size_t warningCount = 0;

    [[nodiscard]] std::size_t eventCount() const {
        std::size_t count = events.size();
        for (const TracedActor& actor : actors)
            count += actor.track.size();
        return count;
    }
};

} // namespace sightline
