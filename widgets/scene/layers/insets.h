#pragma once

#include "widgets/scene/stage.h"

#include <QPainter>

/// The small flat pictures along the bottom of a scene's view.
namespace sightline {

/// What the colours of a blast map mean.
void drawMapLegend(QPainter& painter, const QRectF& view, const BlastMap& map);
void drawHeatLegend(QPainter& painter, const QRectF& view, const HeatMap& map);
/// What the colours of the picked projectile's path mean.
void drawFlightLegend(QPainter& painter, const QRectF& view, const Stage& stage);
/// The curve of the stage's blast, with a dot for each ray that counted.
void drawBlastCurve(QPainter& painter, const QRectF& view, const Stage& stage);

} // namespace sightline
