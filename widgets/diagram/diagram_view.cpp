#include "widgets/diagram/diagram_view.h"

#include "core/model/guards/variables.h"
#include "core/model/things/thing_kind.h"
#include "widgets/common/painting.h"
#include "widgets/diagram/diagram_editor.h"
#include "widgets/diagram/diagram_tools.h"
#include "widgets/diagram/label_placing.h"
#include "widgets/diagram/state_boxes.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <ranges>

namespace sightline {
namespace {

/// Returns none if a state has no place of its own, and none in `placed` either.
std::optional<Machine> withPlacesFrom(Machine machine, const Machine& placed) {
    machine.anyPosition = machine.anyPosition ? machine.anyPosition : placed.anyPosition;
    bool isWhole = machine.anyPosition.has_value();
    editEachState(machine.states, [&](const std::string& name, State& state) {
        state.position = state.position ? state.position : stateNamed(placed, name).position;
        isWhole = isWhole && state.position;
    });
    return isWhole || machine.states.empty() ? std::optional{machine} : std::nullopt;
}

} // namespace

DiagramView::DiagramView(EditSink& sink) : Canvas(sink, {.closestFit = 1.2, .closestZoom = 3}) {
    setAccessibleName(tr("State diagram"));
}

void DiagramView::setMachine(const std::string& machine, const Machine* placed) {
    // Until its places come, a machine that cannot be drawn as it is now is not drawn at all.
    const Machine latest =
        withPlacesFrom(sink().document().machines.findOrDefault(machine), placed ? *placed : Machine{})
            .value_or(Machine{});
    const bool isOther = std::exchange(m_name, machine) != machine;
    if (std::exchange(m_machine, latest) == latest && !isOther)
        return;
    const Diagram earlier = std::exchange(
        m_diagram, diagramOf(StateChart{latest, {"machines", machine}}, variablesOnOffer(sink().document(), machine)));
    const auto hasLeftTheView = [&](const Diagram::Node& node) {
        const QPointF center = node.box.center();
        return std::ranges::count(earlier.nodes, node.box, &Diagram::Node::box) == 0 &&
               !QRectF{rect()}.contains(toScreen({center.x(), center.y()}));
    };
    if (isOther || (!earlier.nodes.empty() && !isDragging() && std::ranges::any_of(m_diagram.nodes, hasLeftTheView)))
        fit();
    contentChanged();
    m_labelScale = 0;
    placeLabelsForZoom();
    if (m_diagram.nodeOf(m_toEdit))
        QMetaObject::invokeMethod(
            this, [this, state = std::exchange(m_toEdit, {})] { edit(state); }, Qt::QueuedConnection);
}

void DiagramView::setLight(DiagramLight light) {
    m_light = std::move(light);
    update();
}

void DiagramView::setUnused(std::set<Path> unused) {
    m_unused = std::move(unused);
    update();
}

void DiagramView::edit(const Path& thing) {
    std::optional<QPointF> middle;
    if (const Diagram::Node* node = m_diagram.nodeOf(thing); node && !node->isAnyState())
        middle = faceOf(*node).center();
    for (const Diagram::Edge& edge : m_diagram.edges)
        if (edge.thing == thing)
            middle = edge.label.isEmpty() ? edge.line[edge.line.size() / 2] : edge.label.center();
    // It takes the focus, which may finish an edit elsewhere and so replace the diagram.
    if (middle)
        new DiagramEditor{this, sink(), thing, toScreen({middle->x(), middle->y()}).toPoint()};
}

void DiagramView::addState(const Path& parent, std::optional<QPointF> point) {
    sink().apply(tr("Add state"), withNewState(pinned(), m_diagram, parent, point));
    if (const Path added = sink().selection().front(); m_diagram.nodeOf(added))
        edit(added);
    else
        m_toEdit = added;
}

void DiagramView::toggleFold(const Path& state) {
    if (const Diagram::Node* node = m_diagram.nodeOf(state); node && !node->state.states.empty())
        sink().apply(node->state.folded ? tr("Unfold") : tr("Fold"),
                     {withFoldToggled(pinned(), state), Selection{state}});
    else
        sink().refuse(tr("First select a state that holds others."));
}

DiagramPainter DiagramView::picture() const {
    const Diagram::Node* node = hover() ? m_diagram.nodeOf(m_pointedAt) : nullptr;
    return {m_diagram,
            m_light,
            m_unused,
            sink(),
            zoom(),
            hover() ? m_pointedAt : Path{},
            node && wouldConnect(*node, diagramPoint(*hover()))};
}

QRectF DiagramView::contentBounds() const {
    return m_diagram.bounds();
}

void DiagramView::draw(QPainter& painter) {
    placeLabelsForZoom();
    if (hover())
        m_pointedAt = thingAt(diagramPoint(*hover()), picture());
    painter.translate(toScreen({0, 0}));
    painter.scale(zoom(), zoom());
    picture().draw(painter);
    if (const auto pointer = hover();
        pointer && m_connectingFrom && isDragging() && kindOf(sink().selection().front()) != ThingKind::Transition) {
        painter.setPen(roundPen(theme().selection, 1.5, Qt::DashLine));
        painter.drawLine(*m_connectingFrom, diagramPoint(*pointer));
        drawArrowHead(painter, *m_connectingFrom, diagramPoint(*pointer), 9, theme().selection);
    }
}

std::optional<CanvasDrag> DiagramView::press(const CanvasPointer& down) {
    const QPointF point = diagramPoint(down);
    m_connectingFrom.reset();
    const Path thing = thingAt(point, picture());
    sink().select(thing.empty() ? Selection{} : Selection{thing});
    // Selecting finishes any typing, and that edit lays the diagram out again.
    const Diagram::Node* node = m_diagram.nodeOf(thing);
    if (!node || down.button != Qt::LeftButton)
        return std::nullopt;
    if (node->foldBox().contains(point)) {
        toggleFold(thing);
        return std::nullopt;
    }
    if (!wouldConnect(*node, point))
        return movingState(pinned(), m_diagram, *node, down);
    m_connectingFrom = point;
    return connectingState(sink().document(), pinned(), m_diagram, *node);
}

void DiagramView::doubleClick(const CanvasPointer& down) {
    const QPointF point = diagramPoint(down);
    const Path thing = thingAt(point, picture());
    const Diagram::Node* node = m_diagram.nodeOf(thing);
    if (node && node->foldBox().contains(point))
        return;
    if (!thing.empty() && (!node || faceOf(*node).adjusted(-3, -3, 3, 3).contains(point)))
        return edit(thing);
    holdView();
    if (!m_name.empty())
        addState(node ? thing : Path{"machines", m_name}, point);
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasConnecting =
        event->button() == Qt::LeftButton && std::exchange(m_connectingFrom, std::nullopt) && isDragging();
    Canvas::mouseReleaseEvent(event);
    contentChanged();
    if (wasConnecting && !sink().selection().empty() && kindOf(sink().selection().front()) == ThingKind::Transition)
        edit(Path{sink().selection().front()});
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && sink().selection().size() == 1)
        edit(Path{sink().selection().front()});
    else
        Canvas::keyPressEvent(event);
}

