#include "core/combat/netcode.h"

namespace sightline {

Netcode::Netcode(const Scene& scene) : m_scene(&scene), m_network(&*scene.network) {
    for (const auto& [name, actor] : scene.actors)
        m_memory = std::max({m_memory, m_network->ageOfView(actor.latency), m_network->rewindFor(actor.latency)});
    m_memory += 1 / scene.tickRate; // A round flies through the whole of the tick before.
}

void Netcode::remember(std::span<const ActorState> actors, double time) {
    while (m_ticks.size() > 1 && m_ticks[1].time < time - m_memory)
        m_ticks.pop_front();
    Tick& tick = m_ticks.emplace_back(Tick{time, std::vector<ActorPlacement>(actors.size())});
    std::ranges::transform(actors, tick.placements.begin(), &ActorState::placement);
}

ActorPlacement Netcode::placementOf(std::size_t actor, double time) const {
    const auto after = std::ranges::upper_bound(m_ticks, time + tolerance, {}, &Tick::time);
    return (after == m_ticks.begin() ? after : std::prev(after))->placements[actor];
}

void Netcode::write(RingBuffer buffer, NameId actor, NameId weapon, double time) {
    ++m_writes[{nextSnapshot(time), buffer, actor, weapon}];
}

void Netcode::sendSnapshots(EventStream& events, double time) {
    for (auto sent = m_writes.begin(); sent != m_writes.end() && sent->first.snapshot <= time + tolerance;
         sent = m_writes.erase(sent)) {
        const auto& [slot, writes] = *sent;
        if (const int room = roomIn(*m_network, slot.buffer); writes > room)
            events.add(slot.snapshot, EventId::None, OverflowEvent{slot.actor, slot.buffer, writes - room});
    }
}

} // namespace sightline
