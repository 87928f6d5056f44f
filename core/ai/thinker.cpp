#include "core/ai/thinker.h"

#include "core/ai/healing.h"

namespace sightline {

CompiledMachine::CompiledMachine(const Machine& machine, const Character& character, Recorder& recorder)
    : initial(machine.initialIndex()) {
    const auto compile = [&](const std::vector<Transition>& transitions, std::vector<Rule> rules) {
        for (const Transition& transition : transitions) {
            rules.push_back({machine.states.indexOf(transition.to).value_or(0), recorder.name(transition.when),
                             *parseGuard(transition.when, character.variables)});
            usesCorpses = usesCorpses || rules.back().guard.uses(Sense::CorpseNear);
        }
        return rules;
    };
    const std::vector<Rule> fromAny = compile(machine.any, {});
    for (const auto& [name, state] : machine.states)
        states.push_back({recorder.name(name), state.behavior, compile(state.transitions, fromAny),
                          state.interruptible ? 0 : fromAny.size()});
}

Thinker::Thinker(SimulationState& sim, std::size_t self, std::shared_ptr<const CompiledMachine> machine,
                 std::int64_t seed)
    : m_self(self), m_machine(std::move(machine)), m_state(m_machine->initial), m_perception(self),
      m_activity(sim, self, {seed, sim.scene.actors[self].name, "melee"}),
      m_painDice(seed, sim.scene.actors[self].name, "pain"),
      m_guardDice(guardDiceOf(seed, sim.scene.actors[self].name)) {
    m_activity.begin(sim, m_machine->states[m_state].behavior, 0, EventId::None);
}

void Thinker::think(SimulationState& sim, double time) {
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
        sim.recorder.add(time, thought, StateEvent{sim.actors[m_self].name, from.name, to.name, rule.when, index});
    m_state = rule.to;
    m_enteredAt = time;
    m_recorded.reset();
    m_activity.begin(sim, to.behavior, time, change);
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
                   (m_machine->usesCorpses || sim.recorder.isOn()) && !bodiesInReach(sim, self).empty());
    senses.setFlag(Sense::Blinded, self.isBlindAt(time));
    senses.setFlag(Sense::Arrived, m_activity.progress().arrived);
    senses.setFlag(Sense::NoPath, m_activity.progress().noPath);
    senses.setFlag(Sense::Done, m_activity.progress().done);
    for (const ActorState::Wound& wound : std::exchange(self.wounds, {})) {
        senses[Sense::Hurt] += wound.amount;
        if (m_painDice.unit() < self.character->painChance)
            senses.setFlag(Sense::Pained, true);
    }
    return senses;
}

EventId Thinker::recordIfChanged(SimulationState& sim, const Senses& senses, std::size_t decidingRule, double time) {
    const CompiledMachine::Node& node = m_machine->states[m_state];
    if (!sim.recorder.isOn())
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
    return sim.recorder.add(time, m_perception.lastLook(), std::move(thought));
}

} // namespace sightline
