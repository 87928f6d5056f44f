#pragma once

#include "widgets/scene/scene_frame.h"
#include "widgets/viewport/camera.h"

namespace sightline {

/// Returns points round the floor that players can reach. There are none until that is known, nor for a level of a few
/// boxes in the open, which is best framed whole.
std::vector<Vec3> reachedCorners(const SceneFrame& frame);

/// Returns the look that shows some points largest, of a few that all look down at a slant.
Vec2 bestLook(std::span<const Vec3> points, Camera camera);

} // namespace sightline
