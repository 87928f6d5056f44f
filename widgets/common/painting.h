#pragma once

#include "core/base/math.h"

#include <QPainter>

/// The marks that every view shares.
namespace sightline {

/// The size of a pill that holds `text`, which may have several lines.
QSizeF pillSize(const QString& text);
QRectF centeredOn(QPointF center, QSizeF size);
/// Moved as little as puts it inside `area`.
QRectF keptInside(QRectF box, const QRectF& area);

void drawPill(QPainter& painter, const QRectF& box, const QString& text, const QColor& color, bool outlined = false);
void drawDisc(QPainter& painter, QPointF center, double radius, const QColor& fill, const QPen& rim = Qt::NoPen);
void drawCross(QPainter& painter, QPointF center, double radius, const QColor& color);
void drawDiamond(QPainter& painter, QPointF center, double radius, const QColor& color);
/// Its tip is at `tip`, and it points away from `from`.
void drawArrowHead(QPainter& painter, QPointF from, QPointF tip, double length, const QColor& color);
void drawText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text, const QColor& color,
              const QFont& font);
void fillRounded(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QPen& rim = Qt::NoPen);

QPen roundPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine);
double distanceToLine(QPointF point, const QPolygonF& polyline);

} // namespace sightline
