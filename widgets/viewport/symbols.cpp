#include "widgets/viewport/symbols.h"

#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QPainterPath>
#include <QPixmapCache>

namespace sightline {
namespace {

using Glyph = DrawList::Symbol::Glyph;

QPainterPath closedPath(std::initializer_list<QPointF> corners) {
    QPainterPath path;
    path.addPolygon(QPolygonF{corners});
    path.closeSubpath();
    return path;
}

/// Each glyph has an outline of its own, so that colour is never all that tells two apart.
QPainterPath outlineOf(Glyph glyph) {
    QPainterPath path;
    switch (glyph) {
    case Glyph::Actor:
        path.addEllipse({0, -4.2}, 3.6, 3.6);
        path.moveTo(-6.5, 7);
        path.cubicTo({-6.5, -2.4}, {6.5, -2.4}, {6.5, 7});
        path.closeSubpath();
        return path;
    case Glyph::Spawn:
        path.addEllipse({0, 0}, 8.5, 8.5);
        return path;
    case Glyph::Place:
        return closedPath({{0, -7}, {7, 0}, {0, 7}, {-7, 0}});
    case Glyph::Objective:
        return closedPath({{-6, 9}, {-6, -8}, {8, -8}, {4.5, -3}, {8, 2}, {-3.5, 2}, {-3.5, 9}});
    case Glyph::Hazard:
        return closedPath({{0, -8.5}, {9, 7}, {-9, 7}});
    case Glyph::Weapon:
        return closedPath({{-7, -5}, {9, -5}, {9, -1}, {1, -1}, {0, 1.5}, {-2, 1.5}, {-3, 6}, {-8, 6}, {-6, -1}});
    case Glyph::Health:
        path.addRect(-6, -2.2, 12, 4.4);
        path.addRect(-2.2, -6, 4.4, 12);
        path.setFillRule(Qt::WindingFill);
        return path.simplified();
    case Glyph::Armor:
        return closedPath({{0, -7.5}, {6.5, -5}, {6, 1.5}, {3.5, 5}, {0, 7.5}, {-3.5, 5}, {-6, 1.5}, {-6.5, -5}});
    case Glyph::Ammo:
        path = closedPath({{-4.5, 5}, {-4.5, -2}, {-2.75, -6}, {-1, -2}, {-1, 5}});
        path.addPath(path.translated(5.5, 0));
        return path;
    case Glyph::Door:
        path.addRoundedRect(QRectF{-5, -7.5, 10, 15}, 1, 1);
        path.addEllipse({2, 0.5}, 1.2, 1.2);
        return path;
    }
    return path;
}

void paintGlyph(QPainter& painter, const DrawList::Symbol& symbol) {
    const QPainterPath outline = outlineOf(symbol.glyph);
    const bool isHollow = symbol.isGone || symbol.glyph == Glyph::Spawn;
    if (symbol.isSelected)
        painter.strokePath(outline, roundPen(theme().selection, 8));
    painter.strokePath(outline, roundPen(theme().background, isHollow ? 4 : 3));
    painter.fillPath(outline, isHollow ? theme().background : symbol.color);
    if (isHollow)
        painter.strokePath(outline, symbol.isGone ? roundPen(theme().dim, 1) : roundPen(symbol.color, 1.8));
    const QRectF middle = centeredOn({0, symbol.glyph == Glyph::Hazard ? 1.5 : 0}, {20, 20});
    if (symbol.glyph == Glyph::Hazard)
        drawText(painter, middle, Qt::AlignCenter, "!", theme().background, uiFont(11, QFont::Black));
    else if (symbol.glyph == Glyph::Spawn && symbol.number.isEmpty())
        drawDisc(painter, {0, 0}, 3, symbol.color);
    else
        drawText(painter, middle, Qt::AlignCenter, symbol.number, theme().text, uiFont(10, QFont::Bold));
}

/// A level has dozens of symbols, and stroking them all would slow each frame of an orbit.
QPixmap cachedGlyph(const DrawList::Symbol& symbol, double scale, double pixelRatio) {
    constexpr int side = 30;
    const QString key =
        QString::asprintf("symbol %d %x %d %d %d %g %g ", static_cast<int>(symbol.glyph), symbol.color.rgba(),
                          symbol.isGone, symbol.isSelected, static_cast<int>(theme().name), scale, pixelRatio) +
        symbol.number;
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap{QSize{side, side} * pixelRatio};
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(scale, scale);
    paintGlyph(painter, symbol);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

void drawHeading(QPainter& painter, const PlacedSymbol& placed, const Camera& camera, double scale) {
    const DrawList::Symbol& symbol = *placed.symbol;
    const auto ahead = camera.project(symbol.at + directionOf({*symbol.yaw, 0}) * camera.metresPerPixel(symbol.at));
    QLineF pointer{placed.center, ahead.value_or(placed.center)};
    if (pointer.length() < 0.05)
        return;
    pointer.setLength((symbolRadius + 7.5) * scale);
    drawArrowHead(painter, pointer.p1(), pointer.p2(), 9.5 * scale, theme().background);
    drawArrowHead(painter, pointer.p1(), pointer.pointAt(0.9), 6 * scale, symbol.color);
}

} // namespace

std::vector<PlacedSymbol> placeSymbols(const DrawList& list, const Camera& camera) {
    constexpr double smallestBody = 30; // In pixels. A larger body needs no symbol.
    const QRectF screen{{}, camera.screen};
    std::vector<PlacedSymbol> placed;
    for (const DrawList::Symbol& symbol : list.symbols)
        if (const auto center = camera.project(symbol.at);
            center && screen.contains(*center) && symbol.bodyHeight < smallestBody * camera.metresPerPixel(symbol.at))
            placed.push_back({&symbol, *center});
    const Vec3 backward = camera.axes()[2];
    std::ranges::stable_sort(placed, {}, [&](const PlacedSymbol& each) {
        return std::tuple{each.symbol->isSelected, each.symbol->opacity, glm::dot(each.symbol->at, backward)};
    });
    return placed;
}

void drawSymbol(QPainter& painter, const PlacedSymbol& placed, const Camera& camera, bool isCovered) {
    const DrawList::Symbol& symbol = *placed.symbol;
    const bool recedes = !symbol.isSelected && (isCovered || symbol.opacity < 1);
    const bool isLandmark = symbol.glyph == Glyph::Spawn || symbol.glyph == Glyph::Objective;
    const double scale = recedes ? 0.85 : 1;
    painter.setOpacity(recedes ? std::min(symbol.opacity, isLandmark ? 0.72 : 0.55) : 1);
    if (symbol.yaw && !symbol.isGone)
        drawHeading(painter, placed, camera, scale);
    const QPixmap glyph = cachedGlyph(symbol, scale, painter.device()->devicePixelRatio());
    painter.drawPixmap(centeredOn(placed.center, glyph.deviceIndependentSize()).topLeft().toPoint(), glyph);
    painter.setOpacity(1);
}

} // namespace sightline
