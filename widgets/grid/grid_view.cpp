#include "widgets/grid/grid_view.h"

#include "core/analysis/explain_search.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {

GridView::GridView(EditSink& sink) : Canvas(sink, {.closestFit = 110, .closestZoom = 200}) {
    setAccessibleName(tr("Grid"));
}

void GridView::setPicture(GridPicture picture) {
    const bool isOther = picture.gridName != m_picture.gridName;
    m_picture = std::move(picture);
    if (isOther)
        fit();
    contentChanged();
}

void GridView::setTool(const GridTool* tool, char symbol) {
    m_tool = tool;
    m_symbol = symbol;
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
    const std::optional<CanvasPointer> pointer = hover();
    if (!pointer || !m_picture.grid.contains(cellUnder(*pointer)))
        return;
    const Cell cell = cellUnder(*pointer);
    fillRounded(painter, cellBox(*this, cell), 3, faded(theme().text, 0.08), QPen{faded(theme().text, 0.45), 1});
    const QString text = qt(cellText(cell) + " · " + m_picture.grid.terrainName({m_picture.grid.symbolAt(cell)}));
    drawPill(painter, {QPointF{8, height() - pillSize(text).height() - 6}, pillSize(text)}, text, theme().dim);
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

GridWork GridView::work() const {
    return {sink().document(), m_picture.gridName, m_picture.routeName, m_symbol};
}

} // namespace sightline
