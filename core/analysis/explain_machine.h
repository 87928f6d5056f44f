#pragma once

#include "core/analysis/explanation.h"
#include "core/analysis/scene_run.h"

namespace sightline {

/// What a thinker knew at a time, with its clocks run on from its last recorded thought. None if it does not think.
std::optional<Senses> sensesAt(const Recording& recording, NameId actor, double time);

/// Where in the document the transition of a state event is.
Path transitionOf(const SceneRun& run, const StateEvent& change);

/// Why a state event happened.
Explanation explainChange(const SceneRun& run, const Event& change);
/// Why a thinker is in its state at a time, and what keeps it there.
Explanation explainState(const SceneRun& run, NameId actor, double time);
/// As explainState if the thinker is in `state`. Otherwise, the ways into that state and when it is next there.
Explanation explainOtherState(const SceneRun& run, NameId actor, const std::string& state, double time);
/// Why a transition of its machine is taken at a time, or why not.
Explanation explainTransition(const SceneRun& run, NameId actor, const Path& transition, double time);

/// What decided a look event.
Reason lookReason(const SceneRun& run, const Event& event);

/// "true", "false" or the number.
std::string senseText(const Senses& senses, Sense sense);

} // namespace sightline
