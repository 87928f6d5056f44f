#pragma once

#include "core/combat/fighter.h"
#include "core/trace/recorder.h"

#include <map>

namespace sightline {

/// How many writes one snapshot carries.
inline int roomIn(const Network& network, RingBuffer buffer) {
    return buffer == RingBuffer::Hit ? network.hitBuffer : network.projectileBuffer;
}

/// What a networked game would make of a scene: where the others seemed to stand, when a hit is confirmed, and what
/// the ring buffers lose.
class Netcode {
public:
    /// The scene must have a network, and outlive it.
    explicit Netcode(const Scene& scene);

    /// Notes where all stand in this tick.
    void remember(std::span<const Fighter> fighters, double time);
    /// Where a fighter stood in the last tick up to `time`, or before the first in that.
    [[nodiscard]] Footing footingOf(std::size_t fighter, double time) const;

    /// How long ago the others were where a fighter sees them.
    [[nodiscard]] double ageOfView(const Fighter& viewer) const { return m_network->ageOfView(viewer.actor->latency); }
    /// How far the server winds the others back for a fighter's shots.
    [[nodiscard]] double rewindFor(const Fighter& shooter) const {
        return m_network->rewindFor(shooter.actor->latency);
    }

    void write(RingBuffer buffer, NameId actor, NameId weapon, double time);
    /// Records, ahead of time, when a damage event's marker will reach the shooter.
    void confirm(Recorder& recorder, const Fighter& shooter, EventId damage) const;
    /// Empties the buffers of each snapshot up to `time`, and records what they lost.
    void sendSnapshots(Recorder& recorder, double time);

private:
    struct Tick {
        double time = 0;
        std::vector<Footing> footings;
    };
    struct Slot {
        double snapshot = 0;
        RingBuffer buffer{};
        NameId actor{};
        NameId weapon{};

        auto operator<=>(const Slot&) const = default;
    };

    [[nodiscard]] double nextSnapshot(double time) const { return m_network->nextSnapshot(time, m_scene->tickRate); }

    const Scene* m_scene;
    const Network* m_network;
    double m_memory = 0; ///< The seconds that anyone may look back.
    std::deque<Tick> m_ticks;
    std::map<Slot, int> m_writes;
};

} // namespace sightline
