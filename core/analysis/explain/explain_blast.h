#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// How a blast resolves, in order.
enum class BlastStage : std::uint8_t { Overlap, Points, Rays, Damage, Destruction };

/// What it did to each of those in reach.
Explanation explainExplosion(const SceneRun& run, const Event& explosion);
Explanation explainStage(const SceneRun& run, const Event& explosion, BlastStage stage);
/// What a blast did to one actor, if that was no damage.
Explanation explainSpared(const SceneRun& run, const Event& explosion, NameId actor);
Explanation explainBlastRay(const SceneRun& run, const Event& event);
Explanation explainBreach(const SceneRun& run, const Event& breach);

Reason wentOff(const SceneRun& run, const Event& explosion);
/// Adds each object on a blast ray's way, with the field that let the ray by. The holes of earlier blasts are among
/// them.
void addCrossings(Explanation& why, const SceneRun& run, const Event& event);

} // namespace sightline
