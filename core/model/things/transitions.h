#pragma once

#include "core/base/named.h"
#include "core/model/machine.h"
#include "core/model/path.h"

namespace sightline {

/// Calls `visit(path, transition)` for each transition of the machine at `path`.
void forEachTransition(const Machine& machine, const Path& path, auto visit) {
    for (std::size_t index = 0; index < machine.any.size(); ++index)
        visit(path / "any" / index, machine.any[index]);
    for (const auto& [name, state] : machine.states)
        for (std::size_t index = 0; index < state.transitions.size(); ++index)
            visit(path / "states" / name / "transitions" / index, state.transitions[index]);
}

/// The list that holds the transition at a path.
inline const std::vector<Transition>& listHolding(const Machine& machine, const Path& transition) {
    return transition.key(2) == "any" ? machine.any : machine.states.findOrDefault(transition.key(3)).transitions;
}

} // namespace sightline
