#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/base/result.h"

namespace sightline {

/// A game may log a hit at the very time of its shot, so the actors are taken from a hair before.
inline constexpr double beforeAnAttack = 1e-6;

/// The explosion or the shot that led to an event, or is it. Null if there is neither.
const Event* attackBehind(const Recording& recording, const Event& event);

/// The run's document, with a scene in which only that attack happens, at once, among the actors as they stood just
/// before it. The level is as the design has it. An error if the design lacks the weapon or the explosive.
Result<Document> resimulationOf(const SceneRun& run, const Event& attack);

} // namespace sightline
