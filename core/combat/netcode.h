#pragma once

#include "core/combat/actor_state.h"
#include "core/trace/event_stream.h"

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
    void remember(std::span<const ActorState> actors, double time);
    /// Where an actor stood in the last tick up to `time`, or before the first in that.
    [[nodiscard]] ActorPlacement placementOf(std::size_t actor, double time) const;

    /// How long ago the others were where an actor sees them.
    [[nodiscard]] double ageOfView(const ActorState& viewer) const {
        return m_network->ageOfView(viewer.definition->latency);
    }
    /// How far the server winds the others back for an actor's shots.
    [[nodiscard]] double rewindFor(const ActorState& shooter) const {
        return m_network->rewindFor(shooter.definition->latency);
    }

    void write(RingBuffer buffer, NameId actor, NameId weapon, double time);
    /// Returns when the marker of a hit at `time` reaches the shooter.
    [[nodiscard]] double confirmTime(const ActorState& shooter, double time) const {
        return nextSnapshot(time) + shooter.definition->latency;
    }
    /// Empties the buffers of each snapshot up to `time`, and records what they lost.
    void sendSnapshots(EventStream& events, double time);

private:
    struct Tick {
        double time = 0;
        std::vector<ActorPlacement> placements;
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
