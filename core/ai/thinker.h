#pragma once

#include "core/ai/actions/machine_action.h"
#include "core/model/guards/guard.h"

namespace sightline {

/// A machine with its names turned into indices and its guards compiled, for one character's variables.
struct CompiledMachine {
    struct Rule {
        std::size_t to = 0;
        NameId when{};
        Guard guard;
    };
    struct Node {
        NameId name{};
        Behavior behavior{};
        std::vector<Rule> rules;   ///< Those from any state, and then its own.
        std::size_t firstRule = 0; ///< Past those from any state, if it cannot be interrupted.
    };

    /// The machine must be free of errors.
    CompiledMachine(const Machine& machine, const Character& character, EventStream& events);

    std::vector<Node> states;
    std::size_t initial = 0;
    bool usesCorpses = false;
};

/// Gives `random` its number in each tick.
inline RandomStream guardDiceOf(std::int64_t seed, std::string_view actor) {
    return {seed, actor, "random"};
}

/// Runs a CompiledMachine for one actor: each tick it senses, takes at most one transition, and decides what to do.
class Thinker {
public:
    Thinker(SimulationState& sim, std::size_t self, std::shared_ptr<const CompiledMachine> machine, std::int64_t seed);

    void hear(const SimulationState& sim, const Noise& noise, double time) {
        m_hasHeard = true;
        m_perception.hear(sim, noise, time);
    }
    /// Senses, and takes at most one transition. The action that it leaves gives the commands that stop it.
    void think(SimulationState& sim, Navigator& navigator, double time, std::vector<Command>& commands);
    /// Has its state's action give its commands for this tick.
    void decide(const SimulationState& sim, Navigator& navigator, double time, std::vector<Command>& commands);

    [[nodiscard]] std::size_t actor() const { return m_self; }
    [[nodiscard]] const Perception& perception() const { return m_perception; }
    [[nodiscard]] NameId state() const { return m_machine->states[m_state].name; }

private:
    ActionContext contextAt(const SimulationState& sim, Navigator& navigator, double time,
                            std::vector<Command>& commands) {
        return {sim, navigator, m_self, m_perception, m_memory, time, m_actionStart, m_enteredBy, commands};
    }
    [[nodiscard]] double startOfNextAction(double time, double tickLength) const;
    Senses sense(SimulationState& sim, double time);
    EventId recordIfChanged(SimulationState& sim, const Senses& senses, std::size_t decidingRule, double time);

    std::size_t m_self;
    std::shared_ptr<const CompiledMachine> m_machine;
    std::size_t m_state;
    double m_enteredAt = 0;
    double m_actionStart = 0;
    EventId m_enteredBy = EventId::None;
    bool m_hasHeard = false;
    Perception m_perception;
    std::unique_ptr<MachineAction> m_action;
    ActionMemory m_memory;
    RandomStream m_painDice;
    RandomStream m_guardDice;
    std::vector<double> m_termValues;
    /// Its senses and its target as last recorded, without those that other records give.
    std::optional<std::pair<Senses, std::optional<std::size_t>>> m_recorded;
};

} // namespace sightline
