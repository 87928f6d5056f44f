#include "widgets/diagram/diagram_view.h"

#include "core/analysis/machines/live_guard.h"
#include "core/model/schema/enum_words.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/diagram/diagram_editor.h"
#include "widgets/diagram/diagram_tools.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

#include <QKeyEvent>

namespace sightline {

namespace {

void drawBreakpoint(QPainter& painter, QPointF center) {
    drawDisc(painter, center, 6.5, theme().harm, QPen{theme().background, 2});
}

} // namespace

DiagramView::DiagramView(EditSink& sink) : Canvas(sink, {.closestFit = 1.2, .closestZoom = 3}) {
    setAccessibleName(tr("State diagram"));
}

void DiagramView::setMachine(const std::string& machine) {
    const bool isOther = std::exchange(m_name, machine) != machine;
    const Machine& latest = sink().document().machines.findOrDefault(machine);
    if (!isOther && latest == m_machine)
        return;
    m_machine = latest;
    const Diagram earlier = std::exchange(m_diagram, diagramOf(sink().document(), machine));
    const auto hasLeftTheView = [&](const Diagram::Node& node) {
        const QPointF center = node.box.center();
        return std::ranges::count(earlier.nodes, node.box, &Diagram::Node::box) == 0 &&
               !QRectF{rect()}.contains(toScreen({center.x(), center.y()}));
    };
    if (isOther || std::ranges::any_of(m_diagram.nodes, hasLeftTheView))
        fit();
    contentChanged();
}

void DiagramView::setLight(Light light) {
    m_light = std::move(light);
    update();
}

void DiagramView::setUnused(std::set<Path> unused) {
    m_unused = std::move(unused);
    update();
}

void DiagramView::edit(const Path& thing) {
    std::optional<QPointF> middle;
    for (const Diagram::Node& node : m_diagram.nodes)
        if (node.thing == thing && !node.isAnyState())
            middle = node.box.center();
    for (const Diagram::Edge& edge : m_diagram.edges)
        if (edge.thing == thing)
            middle = edge.label.isEmpty() ? edge.line[edge.line.size() / 2] : edge.label.center();
    // It takes the focus, which may finish an edit elsewhere and so replace the diagram.
    if (middle)
        new DiagramEditor{this, sink(), thing, toScreen({middle->x(), middle->y()}).toPoint()};
}

QRectF DiagramView::contentBounds() const {
    return m_diagram.bounds();
}

void DiagramView::draw(QPainter& painter) {
    painter.translate(toScreen({0, 0}));
    painter.scale(zoom(), zoom());
    for (const Diagram::Edge& edge : m_diagram.edges) {
        const EdgeLook look = lookOf(edge);
        const QColor color = look.isLit ? look.color : faded(look.color, 0.6);
        painter.setPen(roundPen(color, look.isLit ? 1.8 : 1.3,
                                m_unused.contains(edge.thing) ? Qt::DotLine
                                : look.color == theme().harm  ? Qt::DashLine
                                                              : Qt::SolidLine));
        painter.drawPolyline(edge.line);
        drawArrowHead(painter, edge.line[std::max<qsizetype>(edge.line.size() - 4, 0)], edge.line.back(), 9,
                      look.color);
    }
    for (const Diagram::Node& node : m_diagram.nodes)
        drawNode(painter, node);
    for (const Diagram::Edge& edge : m_diagram.edges)
        drawLabel(painter, edge);
    if (const auto pointer = hover();
        pointer && m_connectingFrom && isDragging() && !m_diagram.nodeAt(diagramPoint(*pointer))) {
        painter.setPen(roundPen(theme().selection, 1.5, Qt::DashLine));
        painter.drawLine(*m_connectingFrom, diagramPoint(*pointer));
        drawArrowHead(painter, *m_connectingFrom, diagramPoint(*pointer), 9, theme().selection);
    }
}

std::optional<CanvasDrag> DiagramView::press(const CanvasPointer& down) {
    const QPointF point = diagramPoint(down);
    m_connectingFrom.reset();
    const Diagram::Node* node = m_diagram.nodeAt(point);
    if (!node) {
        const Diagram::Edge* edge = m_diagram.edgeAt(point);
        sink().select(edge ? Selection{edge->thing} : Selection{});
        return std::nullopt;
    }
    sink().select({node->thing});
    node = m_diagram.nodeAt(point); // Selecting finishes any typing, and that edit lays the diagram out again.
    if (!node || down.button != Qt::LeftButton)
        return std::nullopt;
    if (!wouldConnect(*node, point))
        return movingState(sink().document(), m_diagram, *node, down);
    m_connectingFrom = point;
    return connectingState(sink().document(), m_diagram, *node);
}

void DiagramView::doubleClick(const CanvasPointer& down) {
    if (const Diagram::Node* node = m_diagram.nodeAt(diagramPoint(down))) {
        edit(node->thing);
    } else if (const Diagram::Edge* edge = m_diagram.edgeAt(diagramPoint(down))) {
        edit(edge->thing);
    } else if (!m_name.empty()) {
        holdView();
        sink().apply(tr("Add state"), withNewState(sink().document(), m_diagram, m_name, down.at));
        edit(sink().selection().front());
    }
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && sink().selection().size() == 1)
        edit(sink().selection().front());
    else
        Canvas::keyPressEvent(event);
}