Document DiagramView::pinned() const {
    Document document = sink().document();
    if (!m_machine.states.empty())
        document.machines.edit(m_name) = m_machine;
    return document;
}

Path DiagramView::thingAt(QPointF point, const DiagramPainter& shown) const {
    const Diagram::Node* node = m_diagram.nodeAt(point);
    if (node && (faceOf(*node).adjusted(-3, -3, 3, 3).contains(point) || m_connecting))
        return node->thing;
    for (const auto labelled = shown.labelled(); const Diagram::Edge* edge : labelled | std::views::reverse)
        if (edge->label.contains(point))
            return edge->thing;
    const Diagram::Edge* edge = m_diagram.edgeNear(point, 7 / std::min(zoom(), 1.0));
    return edge ? edge->thing : node ? node->thing : Path{};
}

bool DiagramView::wouldConnect(const Diagram::Node& node, QPointF point) const {
    const double rim = std::clamp(5 / zoom(), 6.0, 10.0);
    return m_connecting || !node.box.adjusted(rim, rim, -rim, -rim).contains(point);
}

void DiagramView::placeLabelsForZoom() {
    const double scale = DiagramPainter::labelScaleAt(zoom());
    if (std::exchange(m_labelScale, scale) == scale)
        return;
    const QRectF bounds = m_diagram.bounds();
    const Vec2 corner = fromScreen({4, 4});
    const QRectF seen{QPointF{corner.x, corner.y}, (QSizeF{size()} - QSizeF{8, 8}) / zoom()};
    const bool isAllSeen =
        std::ranges::all_of(m_diagram.nodes, [&](const Diagram::Node& node) { return seen.contains(node.box); });
    placeLabels(m_diagram, scale, isAllSeen ? seen : bounds | centeredOn(bounds.center(), seen.size()));
}

} // namespace sightline
