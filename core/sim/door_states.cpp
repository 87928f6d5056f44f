#include "core/sim/door_states.h"

namespace sightline {

namespace {

constexpr double staysOpenFor = 3;

} // namespace

DoorStates::DoorStates(const Level& level) : m_shut(level) {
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

void DoorStates::update(Battlefield& field, double time) {
    for (State& state : m_states) {
        if (!state.isOpen && state.opensAt.value_or(infinity) <= time + tolerance)
            setOpen(field, state, true, *state.opensAt);
        if (state.isOpen && isAnyoneIn(field, state.door))
            state.shutsAt = std::max(state.shutsAt, time + staysOpenFor);
        if (state.isOpen && state.shutsAt <= time + tolerance) {
            setOpen(field, state, false, time);
            state.opensAt.reset();
        }
    }
}

void DoorStates::setOpen(Battlefield& field, State& state, bool isOpen, double time) {
    state.isOpen = isOpen;
    for (const std::size_t object : state.door.objects) {
        field.level.setOpen(object, isOpen);
        field.recorder.add(time, EventId::None,
                           DoorEvent{field.nameOfObject(object), static_cast<std::uint32_t>(object), isOpen});
    }
}

bool DoorStates::isAnyoneIn(const Battlefield& field, const Door& door) const {
    bool isIn = false;
    field.crowd.within(door.bounds, [&](std::size_t index) {
        const Fighter& fighter = field.fighters[index];
        if (isIn || !fighter.isAlive() || !door.bounds.grown(fighter.reach()).contains(fighter.position))
            return;
        const Agent agent = fighter.agent(field.scene.gravity);
        isIn = DoorShape{m_shut, door, agent}.bars(fighter.position, agent.radius - 1e-3);
    });
    return isIn;
}

} // namespace sightline
