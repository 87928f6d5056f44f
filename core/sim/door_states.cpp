#include "core/sim/door_states.h"

namespace sightline {

namespace {

constexpr double staysOpenFor = 3;

} // namespace

DoorStates::DoorStates(const WorldState& level) : m_shut(level) {
    for (Door& door : doorsOf(level))
        m_states.push_back({std::move(door)});
}

double DoorStates::openingTime(std::size_t object, double time) {
    State& state = *std::ranges::find_if(
        m_states, [&](const State& each) { return std::ranges::count(each.door.objects, object) > 0; });
    state.opensAt = state.opensAt.value_or(time + state.door.seconds);
    state.shutsAt = std::max(state.shutsAt, std::max(*state.opensAt, time) + staysOpenFor);
    return *state.opensAt;
}

void DoorStates::update(SimulationState& sim, double time) {
    for (State& state : m_states) {
        if (!state.isOpen && state.opensAt.value_or(infinity) <= time + tolerance)
            setOpen(sim, state, true, *state.opensAt);
        if (state.isOpen && isAnyoneIn(sim, state.door))
            state.shutsAt = std::max(state.shutsAt, time + staysOpenFor);
        if (state.isOpen && state.shutsAt <= time + tolerance) {
            setOpen(sim, state, false, time);
            state.opensAt.reset();
        }
    }
}

void DoorStates::setOpen(SimulationState& sim, State& state, bool isOpen, double time) {
    state.isOpen = isOpen;
    for (const std::size_t object : state.door.objects) {
        sim.level.setOpen(object, isOpen);
        sim.events.add(time, EventId::None,
                       DoorEvent{sim.nameOfObject(object), static_cast<std::uint32_t>(object), isOpen});
    }
}

bool DoorStates::isAnyoneIn(const SimulationState& sim, const Door& door) const {
    bool isIn = false;
    sim.actorIndex.within(door.bounds, [&](std::size_t index) {
        const ActorState& actor = sim.actors[index];
        if (isIn || !actor.isAlive() || !door.bounds.grown(actor.reach()).contains(actor.position))
            return;
        const Agent agent = actor.agent(sim.scene.gravity);
        isIn = DoorShape{m_shut, door, agent}.bars(actor.position, agent.radius - 1e-3);
    });
    return isIn;
}

} // namespace sightline