DiagramView::EdgeLook DiagramView::lookOf(const Diagram::Edge& edge) const {
    const std::string& when = edge.transition.when;
    const bool isTried = edge.thing.key(2) == "any" ? m_machine.states.findOrDefault(m_light.state).interruptible
                                                    : edge.thing.key(3) == m_light.state;
    const auto live = isTried && m_light.senses ? liveGuard(when, m_light.variables, *m_light.senses) : std::nullopt;
    EdgeLook look{theme().dim, edge.labelText(live ? live->text : when)};
    if (edge.thing == m_light.lastTransition || (live && live->holds))
        look = {theme().good, look.text, true};
    else if (live)
        look = {theme().harm, look.text, false};
    if (sink().isSelected(edge.thing))
        look = {theme().selection, look.text, true};
    return look;
}

void DiagramView::drawLabel(QPainter& painter, const Diagram::Edge& edge) const {
    const EdgeLook look = lookOf(edge);
    const QRectF box = centeredOn(edge.label.center(), pillSize(look.text));
    if (!edge.label.isEmpty())
        drawPill(painter, box, look.text, look.color, sink().isSelected(edge.thing));
    if (edge.transition.breakpoint)
        drawBreakpoint(painter, edge.label.isEmpty() ? edge.line[edge.line.size() / 2] : box.topLeft() + QPointF{2, 2});
}

void DiagramView::drawNode(QPainter& painter, const Diagram::Node& node) const {
    const auto pointer = hover();
    const bool isHot =
        pointer && m_diagram.nodeAt(diagramPoint(*pointer)) == &node && wouldConnect(node, diagramPoint(*pointer));
    const bool isUnused = m_unused.contains(node.thing);
    const QPen rim = isHot ? QPen{theme().text, 2, Qt::DotLine}
                           : QPen{sink().isSelected(node.thing) ? theme().text
                                  : isUnused                    ? theme().dim
                                                                : theme().line,
                                  1.2, isUnused ? Qt::DotLine : Qt::SolidLine};
    if (node.isAnyState()) {
        fillRounded(painter, node.box, node.box.height() / 2, theme().background, rim);
        drawText(painter, node.box, Qt::AlignCenter, node.name, theme().dim, uiFont(14, QFont::DemiBold));
        return;
    }
    const std::string& name = node.thing.name();
    const bool isLit = name == m_light.state;
    if (isLit)
        fillRounded(painter, node.box.adjusted(-5, -5, 5, 5), 11, faded(theme().selection, 0.28));
    fillRounded(painter, node.box, 7, isLit ? theme().selected : theme().raised,
                isLit && !isHot ? QPen{theme().selection, 2} : rim);
    drawText(painter, node.box.adjusted(6, 5, -6, 0), Qt::AlignHCenter | Qt::AlignTop, node.name, theme().text,
             uiFont(14, QFont::DemiBold));
    drawText(painter, node.box.adjusted(6, 0, -6, -5), Qt::AlignHCenter | Qt::AlignBottom,
             tr("does: %1").arg(qt(wordFor(m_machine.states.at(name).behavior))), theme().dim, uiFont(11));
    fillRounded(painter, {node.box.left() + 6, node.box.top() + 12, 3, node.box.height() - 24}, 1.5,
                stateColor(m_machine, name));
    if (m_machine.states.at(name).breakpoint)
        drawBreakpoint(painter, node.box.topLeft() + QPointF{1, 1});
    if (name == m_machine.states[m_machine.initialIndex()].name) {
        const QPointF entry{node.box.left() - 7, node.box.center().y()};
        drawArrowHead(painter, entry - QPointF{1, 0}, entry, 11, theme().dim);
    }
}

bool DiagramView::wouldConnect(const Diagram::Node& node, QPointF point) const {
    constexpr double rim = 6;
    return m_connecting || !node.box.adjusted(rim, rim, -rim, -rim).contains(point);
}

} // namespace sightline
