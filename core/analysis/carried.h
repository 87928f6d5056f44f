#pragma once

#include "core/analysis/scene_run.h"

namespace sightline {

// Where a run's weapons are at one moment.

/// Such as "rifle+grip". The one in hand is first.
std::vector<std::string> weaponsCarried(const SceneRun& run, const std::string& actor, double time);

/// Whether someone has taken a pickup of the scene, or a dropped weapon, by then, and it has not come back.
bool isPickedUp(const Recording& recording, NameId pickup, double time);

} // namespace sightline
