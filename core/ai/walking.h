#pragma once

#include "core/combat/battlefield.h"
#include "core/nav/navigator.h"

namespace sightline {

/// Sends a fighter by the quickest way to a goal, or as near as it can get. Returns whether the way leads there.
/// One who is on a link or in the air first finishes that.
bool setOut(Battlefield& field, Navigator& navigator, Fighter& walker, Vec3 goal, double time);

} // namespace sightline
