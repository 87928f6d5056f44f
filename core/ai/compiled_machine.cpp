#include "core/ai/compiled_machine.h"

#include "core/model/guards/variables.h"

namespace sightline {

CompiledMachine::CompiledMachine(const Machine& machine, const Character& character, EventStream& events)
    : chart(machine), variables(variablesOf(chart, character.variables)) {
    const auto noteSensesOf = [&](const Guard& guard) {
        for (const Guard::Term& term : guard.terms)
            if (term.op == Guard::Op::Sense)
                senses.set(static_cast<std::size_t>(term.sense));
    };
    for (const StateChart::Edge& edge : chart.transitions()) {
        rules.push_back({events.name(edge.transition.to), events.name(edge.transition.when),
                         *guardOf(chart, rules.size(), variables), chart.statesKeptBy(edge)});
        noteSensesOf(rules.back().guard);
    }
    for (const StateChart::Step& step : chart.assignments()) {
        Guard& value = assignments.emplace_back(*parseAssignment(step.text, variables)).value;
        value.luck = rules.size() + assignments.size();
        noteSensesOf(value);
    }
    for (const Watch& watch : machine.watches)
        if (const auto guard = parseGuard(watch.expression, variables); guard && events.wants<ThinkEvent>())
            noteSensesOf(*guard);
    for (std::size_t index = 0; const StateChart::Node& node : chart.states()) {
        states.push_back({events.name(node.name), chart.initialOf(index),
                          node.state.states.empty() ? chart.trialIn(index) : StateChart::Trial{}});
        ++index;
    }
    for (std::size_t sense = 0; sense < senses.size(); ++sense) {
        const bool isOnDemand = isSensedOnDemand(static_cast<Sense>(sense));
        unsensed[sense] = isOnDemand && !senses[sense];
        sensesOnDemand = sensesOnDemand || (isOnDemand && senses[sense]);
    }
}

Result<Guard> guardOf(const StateChart& chart, std::size_t transition, const Named<double>& variables) {
    auto guard = parseGuard(chart.transitions()[transition].transition.when, variables);
    if (guard)
        guard->luck = transition + 1;
    return guard;
}

} // namespace sightline
