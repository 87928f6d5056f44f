#include "widgets/common/painting.h"

#include "widgets/theme/theme.h"

#include <QFontMetricsF>

namespace sightline {

QSizeF pillSize(const QString& text) {
    return QFontMetricsF{uiFont(12)}.size(0, text) + QSizeF{18, 7};
}

QRectF centeredOn(QPointF center, QSizeF size) {
    return {center - QPointF{size.width(), size.height()} / 2, size};
}

QRectF keptInside(QRectF box, const QRectF& area) {
    box.moveLeft(std::max(std::min(box.left(), area.right() - box.width()), area.left()));
    box.moveTop(std::max(std::min(box.top(), area.bottom() - box.height()), area.top()));
    return box;
}

void drawPill(QPainter& painter, const QRectF& box, const QString& text, const QColor& color, bool outlined) {
    fillRounded(painter, box, 11, faded(theme().background, 0.94), QPen{outlined ? color : theme().line, 1});
    drawText(painter, box, Qt::AlignCenter, text, color, uiFont(12));
}

void drawDisc(QPainter& painter, QPointF center, double radius, const QColor& fill, const QPen& rim) {
    painter.setPen(rim);
    painter.setBrush(fill);
    painter.drawEllipse(center, radius, radius);
}

void drawCross(QPainter& painter, QPointF center, double radius, const QColor& color) {
    painter.setPen(roundPen(color, 1.8));
    for (const QPointF arm : {QPointF{radius, radius}, QPointF{radius, -radius}})
        painter.drawLine(center - arm, center + arm);
}

void drawDiamond(QPainter& painter, QPointF center, double radius, const QColor& color) {
    painter.setPen(QPen{theme().panel, 1});
    painter.setBrush(color);
    const QPointF across{radius, 0};
    const QPointF down{0, radius};
    painter.drawPolygon(QPolygonF{{center - across, center - down, center + across, center + down}});
}

void drawArrowHead(QPainter& painter, QPointF from, QPointF tip, double length, const QColor& color) {
    const QPointF back = (from - tip) * (length / std::max(QLineF{from, tip}.length(), 1e-9));
    const QPointF side = QPointF{-back.y(), back.x()} * 0.45;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{tip, tip + back + side, tip + back - side}});
}

void drawText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text, const QColor& color,
              const QFont& font) {
    painter.setPen(color);
    painter.setFont(font);
    const bool overflows = !text.contains('\n') && QFontMetricsF{font}.horizontalAdvance(text) > box.width();
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextDontClip,
                     overflows ? QFontMetricsF{font}.elidedText(text, Qt::ElideRight, box.width()) : text);
}

void fillRounded(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QPen& rim) {
    painter.setPen(rim);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

QPen roundPen(const QColor& color, double width, Qt::PenStyle style) {
    return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

double distanceToLine(QPointF point, const QPolygonF& polyline) {
    double nearest =
        polyline.empty() ? std::numeric_limits<double>::infinity() : QLineF{point, polyline.front()}.length();
    for (qsizetype index = 1; index < polyline.size(); ++index) {
        const QPointF start = polyline[index - 1];
        const QPointF along = polyline[index] - start;
        const double share =
            QPointF::dotProduct(point - start, along) / std::max(QPointF::dotProduct(along, along), 1e-12);
        nearest = std::min(nearest, QLineF{point, start + along * std::clamp(share, 0.0, 1.0)}.length());
    }
    return nearest;
}

} // namespace sightline
