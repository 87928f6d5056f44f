#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// For an event of a trace: the causes that the game gave, and then every field of its line, as it is.
Explanation explainTraced(const SceneRun& run, const Event& event);

} // namespace sightline
