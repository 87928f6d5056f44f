#pragma once

#include "core/analysis/weapons/spray.h"
#include "core/analysis/weapons/target_silhouette.h"
#include "core/analysis/weapons/weapon_analysis.h"
#include "widgets/common/canvas.h"

namespace sightline {

// What a target wall shows behind its holes. The canvas's unit is the degree.

/// The outline of each of a target's hitboxes, as a shooter sees it who aims at its usual part.
std::vector<QPolygonF> outlinesOf(const Character& target, double range);

void drawFigure(QPainter& painter, const Canvas& wall, const Character& target, double range);
void drawSquares(QPainter& painter, const Canvas& wall, double range);
/// Denser where more hits fall.
void drawCloud(QPainter& painter, const Canvas& wall, std::span<const glm::vec2> hits, const QColor& color);
/// Each shot's circle of spread, and where it went.
void drawHits(QPainter& painter, const Canvas& wall, std::span<const SprayShot> shots,
              std::optional<std::size_t> asked);

/// Says what the colour of each cloud means.
void drawCloudKey(QPainter& painter, const Canvas& wall, const WeaponAnalysis& analysis);

} // namespace sightline
