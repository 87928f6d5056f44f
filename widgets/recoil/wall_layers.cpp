#include "widgets/recoil/wall_layers.h"

#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace sightline {

std::vector<QPolygonF> outlinesOf(const Character& target, double range) {
    constexpr int corners = 48;
    const TargetSilhouette silhouette{target};
    std::vector<QPolygonF> outlines;
    for (const auto& solid : silhouette.solids()) {
        QPolygonF& outline = outlines.emplace_back();
        for (int corner = 0; solid && corner < corners; ++corner) {
            const double angle = glm::radians(360.0 * (corner + 0.5) / corners);
            const Vec3 point = solid->farthest({std::cos(angle), std::sin(angle), 0});
            const Vec2 seen = lookAlong({point.x, point.y, -range});
            outline << QPointF{seen.x, seen.y};
        }
    }
    return outlines;
}

void drawFigure(QPainter& painter, const Canvas& wall, const Character& target, double range) {
    painter.setPen(QPen{theme().background, 1});
    painter.setBrush(blended(theme().background, theme().wall, 0.5));
    for (QPolygonF outline : outlinesOf(target, range)) {
        for (QPointF& corner : outline)
            corner = wall.toScreen({corner.x(), corner.y()});
        painter.drawPolygon(outline);
    }
    painter.setBrush(Qt::NoBrush);
}

void drawSquares(QPainter& painter, const Canvas& wall, double range) {
    const double side = roundStep(36 / wall.zoom());
    const Vec2 low = glm::floor(wall.fromScreen(wall.rect().bottomLeft()) / side);
    const Vec2 high = glm::ceil(wall.fromScreen(wall.rect().topRight()) / side);
    for (int index = 0; index <= static_cast<int>(std::max(high.x - low.x, high.y - low.y)); ++index) {
        const QPoint corner = wall.toScreen((low + static_cast<double>(index)) * side).toPoint();
        painter.fillRect(corner.x(), 0, 1, wall.height(), faded(theme().line, 0.45));
        painter.fillRect(0, corner.y(), wall.width(), 1, faded(theme().line, 0.45));
    }
    const double metres = std::tan(glm::radians(std::min(side, 80.0))) * range;
    drawText(painter, wall.rect().adjusted(14, 0, 0, -8), Qt::AlignBottom,
             QObject::tr("1 square = %1° = %2 m").arg(numberText(side, 3), numberText(metres)), theme().dim,
             uiFont(11));
}

void drawCloud(QPainter& painter, const Canvas& wall, std::span<const glm::vec2> hits, const QColor& color) {
    constexpr int densest = 6;
    QImage counts{wall.size(), QImage::Format_Indexed8};
    for (int count = 0; count <= densest; ++count)
        counts.setColor(count, faded(color, 0.62 * std::sqrt(count / double{densest})).rgba());
    counts.fill(0);
    const QPointF origin = wall.toScreen({0, 0});
    const QRectF inView{0, 0, wall.width() - 1.0, wall.height() - 1.0};
    for (const glm::vec2 hit : hits) {
        if (const QPointF pixel = origin + QPointF{hit.x, -hit.y} * wall.zoom(); inView.contains(pixel)) {
            uchar& count = counts.scanLine(qRound(pixel.y()))[qRound(pixel.x())];
            count = static_cast<uchar>(std::min(count + 1, densest));
        }
    }
    painter.drawImage(0, 0, counts);
}

void drawHits(QPainter& painter, const Canvas& wall, std::span<const SprayShot> shots,
              std::optional<std::size_t> asked) {
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const bool isAsked = index == asked;
        drawDisc(painter, wall.toScreen(shots[index].recoil), shots[index].spread * wall.zoom(), Qt::transparent,
                 QPen{faded(theme().reduced, isAsked ? 1 : 0.2), 1});
        for (const Vec2 hit : shots[index].offsets)
            drawDisc(painter, wall.toScreen(hit), isAsked ? 4.2 : 3, theme().reduced, QPen{theme().background, 1.2});
    }
}

void drawCloudKey(QPainter& painter, const Canvas& wall, const WeaponAnalysis& analysis) {
    const QRectF corner = wall.rect().adjusted(0, 0, -14, -8);
    drawText(painter, corner, Qt::AlignBottom | Qt::AlignRight, QObject::tr("%L1 sprays").arg(analysis.cloud.seeds),
             theme().reduced, uiFont(11));
    if (analysis.steadied)
        drawText(painter, corner.adjusted(0, 0, 0, -16), Qt::AlignBottom | Qt::AlignRight, QObject::tr("with control"),
                 theme().good, uiFont(11));
}

} // namespace sightline
