#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/world/world_state.h"

/// Going back in a level's time is reading the recording.
namespace sightline {

struct WorldSnapshot {
    double time = 0;
    EventId before = EventId::None; ///< Of the events of that instant, only the earlier ones have happened.

    static WorldSnapshot justBefore(const Recording& recording, const Event& event) {
        return {event.time, recording.idOf(event)};
    }
    bool operator==(const WorldSnapshot&) const = default;
};

struct Debris {
    Solid solid;
    std::size_t source = 0; ///< The object that it came from.
};

/// The objects that have been breached, destroyed or moved. A later change of one object replaces an earlier one.
std::vector<WorldState::Change> changesBy(const SceneRun& run, WorldSnapshot moment);
WorldState levelAt(const SceneRun& run, WorldSnapshot moment);
std::vector<Debris> debrisAt(const SceneRun& run, WorldSnapshot moment);
std::vector<Solid> smokeAt(const SceneRun& run, double time);

} // namespace sightline
