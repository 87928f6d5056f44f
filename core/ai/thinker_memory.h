#pragma once

#include "core/ai/blackboard.h"
#include "core/ai/compiled_machine.h"
#include "core/combat/simulation_state.h"

namespace sightline {

/// One thinker's variables, and its view of its team's.
class ThinkerMemory {
public:
    ThinkerMemory(SimulationState& sim, std::size_t self, const CompiledMachine& machine, Blackboard& blackboard);

    /// Runs assignments. Once the run `hasStarted`, guards see what they write for the team only in the next tick.
    void assign(SimulationState& sim, StateChart::Steps steps, const Senses& senses, double time, bool hasStarted,
                EventId cause);
    /// Returns false if the machine has no such variable.
    bool set(std::string_view name, double value);
    /// Returns the values that guards read.
    std::span<const double> seen();
    /// Returns the values as last written.
    [[nodiscard]] Named<double> written() const;

private:
    struct Slot {
        NameId name{};
        NameId store{};
        Blackboard::TeamVariable* shared = nullptr;
    };

    void load(double Blackboard::TeamVariable::*value);

    NameId m_actor;
    const CompiledMachine* m_machine;
    std::vector<Slot> m_slots;
    std::vector<double> m_values;
    std::vector<double> m_terms;
};

} // namespace sightline
