#include "widgets/grid/grid_view.h"

#include "core/analysis/explain/explain_search.h"
#include "core/analysis/explain/explain_walk.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/grid/overlay_look.h"
#include "widgets/theme/theme.h"

namespace sightline {

GridView::GridView(EditSink& sink, GridListener& listener)
    : Canvas(sink, {.closestFit = 110, .closestZoom = 200}), m_listener(listener) {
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

void GridView::setTool(const GridTool& tool, Paint paint) {
    m_tool = &tool;
    m_paint = paint;
}

std::optional<Cell> GridView::hoveredCell() const {
    return hover() && m_picture.grid.contains(cellUnder(*hover())) ? std::optional{cellUnder(*hover())} : std::nullopt;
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
    if (!m_picture.backdropFault.isEmpty())
        drawPill(painter, {QPointF{8, 4}, pillSize(m_picture.backdropFault)}, m_picture.backdropFault, theme().reduced);
    if (const auto& marked = m_picture.marked)
        fillRounded(painter, cellBox(*this, marked->box.low) | cellBox(*this, marked->box.high), 0,
                    faded(theme().selection, 0.16), QPen{theme().selection, 1.5, Qt::DashLine});
    if (m_picture.ruler && !m_picture.ruler->paths.empty())
        drawRuler(painter, *m_picture.ruler);
    if (const auto cell = hoveredCell())
        drawHover(painter, *cell);
}

void GridView::drawRuler(QPainter& painter, const GridAnalysis& ruler) const {
    const Route& route = ruler.setup.grid.value.routes[0].value;
    const QLineF straight{cellBox(*this, route.from).center(), cellBox(*this, route.to).center()};
    painter.setPen(roundPen(theme().dim, 1, Qt::DashLine));
    painter.drawLine(straight);
    drawCellPath(painter, *this, ruler.paths.front().cells, roundPen(theme().text, 2.5));
    for (const QPointF end : {straight.p1(), straight.p2()})
        drawDisc(painter, end, 4, theme().text);
    const QString text = qt(walkText(sink().document(), ruler));
    drawPill(painter, keptInside(centeredOn(straight.p2() - QPointF{0, 24}, pillSize(text)), rect()), text,
             theme().text, true);
}

void GridView::drawHover(QPainter& painter, Cell cell) const {
    const int reach = m_tool && m_tool->hasWidth ? m_paint.width / 2 : 0;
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
    if (down.button == Qt::RightButton)
        return pressEraser(work(), down);
    if (down.modifiers.testFlag(Qt::AltModifier))
        return pressPicker(work(), down);
    if (!m_tool->yieldsToEnds)
        return m_tool->press(work(), down);
    if (down.modifiers.testFlag(Qt::ControlModifier))
        return pressAsk(work(), down);
    auto endDrag = down.modifiers == Qt::NoModifier ? pressRouteEnd(work(), down) : std::nullopt;
    // An actor's search is not in the document, so its ends cannot be dragged. Nor should they be painted over.
    const Route* shown = m_picture.route();
    if (!endDrag && (down.modifiers != Qt::NoModifier || !shown ||
                     (cellUnder(down) != shown->from && cellUnder(down) != shown->to)))
        return m_tool->press(work(), down);
    if (!endDrag || m_tool->press == pressAsk)
        m_listener.ask(cellUnder(down));
    return endDrag;
}

void GridView::drawMirrorLines(QPainter& painter) const {
    const Vec2 size{m_picture.grid.size()};
    const Mirror mirror = m_paint.mirror;
    painter.setPen(QPen{theme().selection, 1.2, Qt::DashLine});
    if (mirror == Mirror::EastWest || mirror == Mirror::BothWays)
        painter.drawLine(toScreen({size.x / 2, 0}), toScreen({size.x / 2, size.y}));
    if (mirror == Mirror::NorthSouth || mirror == Mirror::BothWays)
        painter.drawLine(toScreen({0, size.y / 2}), toScreen({size.x, size.y / 2}));
    if (mirror == Mirror::HalfTurn)
        drawDisc(painter, toScreen(size / 2.0), 6, Qt::transparent, QPen{theme().selection, 1.5});
}

GridToolContext GridView::work() const {
    return {sink().document(), m_picture.gridName, m_picture.routeName, m_paint, m_picture.marked, &m_listener};
}

} // namespace sightline
