#include "core/base/text.h"
#include "core/model/guards/guard.h"
#include "core/model/things/transitions.h"
#include "core/model/validate/thing_rules.h"

#include <fmt/format.h>

namespace sightline {
namespace {

bool isAlwaysTrue(const Transition& transition, const Named<double>& variables) {
    const auto guard = parseGuard(transition.when, variables);
    std::vector<double> values;
    return guard && (guard->terms.empty() || guard->constancy().back()) && guard->holds({}, values);
}

/// Those that can be taken: up to the first that is always true.
std::span<const Transition> openOnes(std::span<const Transition> transitions, const Named<double>& variables) {
    const auto last =
        std::ranges::find_if(transitions, [&](const Transition& each) { return isAlwaysTrue(each, variables); });
    return {transitions.begin(), last == transitions.end() ? last : last + 1};
}

std::vector<bool> reachedStates(const Machine& machine, const Named<double>& variables) {
    std::vector<bool> reached(machine.states.size());
    std::vector<std::size_t> waiting;
    const auto enter = [&](std::optional<std::size_t> state) {
        if (state && !reached[*state]) {
            reached[*state] = true;
            waiting.push_back(*state);
        }
    };
    const auto fromAny = openOnes(machine.any, variables);
    for (enter(machine.initialIndex()); !waiting.empty();) {
        const State& state = machine.states[waiting.back()].value;
        waiting.pop_back();
        for (const auto& transitions :
             {fromAny.first(state.interruptible ? fromAny.size() : 0), openOnes(state.transitions, variables)})
            for (const Transition& transition : transitions)
                enter(machine.states.indexOf(transition.to));
    }
    return reached;
}

/// Warns of the states that nothing reaches, and of the transitions that an earlier one always beats.
void warnOfDeadEnds(const Machine& machine, const Path& path, const Named<double>& variables,
                    ProblemCollector& problems) {
    const auto warnOfHidden = [&](std::span<const Transition> transitions, const Path& list, const Transition* winner) {
        for (std::size_t index = 0; index < transitions.size(); ++index) {
            if (winner)
                problems.warn(
                    list / index,
                    fmt::format("it is never taken, because the transition to {} comes first and is always true",
                                quote(winner->to)));
            else if (isAlwaysTrue(transitions[index], variables))
                winner = &transitions[index];
        }
        return winner;
    };
    const Transition* fromAny = warnOfHidden(machine.any, path / "any", nullptr);
    const std::vector<bool> reached = machine.states.empty() ? std::vector<bool>{} : reachedStates(machine, variables);
    for (std::size_t index = 0; const auto& [name, state] : machine.states) {
        if (!reached[index++])
            problems.warn(path / "states" / name, "no transition that can be taken leads to " + quote(name));
        warnOfHidden(state.transitions, path / "states" / name / "transitions",
                     state.interruptible ? fromAny : nullptr);
    }
}

} // namespace

void addMachineProblems(const Document& document, const Path& path, ProblemCollector& problems) {
    const Machine& machine = document.machines.at(path.name());
    if (machine.states.empty())
        problems.error(path / "states", "a machine needs at least one state");
    const Named<double> variables = document.allVariables();
    forEachTransition(machine, path, [&](const Path& at, const Transition& transition) {
        const auto guard = parseGuard(transition.when, variables);
        if (!guard)
            problems.error(at / "when", guard.error().cause);
    });
    for (std::size_t index = 0; index < machine.watches.size(); ++index)
        if (const auto guard = parseGuard(machine.watches[index].expression, variables); !guard)
            problems.warn(path / "watches" / index / "expression", guard.error().cause);
    warnOfDeadEnds(machine, path, variables, problems);
}

} // namespace sightline
