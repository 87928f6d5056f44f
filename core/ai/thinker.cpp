#include "core/ai/thinker.h"

#include "core/ai/healing.h"
#include "core/ai/surroundings.h"

#include <ranges>

namespace sightline {
namespace {

ThinkEvent::Standing standingOf(const ActiveState& state, double time) {
    const MachineAction::Progress progress = state.progress();
    return {state.enteredAt(), progress.arrived, progress.noPath, progress.doneAt <= time + tolerance};
}

} // namespace

Thinker::Thinker(const Shared& shared, std::size_t self, std::shared_ptr<const CompiledMachine> machine)
    : m_shared(shared), m_self(self), m_machine(std::move(machine)),
      m_perception(self, m_machine->uses(Sense::Visibility)),
      m_variables(shared.sim, self, *m_machine, shared.blackboard),
      m_memory(*shared.sim.actors[self].character, shared.sim.seed, shared.sim.scene.actors[self].name),
      m_painDice(shared.sim.seed, shared.sim.scene.actors[self].name, "pain"),
      m_guardDice(guardDiceOf(shared.sim.seed, shared.sim.scene.actors[self].name)) {}

void Thinker::start() {
    Senses senses = senseBody(0);
    senses[Sense::Random] = RandomStream{m_shared.sim.seed, m_shared.sim.scene.actors[m_self].name, "start"}.unit();
    senseSurroundings(senses, m_machine->senses, m_shared.sim, m_self, m_perception, 0);
    enter(m_machine->chart.innermostOf(StateChart::root), senses, 0, 0, EventId::None);
    m_hasStarted = true;
}

void Thinker::restart(double time, EventId cause) {
    SimulationState& sim = m_shared.sim;
    const StateChart& chart = m_machine->chart;
    const std::size_t first = chart.innermostOf(StateChart::root);
    const EventId change = sim.events.add(time, cause,
                                          StateEvent{sim.actors[m_self].name, state(), m_machine->states[first].name,
                                                     sim.events.name("respawn"), 0, true});
    Senses senses = senseBody(time);
    for (ActiveState& left : m_active | std::views::reverse) {
        left.end(contextAt(time));
        assign(chart[left.index()].exit, left, senses, time, change);
    }
    m_active.clear();
    m_leftIn.clear();
    m_recorded.reset();
    m_perception = Perception{m_self, m_machine->uses(Sense::Visibility)};
    enter(first, senses, time, time, change);
}

void Thinker::hear(const Noise& noise, double time) {
    const SimulationState& sim = m_shared.sim;
    m_hasHeard = true;
    m_isCalled = m_isCalled ||
                 (noise.kind == NoiseEvent::Kind::Call && !sim.actors[m_self].isEnemyOf(sim.actors[*noise.source]));
    m_perception.hear(sim, noise, time);
}

void Thinker::think(double time) {
    Senses senses = sense(time);
    for (const ActiveState& state : m_active)
        assign(m_machine->chart[state.index()].during, state, senses, time, EventId::None);

    const StateChart::Trial& trial = m_machine->states[m_active.back().index()].trial;
    const std::span<const double> variables = m_variables.seen();
    const ActiveState* sensed = nullptr;
    std::size_t place = trial.first;
    for (; place < trial.edges.size(); ++place) {
        if (const ActiveState& owner = ownerOf(trial.edges[place]); std::exchange(sensed, &owner) != &owner)
            standingOf(owner, time).putInto(senses, time);
        if (m_machine->rules[trial.edges[place]].guard.holds(senses, m_termValues, variables))
            break;
    }
    if (sensed != &m_active.back())
        standingOf(m_active.back(), time).putInto(senses, time);
    const EventId thought = recordIfChanged(senses, place, time);
    if (place < trial.edges.size())
        take(place, senses, time, thought);
}

void Thinker::decide(double time) {
    const ActionContext context = contextAt(time);
    // The hands go last, so that they have the last word on where it looks.
    for (const bool ofHands : {false, true})
        for (ActiveState& state : m_active)
            state.decide(ofHands, context);
    if (const auto look = std::exchange(m_look, std::nullopt))
        context.give(order::Turn{*look});
}

ActionContext Thinker::contextAt(double time) {
    return {m_shared.sim, m_shared.navigator, m_shared.blackboard,
            m_self,       m_perception,       m_memory,
            m_look,       m_shared.commands,  time};
}

Senses Thinker::senseBody(double time) const {
    const ActorState& self = m_shared.sim.actors[m_self];
    Senses senses;
    senses[Sense::Dt] = 1 / m_shared.sim.scene.tickRate;
    senses[Sense::Health] = self.vitals.health;
    senses[Sense::MaxHealth] = self.character->health;
    senses[Sense::Armor] = self.vitals.armor;
    senses[Sense::MeleeRange] = self.character->meleeRange;
    senses[Sense::Distance] = senses[Sense::Unseen] = infinity;
    senses.setFlag(Sense::HasObjective, m_shared.sim.scene.isControlMatch());
    senses.setFlag(Sense::Blinded, self.isBlindAt(time));
    if (const CarriedWeapon* firearm = self.firearm()) {
        const auto reserve = firearm->cycle.reserveAt(time);
        senses[Sense::Ammo] = firearm->cycle.roundsAt(time);
        senses[Sense::Reserve] = reserve ? *reserve : infinity;
        senses.setFlag(Sense::Reloading, firearm->cycle.isReloadingAt(time));
    }
    return senses;
}

Senses Thinker::sense(double time) {
    SimulationState& sim = m_shared.sim;
    m_perception.update(sim, time);
    ActorState& self = sim.actors[m_self];
    Senses senses = senseBody(time);
    if (const auto target = m_perception.target()) {
        senses[Sense::Distance] = glm::distance(self.position, sim.actors[*target].position);
        senses[Sense::Unseen] = time - m_perception.lastSeenTime();
        senses[Sense::Visibility] = m_perception.visibility();
        senses.setFlag(Sense::HasTarget, true);
        senses.setFlag(Sense::SeesTarget, m_perception.visiblePoint().has_value());
    }
    senses[Sense::Random] = m_guardDice.unit();
    senses.setFlag(Sense::Heard, std::exchange(m_hasHeard, false));
    senses.setFlag(Sense::Called, std::exchange(m_isCalled, false));
    senses.setFlag(Sense::Raised, std::exchange(self.isRaised, false));
    senses.setFlag(Sense::CorpseNear, (m_machine->uses(Sense::CorpseNear) || sim.events.wants<ThinkEvent>()) &&
                                          !bodiesInReach(sim, self).empty());
    if (m_machine->sensesOnDemand)
        senseSurroundings(senses, m_machine->senses, sim, m_self, m_perception, time);
    for (const ActorState::Wound& wound : std::exchange(self.wounds, {})) {
        senses[Sense::Hurt] += wound.amount;
        if (m_painDice.unit() < self.character->painChance)
            senses.setFlag(Sense::Pained, true);
    }
    return senses;
}

const ActiveState& Thinker::ownerOf(std::size_t transition) const {
    if (m_active.size() == 1)
        return m_active.front();
    const std::size_t owner = m_machine->chart.transitions()[transition].owner;
    return owner == StateChart::root ? m_active.back() : m_active[m_machine->chart[owner].depth()];
}

void Thinker::assign(StateChart::Steps steps, const ActiveState& owner, Senses& senses, double time, EventId cause) {
    if (steps.begin == steps.end)
        return;
    standingOf(owner, time).putInto(senses, time);
    m_variables.assign(m_shared.sim, steps, senses, time, m_hasStarted, cause);
}

void Thinker::take(std::size_t placeInTrial, Senses& senses, double time, EventId thought) {
    SimulationState& sim = m_shared.sim;
    const StateChart& chart = m_machine->chart;
    const std::size_t from = m_active.back().index();
    const std::size_t transition = m_machine->states[from].trial.edges[placeInTrial];
    const CompiledMachine::Rule& rule = m_machine->rules[transition];
    const std::span<ActiveState> left = std::span{m_active.data(), m_active.size()}.subspan(rule.kept);
    for (const ActiveState& state : left)
        if (chart[state.index()].state.history)
            m_leftIn[state.index()] = from;
    const std::size_t to = innermostOnEntering(*chart.transitions()[transition].target);
    const EventId change = sim.events.add(time, thought,
                                          StateEvent{sim.actors[m_self].name, m_machine->states[from].name,
                                                     m_machine->states[to].name, rule.when, placeInTrial});

    const double actionStart = ownerOf(transition).startOfNext(time, senses[Sense::Dt]);
    for (ActiveState& state : left | std::views::reverse) {
        state.end(contextAt(time));
        assign(chart[state.index()].exit, state, senses, time, change);
    }
    assign(chart.transitions()[transition].set, ownerOf(transition), senses, time, change);
    while (m_active.size() > rule.kept)
        m_active.pop_back();
    enter(to, senses, time, actionStart, change);
    m_recorded.reset();
}

std::size_t Thinker::innermostOnEntering(std::size_t state) const {
    for (; m_machine->states[state].initial; state = *m_machine->states[state].initial)
        if (const auto resumed = m_leftIn.find(state); resumed != m_leftIn.end())
            return resumed->second;
    return state;
}

void Thinker::enter(std::size_t innermost, Senses& senses, double time, double actionStart, EventId cause) {
    const StateChart& chart = m_machine->chart;
    for (const std::size_t state : std::span{chart[innermost].chain}.subspan(m_active.size())) {
        m_active.emplace_back(state, chart[state].state, time, actionStart, cause);
        assign(chart[state].enter, m_active.back(), senses, time, cause);
    }
    Limbs taken = Limbs::None;
    for (std::size_t depth = m_active.size(); depth-- > 0;)
        taken = m_active[depth].takeLimbs(taken, contextAt(time));
}

EventId Thinker::recordIfChanged(const Senses& senses, std::size_t placeInTrial, double time) {
    SimulationState& sim = m_shared.sim;
    if (!sim.events.wants<ThinkEvent>())
        return EventId::None;
    const CompiledMachine::Node& node = m_machine->states[m_active.back().index()];
    Recorded lasting{senses, m_perception.target()};
    for (const Sense given : {Sense::Time, Sense::Unseen, Sense::Distance, Sense::Heard, Sense::Random})
        lasting.senses[given] = 0;
    for (std::size_t depth = 0; depth + 1 < m_active.size(); ++depth)
        lasting.outer.push_back(standingOf(m_active[depth], time));
    if (m_recorded == lasting && placeInTrial == node.trial.edges.size())
        return EventId::None;

    ThinkEvent thought{sim.actors[m_self].name, node.name,          sim.nameOf(lasting.target), senses, {},
                       lasting.outer,           m_machine->unsensed};
    m_recorded = std::move(lasting);
    for (std::size_t place = node.trial.first; place <= placeInTrial && place < node.trial.edges.size(); ++place) {
        const CompiledMachine::Rule& rule = m_machine->rules[node.trial.edges[place]];
        thought.tried.push_back({rule.to, rule.when, place == placeInTrial});
    }
    thought.tried.shrink_to_fit();
    return sim.events.add(time, m_perception.lastLook(), std::move(thought));
}

} // namespace sightline
