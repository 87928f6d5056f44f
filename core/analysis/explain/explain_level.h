#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

/// Explains what happens between actors and a level's pickups, links and doors. Each takes an event of its kind.
namespace sightline {

Explanation explainSupply(const SceneRun& run, const Event& event);
Explanation explainRespawn(const SceneRun& run, const Event& event);
Explanation explainLink(const SceneRun& run, const Event& event);
Explanation explainDoor(const SceneRun& run, const Event& event);

} // namespace sightline
