#pragma once

#include "core/edit/thing_edits.h"
#include "core/model/document.h"
#include "core/model/things/transitions.h"

namespace sightline {

/// The states, transitions and watches that have one.
std::vector<Path> breakpointsOf(const Machine& machine, const Path& path);
/// Without the breakpoints and watches, which change no run.
Document withoutDebugging(Document document);
/// With a transition tried so many places later, or as many as there are.
AddedThings withTransitionMoved(Document document, const Path& transition, int places);

/// Whether any of its states patrols.
bool patrols(const Machine& machine);

/// With the actor's machine starting in a state that patrols. An actor that has no machine gets one.
Document withActorPatrolling(Document document, const std::string& scene, const std::string& actor);

} // namespace sightline
