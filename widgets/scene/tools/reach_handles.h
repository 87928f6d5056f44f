#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

/// The handles that show with any gizmo: a selected charge's radius, and a selected thinker's field of view.
std::vector<Handle> reachHandles(const SceneFrame& frame, const Camera& camera);

} // namespace sightline
