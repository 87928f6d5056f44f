#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// Why a state event happened.
Explanation explainChange(const SceneRun& run, const Event& change);
/// Why a thinker is in its state at a time, and what keeps it there.
Explanation explainState(const SceneRun& run, NameId actor, double time);
/// As explainState if the thinker is in `state`. Otherwise, the ways into that state and when it is next there.
Explanation explainOtherState(const SceneRun& run, NameId actor, const std::string& state, double time);
/// Why a transition of its machine is taken at a time, or why not.
Explanation explainTransition(const SceneRun& run, NameId actor, const Path& transition, double time);

/// Who last changed a variable, when, and by which assignment.
Explanation explainVariable(const SceneRun& run, NameId actor, const std::string& variable, double time);
/// The value of a watch at a time, and what lies behind it. The expression need not be in the run's document.
Explanation explainWatch(const SceneRun& run, NameId actor, const Path& watch, std::string_view expression,
                         double time);

} // namespace sightline
