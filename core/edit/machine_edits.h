#pragma once

#include "core/edit/thing_edits.h"
#include "core/model/document.h"

namespace sightline {

/// The states, transitions and watches that have one.
std::vector<Path> breakpointsOf(const Machine& machine, const Path& path);
/// Without the breakpoints and watches, which change no run. A watch stays if it names what is sensed only on demand.
Document withoutDebugging(Document document);
/// Returns the transitions of a state, or for a machine those from any state.
std::vector<Transition>& transitionsToEdit(Document& document, const Path& owner);
/// With a state inside another, or at the top of its machine if `parent` is that.
AddedThings withStateMoved(Document document, const Path& state, const Path& parent);
/// With a transition tried so many places later, or as many as there are.
AddedThings withTransitionMoved(Document document, const Path& transition, int places);

/// Whether any of its states patrols.
bool patrols(const Machine& machine);

/// With the actor's machine starting in a state that patrols. An actor that has no machine gets one.
Document withActorPatrolling(Document document, const std::string& scene, const std::string& actor);

} // namespace sightline
