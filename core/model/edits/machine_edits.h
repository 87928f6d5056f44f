#pragma once

#include "core/model/things.h"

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
const std::vector<Transition>& listHolding(const Machine& machine, const Path& transition);

/// The states, transitions and watches that have one.
std::vector<Path> breakpointsOf(const Machine& machine, const Path& path);
/// Without the breakpoints and watches, which change no run.
Document withoutDebugging(Document document);
/// With a transition tried so many places later, or as many as there are.
Added withTransitionMoved(Document document, const Path& transition, int places);

} // namespace sightline
