#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// The chain of causes that ends in an event, with its arithmetic.
Explanation explainEvent(const SceneRun& run, const Event& event);

/// Why an actor has the health that it has at `time`: its last hit, or the blast that spared it.
Explanation explainHealth(const SceneRun& run, NameId actor, double time);

} // namespace sightline
