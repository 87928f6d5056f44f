#include "widgets/grid/grid_thumbnail.h"

#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {

void GridThumbnail::setGrid(Grid grid) {
    m_grid = std::move(grid);
    update();
}

void GridThumbnail::paintEvent(QPaintEvent* /*event*/) {
    if (m_grid.width() == 0)
        return;
    QPainter painter{this};
    const QRectF area = QRectF{rect()}.adjusted(1, 1, -1, -drawKey(painter) - 8);
    const Vec2 metres = Vec2{m_grid.size()} * m_grid.cellSize;
    const QRectF box = centeredOn(area.center(), QSizeF{metres.x, metres.y}.scaled(area.size(), Qt::KeepAspectRatio));
    const Cell pixels = glm::clamp(Cell{Vec2{box.width(), box.height()} * devicePixelRatio()}, Cell{1}, m_grid.size());
    std::array<QRgb, 256> colors{};
    for (const auto& [symbol, terrain] : m_grid.terrains())
        colors.at(static_cast<unsigned char>(symbol[0])) = terrainColor(terrain).rgb();
    QImage image{pixels.x, pixels.y, QImage::Format_RGB32};
    for (Cell pixel{0}; pixel.y < pixels.y; ++pixel.y)
        for (pixel.x = 0; pixel.x < pixels.x; ++pixel.x)
            image.setPixel(pixel.x, pixel.y,
                           colors[static_cast<unsigned char>(m_grid.symbolAt(pixel * m_grid.size() / pixels))]);
    painter.drawImage(box, image);
    painter.setPen(theme().line);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

double GridThumbnail::drawKey(QPainter& painter) const {
    constexpr double lineHeight = 20;
    constexpr int mostLines = 3;
    const QFont font = uiFont(12);
    std::vector<std::tuple<QRectF, QString, QColor>> entries;
    QPointF next;
    for (const auto& [symbol, terrain] : m_grid.terrains()) {
        const QString name = qt(m_grid.terrainName(symbol)).simplified().left(28);
        const double room = QFontMetricsF{font}.horizontalAdvance(name) + 32;
        if (next.x() > 0 && next.x() + room > width())
            next = {0, next.y() + lineHeight};
        if (next.y() < mostLines * lineHeight)
            entries.emplace_back(QRectF{next, QSizeF{room, lineHeight}}, name, terrainColor(terrain));
        next.rx() += room;
    }
    const double taken = std::get<QRectF>(entries.back()).bottom();
    for (const auto& [place, name, color] : entries) {
        const QRectF box = place.translated(1, height() - taken);
        fillRounded(painter, {box.left(), box.center().y() - 6, 12, 12}, 0, color, QPen{theme().line, 1});
        drawText(painter, box.adjusted(18, 0, 0, 0), Qt::AlignVCenter, name, theme().dim, font);
    }
    return taken;
}

} // namespace sightline
