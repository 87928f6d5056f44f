#include "core/ai/thinker_memory.h"

#include "core/model/guards/variables.h"

namespace sightline {

ThinkerMemory::ThinkerMemory(SimulationState& sim, std::size_t self, const CompiledMachine& machine,
                             Blackboard& blackboard)
    : m_actor(sim.actors[self].name), m_machine(&machine) {
    const bool isRecorded = sim.events.wants<AssignEvent>() && !machine.assignments.empty();
    for (const auto& [name, value] : machine.variables) {
        const std::string store = storeOf(sim.scene.actors[self], name);
        m_slots.push_back({isRecorded ? sim.events.name(name) : NameId::None,
                           isRecorded ? sim.events.name(store) : NameId::None,
                           name.starts_with(teamPrefix) ? &blackboard.teamVariable(store) : nullptr});
        m_values.push_back(value);
    }
}

void ThinkerMemory::assign(SimulationState& sim, StateChart::Steps steps, const Senses& senses, double time,
                           bool hasStarted, EventId cause) {
    for (std::size_t step = steps.begin; step < steps.end; ++step) {
        const auto& [variable, expression] = m_machine->assignments[step];
        if (expression.terms.empty())
            continue;
        load(&Blackboard::TeamVariable::written);
        expression.holds(senses, m_terms, m_values);
        // What is not a number is false in a guard, and would never leave a variable again.
        const double value = std::isnan(m_terms.back()) ? 0 : m_terms.back();
        const Slot& slot = m_slots[variable];
        if (slot.shared)
            slot.shared->written = value;
        if (std::exchange(m_values[variable], value) != value)
            sim.events.add(time, cause,
                           AssignEvent{m_actor, slot.name, slot.store, static_cast<std::uint32_t>(step), value,
                                       slot.shared && hasStarted});
    }
}

bool ThinkerMemory::set(std::string_view name, double value) {
    const auto variable = m_machine->variables.indexOf(name);
    if (variable)
        (m_slots[*variable].shared ? m_slots[*variable].shared->written : m_values[*variable]) = value;
    return variable.has_value();
}

std::span<const double> ThinkerMemory::seen() {
    load(&Blackboard::TeamVariable::seen);
    return m_values;
}

Named<double> ThinkerMemory::written() const {
    Named<double> variables = m_machine->variables;
    for (std::size_t index = 0; index < m_slots.size(); ++index)
        variables.edit(index).value = m_slots[index].shared ? m_slots[index].shared->written : m_values[index];
    return variables;
}

void ThinkerMemory::load(double Blackboard::TeamVariable::*value) {
    for (std::size_t index = 0; index < m_slots.size(); ++index)
        if (m_slots[index].shared)
            m_values[index] = m_slots[index].shared->*value;
}

} // namespace sightline
