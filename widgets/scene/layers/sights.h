#pragma once

#include "widgets/scene/scene_frame.h"
#include "widgets/viewport/camera.h"
#include "widgets/viewport/draw_list.h"

class QPainter;

namespace sightline {

/// The view from an actor's eyes, or in third person from behind its shoulder.
Camera cameraOf(const Character& character, const ActorStatus& status, double fov = 60);

/// What the frame's viewer has on its screen: a crosshair with a gap of so many pixels, the marker of its own hits, and
/// the directions from which it was hit.
void drawSights(QPainter& painter, const Camera& camera, const SceneFrame& frame, double gap);

/// For the viewer or the selected actor, in third person: the camera's ray, the fire ray, the corners that it passes,
/// the angle if that is too wide, and a red cross where a shot would fall short.
void addAim(DrawList& list, const SceneFrame& frame);
/// In a scene with a network: the blood of recent hits on each moving body, and the direction of each at its feet.
void addHitMarks(DrawList& list, const SceneFrame& frame);

} // namespace sightline
