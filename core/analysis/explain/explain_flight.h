#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// Adds a shot event, and what turned it: recoil, spread and a third-person camera.
void addShot(Explanation& why, const SceneRun& run, const Event& event);

/// The shot, and each surface that it met on the way to `last`.
Explanation explainFlight(const SceneRun& run, const Event& last);

} // namespace sightline
