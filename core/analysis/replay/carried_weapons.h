#pragma once

#include "core/analysis/replay/scene_run.h"

namespace sightline {

// Where a run's weapons are at one moment.

/// Such as "rifle+grip". The one in hand is first.
std::vector<std::string> weaponsCarried(const SceneRun& run, const std::string& actor, double time);

/// Returns the last event up to `time` in which someone took the pickup, or null.
const Event* lastTakingOf(const Recording& recording, NameId pickup, double time);
/// Returns whether it has been taken, and has not come back.
bool isPickedUp(const Recording& recording, NameId pickup, double time);

} // namespace sightline
