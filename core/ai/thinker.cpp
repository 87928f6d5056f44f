#include "core/ai/thinker.h"

#include "core/ai/healing.h"

namespace sightline {

CompiledMachine::CompiledMachine(const Machine& machine, const Character& character, EventStream& events)
    : initial(machine.initialIndex()) {
    const auto compile = [&](const std::vector<Transition>& transitions, std::vector<Rule> rules) {
        for (const Transition& transition : transitions) {
            rules.push_back({machine.states.indexOf(transition.to).value_or(0), events.name(transition.when),
                             *parseGuard(transition.when, character.variables)});
            usesCorpses = usesCorpses || rules.back().guard.uses(Sense::CorpseNear);
        }
        return rules;
    };
    const std::vector<Rule> fromAny = compile(machine.any, {});
    for (const auto& [name, state] : machine.states)
        states.push_back({events.name(name), state.behavior, compile(state.transitions, fromAny),
                          state.interruptible ? 0 : fromAny.size()});
}

Thinker::Thinker(SimulationState& sim, std::size_t self, std::shared_ptr<const CompiledMachine> machine,
                 std::int64_t seed)
    : m_self(self), m_machine(std::move(machine)), m_state(m_machine->initial), m_perception(self),
      m_action(MachineAction::make(m_machine->states[m_state].behavior)),
      m_memory{{seed, sim.scene.actors[self].name, "melee"}}, m_painDice(seed, sim.scene.actors[self].name, "pain"),
      m_guardDice(guardDiceOf(seed, sim.scene.actors[self].name)) {}

void Thinker::think(SimulationState& sim, Navigator& navigator, double time, std::vector<Command>& commands) {
    const Senses senses = sense(sim, time);
    const CompiledMachine::Node& from = m_machine->states[m_state];
    std::size_t index = from.firstRule;
    while (index < from.rules.size() && !from.rules[index].guard.holds(senses, m_termValues))
        ++index;
    const EventId thought = recordIfChanged(sim, senses, index, time);
    if (index == from.rules.size())
        return;

    const CompiledMachine::Rule& rule = from.rules[index];
    const CompiledMachine::Node& to = m_machine->states[rule.to];
    const EventId change =
        sim.events.add(time, thought, StateEvent{sim.actors[m_self].name, from.name, to.name, rule.when, index});
    m_action->end(contextAt(sim, navigator, time, commands));
    m_actionStart = startOfNextAction(time, 1 / sim.scene.tickRate);
    m_action = MachineAction::make(to.behavior);
    m_state = rule.to;
    m_enteredBy = change;
    m_enteredAt = time;
    m_recorded.reset();
}

void Thinker::decide(const SimulationState& sim, Navigator& navigator, double time, std::vector<Command>& commands) {
    if (sim.actors[m_self].isAlive() || m_action->isForTheDead())
        m_action->decide(contextAt(sim, navigator, time, commands));
}

/// An action starts when the one before it finished, so that no tick rate changes how often a thinker attacks. A state
/// that is left as soon as it can be passes that moment on.
double Thinker::startOfNextAction(double time, double tickLength) const {
    const double lastTick = time - tickLength - tolerance;
    if (const double doneAt = m_action->progress.doneAt; doneAt >= lastTick && doneAt <= time + tolerance)
        return std::min(doneAt, time);
    const bool passesOn =
        m_enteredAt >= lastTick && m_actionStart < m_enteredAt && m_actionStart >= lastTick - 2 * tickLength;
    return passesOn ? m_actionStart : time;
}

Senses Thinker::sense(SimulationState& sim, double time) {
    m_perception.update(sim, time);
    ActorState& self = sim.actors[m_self];
    const auto target = m_perception.target();
    Senses senses;
    senses[Sense::Time] = time - m_enteredAt;
    senses[Sense::Health] = self.vitals.health;
    senses[Sense::MaxHealth] = self.character->health;
    senses[Sense::Ammo] = self.firearm() ? self.firearm()->cycle.roundsAt(time) : 0;
    senses[Sense::Distance] = target ? glm::distance(self.position, sim.actors[*target].position) : infinity;
    senses[Sense::Unseen] = target ? time - m_perception.lastSeenTime() : infinity;
    senses[Sense::Random] = m_guardDice.unit();
    senses[Sense::MeleeRange] = self.character->meleeRange;
    senses.setFlag(Sense::HasTarget, target.has_value());
    senses.setFlag(Sense::SeesTarget, m_perception.visiblePoint().has_value());
    senses.setFlag(Sense::Heard, std::exchange(m_hasHeard, false));
    senses.setFlag(Sense::Raised, std::exchange(self.isRaised, false));
    senses.setFlag(Sense::CorpseNear,
                   (m_machine->usesCorpses || sim.events.wants<ThinkEvent>()) && !bodiesInReach(sim, self).empty());
    senses.setFlag(Sense::Blinded, self.isBlindAt(time));
    senses.setFlag(Sense::Arrived, m_action->progress.arrived);
    senses.setFlag(Sense::NoPath, m_action->progress.noPath);
    senses.setFlag(Sense::Done, m_action->progress.doneAt <= time + tolerance);
    for (const ActorState::Wound& wound : std::exchange(self.wounds, {})) {
        senses[Sense::Hurt] += wound.amount;
        if (m_painDice.unit() < self.character->painChance)
            senses.setFlag(Sense::Pained, true);
    }
    return senses;
}

EventId Thinker::recordIfChanged(SimulationState& sim, const Senses& senses, std::size_t decidingRule, double time) {
    const CompiledMachine::Node& node = m_machine->states[m_state];
    if (!sim.events.wants<ThinkEvent>())
        return EventId::None;
    std::pair lasting{senses, m_perception.target()};
    for (const Sense given : {Sense::Time, Sense::Unseen, Sense::Distance, Sense::Heard, Sense::Random})
        lasting.first[given] = 0;
    if (std::exchange(m_recorded, lasting) == lasting && decidingRule == node.rules.size())
        return EventId::None;

    ThinkEvent thought{sim.actors[m_self].name, node.name, sim.nameOf(m_perception.target()), senses};
    for (std::size_t index = node.firstRule; index <= decidingRule && index < node.rules.size(); ++index)
        thought.tried.push_back(
            {m_machine->states[node.rules[index].to].name, node.rules[index].when, index == decidingRule});
    thought.tried.shrink_to_fit();
    return sim.events.add(time, m_perception.lastLook(), std::move(thought));
}

} // namespace sightline
