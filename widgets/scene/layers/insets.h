#pragma once

#include "widgets/scene/scene_frame.h"

#include <QPainter>

/// The small flat pictures along the bottom of a scene's view.
namespace sightline {

/// What the colours of a blast map mean.
void drawMapLegend(QPainter& painter, const QRectF& view, const BlastMap& map);
QRectF heatLegendBox(const QRectF& view);
void drawHeatLegend(QPainter& painter, const QRectF& view, const SceneFrame& frame);
/// What the colours of the picked projectile's path mean.
void drawFlightLegend(QPainter& painter, const QRectF& view, const SceneFrame& frame);
/// The curve of the frame's blast, with a dot for each ray that counted.
void drawBlastCurve(QPainter& painter, const QRectF& view, const SceneFrame& frame);

} // namespace sightline
