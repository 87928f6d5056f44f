#pragma once

#include "core/sim/play_session.h"
#include "widgets/scene/scene_frame.h"
#include "widgets/viewport/camera.h"

#include <QPainter>

namespace sightline {

/// What a player sees over the scene: a crosshair as wide as the spread, hit markers, weapons, rounds and health.
void drawHud(QPainter& painter, const Camera& camera, const PlaySession& session, const SceneFrame& frame);

/// How many pixels from the middle of the screen a shot lands that is this many degrees off.
double pixelsOff(const Camera& camera, double degrees);

} // namespace sightline
