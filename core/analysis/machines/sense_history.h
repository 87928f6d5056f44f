#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/model/state_chart.h"

namespace sightline {

/// What a thinker sensed in the last tick up to `time`. None if it does not think.
/// Its clocks, `distance`, `heard` and `random` are worked out from the poses, the noises and the seed.
std::optional<Senses> sensesAt(const Recording& recording, NameId actor, double time);

/// The look events that hold at `time`, nearest first: at its target, or with none at each living enemy.
std::vector<const Event*> standingLooks(const Recording& recording, NameId actor, double time);

/// The rays of a look that last changed by `time`, in the order of `landmarksOf`. None if it did not come to rays.
std::vector<const Event*> raysOfLook(const Recording& recording, const Event& look, double time);

/// Returns the chart of the machine that an actor thinks with.
StateChart chartOf(const SceneRun& run, NameId actor);
/// Returns the place of a state event's transition in that chart, or nothing for a restart.
std::optional<std::size_t> transitionOf(const StateChart& chart, const NameTable& names, const StateEvent& change);
/// Where in the document the transition of a state event is.
Path transitionOf(const SceneRun& run, const StateEvent& change);

/// The actors of the run that think with a machine.
std::vector<NameId> thinkersOf(const SceneRun& run, std::string_view machine);

} // namespace sightline
