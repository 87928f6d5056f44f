#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/machines/thinker_view.h"
#include "core/analysis/replay/scene_run.h"
#include "core/model/guards/guard.h"

namespace sightline {

/// What decides a look event that still holds at `time`, with the figures of that moment.
std::vector<Reason> lookReasons(const SceneRun& run, const Event& look, double time);

/// Why the senses that a guard uses were as they were: the rays, angles, noises and dice behind them. `owner` is the
/// state whose guard it is.
std::vector<Reason> senseReasons(const ThinkerView& view, std::size_t owner, const Guard& guard);

} // namespace sightline
