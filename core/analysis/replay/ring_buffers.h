#pragma once

#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// What a hit writes to its victim's buffer. Both are in the victim's frame, to 0.01, so that they move with it.
struct HitBufferEntry {
    Vec3 direction{0}; ///< In which the hit went. Zero for one that came from nowhere.
    Vec3 position{0};

    static HitBufferEntry of(const SceneRun& run, const Event& damage);
};

/// One of an actor's ring buffers at a moment.
struct RingBufferState {
    enum class Fate : std::uint8_t { Waiting, Sent, Lost };

    struct Write {
        EventId event{}; ///< A shot or a damage.
        std::size_t slot = 0;
        Fate fate{};
    };

    NameId weapon{}; ///< For the projectile buffer: that of the last hitscan.
    std::size_t room = 0;
    /// Oldest first: what its slots hold, after what was overwritten unsent for the latest snapshot.
    std::vector<Write> writes;

    /// The scene must have a network.
    static RingBufferState of(const SceneRun& run, NameId actor, RingBuffer buffer, double time);
};

/// What a shot or a damage wrote, in a line.
std::string writeText(const SceneRun& run, const Event& event);

} // namespace sightline
