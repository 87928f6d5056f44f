#pragma once

#include "core/ai/active_state.h"
#include "core/ai/thinker_memory.h"

namespace sightline {

/// Runs a CompiledMachine for one actor: each tick it senses, takes at most one transition, and decides what to do.
class Thinker {
public:
    /// What the thinkers of one run work with. Their commands wait in `commands`.
    struct Shared {
        SimulationState& sim;
        Navigator& navigator;
        Blackboard& blackboard;
        std::vector<Command>& commands;
    };

    Thinker(const Shared& shared, std::size_t self, std::shared_ptr<const CompiledMachine> machine);
    Thinker(Thinker&&) = default;

    /// Enters the initial states. It is called once, before the first tick.
    void start();
    /// Forgets its target and enters the initial states again, for an actor that has respawned. It keeps its variables.
    void restart(double time, EventId cause);
    void hear(const Noise& noise, double time);
    /// Senses, runs `during`, and takes at most one transition. The actions that it leaves give the commands that stop
    /// them.
    void think(double time);
    /// Has the actions of its states give their commands for this tick.
    void decide(double time);

    [[nodiscard]] std::size_t actor() const { return m_self; }
    [[nodiscard]] const Perception& perception() const { return m_perception; }
    /// It is the innermost.
    [[nodiscard]] NameId state() const {
        return m_machine
            ->states[m_active.empty() ? m_machine->chart.innermostOf(StateChart::root) : m_active.back().index()]
            .name;
    }
    [[nodiscard]] bool hasNoPath() const {
        return std::ranges::any_of(m_active, [](const ActiveState& state) { return state.progress().noPath; });
    }
    [[nodiscard]] Named<double> variables() const { return m_variables.written(); }
    bool setVariable(std::string_view name, double value) { return m_variables.set(name, value); }

private:
    /// What is last recorded of its senses, without those that other records give.
    struct Recorded {
        Senses senses;
        std::optional<std::size_t> target;
        std::vector<ThinkEvent::Standing> outer;

        bool operator==(const Recorded&) const = default;
    };

    [[nodiscard]] ActionContext contextAt(double time);
    [[nodiscard]] Senses senseBody(double time) const;
    Senses sense(double time);
    /// The owner of a transition from any state counts as the innermost.
    [[nodiscard]] const ActiveState& ownerOf(std::size_t transition) const;
    void assign(StateChart::Steps steps, const ActiveState& owner, Senses& senses, double time, EventId cause);
    void take(std::size_t placeInTrial, Senses& senses, double time, EventId thought);
    /// Returns the innermost state that entering one leads to.
    [[nodiscard]] std::size_t innermostOnEntering(std::size_t state) const;
    void enter(std::size_t innermost, Senses& senses, double time, double actionStart, EventId cause);
    EventId recordIfChanged(const Senses& senses, std::size_t placeInTrial, double time);

    Shared m_shared;
    std::size_t m_self;
    std::shared_ptr<const CompiledMachine> m_machine;
    boost::container::small_vector<ActiveState, 1> m_active; ///< From the outside in.
    std::map<std::size_t, std::size_t> m_leftIn; ///< For a state with history, the innermost that it was left in.
    bool m_hasStarted = false;
    bool m_hasHeard = false;
    bool m_isCalled = false;
    Perception m_perception;
    ThinkerMemory m_variables;
    ActionMemory m_memory;
    std::optional<Vec2> m_look; ///< Where its actions want to look in this tick.
    RandomStream m_painDice;
    RandomStream m_guardDice;
    std::vector<double> m_termValues;
    std::optional<Recorded> m_recorded;
};

} // namespace sightline
