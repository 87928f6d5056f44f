#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/world/level.h"

/// Going back in a level's time is reading the recording.
namespace sightline {

struct Moment {
    double time = 0;
    EventId before = EventId::None; ///< Of the events of that instant, only the earlier ones have happened.

    static Moment justBefore(const Recording& recording, const Event& event) {
        return {event.time, recording.idOf(event)};
    }
    bool operator==(const Moment&) const = default;
};

struct Debris {
    Solid solid;
    std::size_t source = 0; ///< The object that it came from.
};

/// The objects that have been breached, destroyed or moved. A later change of one object replaces an earlier one.
std::vector<Level::Change> changesBy(const SceneRun& run, Moment moment);
Level levelAt(const SceneRun& run, Moment moment);
std::vector<Debris> debrisAt(const SceneRun& run, Moment moment);

} // namespace sightline
