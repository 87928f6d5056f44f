#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

/// Returns the handles that size the one selected marker's zone, or link's trigger: one at each corner of its foot,
/// and one above a corner for its height. With `offersBox`, one that could have a box and has none gets them too.
std::vector<Handle> zoneHandles(const SceneFrame& frame, const Camera& camera, bool offersBox);

} // namespace sightline
