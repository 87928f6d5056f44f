#include "widgets/grid/grid_view.h"

#include "core/analysis/explain_search.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/grid/overlay_look.h"
#include "widgets/theme/theme.h"

namespace sightline {

GridView::GridView(EditSink& sink) : Canvas(sink, {.closestFit = 110, .closestZoom = 200}) {
    setAccessibleName(tr("Grid"));
}

void GridView::setPicture(GridPicture picture) {
    const bool isOther = picture.gridName != m_picture.gridName;
    m_picture = std::move(picture);
    constexpr double longestCell = 8;
    const double aspect = m_picture.grid.cellSize.x / m_picture.grid.cellSize.y;
    setAspect(aspect > 0 ? std::clamp(aspect, 1 / longestCell, longestCell) : 1);
    if (isOther)
        fit();
    contentChanged();
}

void GridView::setTool(const GridTool* tool, Paint paint) {
    m_tool = tool;
    m_paint = paint;
}

void GridView::focusOn(Cell cell) {
    constexpr double readableZoom = 64;
    lookAt(Vec2{cell} + 0.5, std::max(zoom(), readableZoom));
}

void GridView::bringIntoView(Cell cell) {
    constexpr double leastReadableZoom = 32;
    if (zoom() < leastReadableZoom || !QRectF{rect()}.contains(cellBox(*this, cell)))
        focusOn(cell);
}

QRectF GridView::contentBounds() const {
    return QRect{0, 0, std::max(m_picture.grid.width(), 1), std::max(m_picture.grid.height(), 1)};
}

void GridView::draw(QPainter& painter) {
    drawGrid(painter, *this, m_picture);
    drawMirrorLines(painter);
    if (m_picture.overlay) {
        const QString legend = OverlayLook{*m_picture.overlay}.legend();
        drawPill(painter,
                 {QPointF{width() - pillSize(legend).width() - 8, height() - pillSize(legend).height() - 6},
                  pillSize(legend)},
                 legend, theme().text);
    }
    const std::optional<CanvasPointer> pointer = hover();
    if (!pointer || !m_picture.grid.contains(cellUnder(*pointer)))
        return;
    const Cell cell = cellUnder(*pointer);
    const int reach = m_tool && m_tool->hasWidth() ? m_paint.width / 2 : 0;
    fillRounded(painter, cellBox(*this, cell - reach) | cellBox(*this, cell + reach), 3, faded(theme().text, 0.08),
                QPen{faded(theme().text, 0.45), 1});
    QString text = qt(cellText(cell) + " · " + m_picture.grid.terrainName({m_picture.grid.symbolAt(cell)}));
    if (const QString figure = m_picture.overlay ? OverlayLook{*m_picture.overlay}.sentenceAt(cell) : "";
        !figure.isEmpty())
        text += " · " + figure;
    drawPill(painter,
             {QPointF{8, height() - (pillSize(text).height() + 6) * (m_picture.overlay ? 2 : 1)}, pillSize(text)}, text,
             theme().dim);
}

std::optional<CanvasDrag> GridView::press(const CanvasPointer& down) {
    const Cell cell = cellUnder(down);
    if (down.button == Qt::RightButton)
        return EraseTool{}.press(work(), down);
    if (auto drag = RouteEndTool{}.press(work(), down); drag && down.modifiers == Qt::NoModifier) {
        if (!m_tool)
            emit cellAsked(cell);
        return drag;
    }
    const bool picks = down.modifiers.testFlag(Qt::AltModifier);
    // An actor's search is not in the document, so its ends cannot be dragged.
    const Route* shown = m_picture.grid.routes.find(m_picture.routeName);
    const bool isOnFixedEnd =
        shown && !work().grid().routes.find(m_picture.routeName) && (cell == shown->from || cell == shown->to);
    const bool asks = !m_tool || isOnFixedEnd || down.modifiers.testFlag(Qt::ControlModifier);
    if (!picks && !asks)
        return m_tool->press(work(), down);
    if (m_picture.grid.contains(cell))
        picks ? emit terrainPicked(m_picture.grid.symbolAt(cell)) : emit cellAsked(cell);
    return std::nullopt;
}

void GridView::drawMirrorLines(QPainter& painter) const {
    const Vec2 size{m_picture.grid.width(), m_picture.grid.height()};
    const Mirror mirror = m_paint.mirror;
    painter.setPen(QPen{theme().selection, 1.2, Qt::DashLine});
    if (mirror == Mirror::EastWest || mirror == Mirror::BothWays)
        painter.drawLine(toScreen({size.x / 2, 0}), toScreen({size.x / 2, size.y}));
    if (mirror == Mirror::NorthSouth || mirror == Mirror::BothWays)
        painter.drawLine(toScreen({0, size.y / 2}), toScreen({size.x, size.y / 2}));
    if (mirror == Mirror::HalfTurn)
        drawDisc(painter, toScreen(size / 2.0), 6, Qt::transparent, QPen{theme().selection, 1.5});
}

GridWork GridView::work() const {
    return {sink().document(), m_picture.gridName, m_picture.routeName, m_paint};
}

} // namespace sightline
