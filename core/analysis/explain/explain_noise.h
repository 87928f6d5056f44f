#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// One line on whether a listen event's noise arrived.
Reason listenReason(const SceneRun& run, const Event& listen);

/// A listen event: the noise's radius, the listener's hearing and the length of the way.
Explanation explainListen(const SceneRun& run, const Event& event);

/// A noise event, with who heard it and who did not.
Explanation explainNoise(const SceneRun& run, const Event& event);

} // namespace sightline
