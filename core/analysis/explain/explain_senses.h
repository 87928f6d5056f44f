#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"
#include "core/model/guards/guard.h"

namespace sightline {

/// What decides a look event that still holds at `time`, with the figures of that moment.
std::vector<Reason> lookReasons(const SceneRun& run, const Event& look, double time);

/// Why the senses that a guard uses were as they were: the rays, angles, noises and dice behind them.
std::vector<Reason> senseReasons(const SceneRun& run, NameId actor, double time, const Guard& guard,
                                 const Senses& senses);

} // namespace sightline
