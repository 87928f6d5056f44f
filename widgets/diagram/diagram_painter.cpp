#include "widgets/diagram/diagram_painter.h"

#include "core/base/text.h"
#include "core/model/behavior_info.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/diagram/label_placing.h"
#include "widgets/diagram/state_boxes.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

#include <QPainter>

namespace sightline {
namespace {

void drawBreakpoint(QPainter& painter, QPointF center) {
    drawDisc(painter, center, 6.5, theme().harm, QPen{theme().background, 2});
}

QString subtitleOf(const State& state) {
    const QString actions = state.behavior == Behavior::Idle ? QString{} : qt(textOf(state.behavior)).replace('_', ' ');
    if (state.states.empty())
        return actions.isEmpty() ? QObject::tr("idle") : actions;
    QStringList notes{state.folded ? qt(counted(state.states.size(), "state")) : "", actions,
                      state.history ? QObject::tr("resumes") : ""};
    notes.removeAll({});
    return notes.join(" · ");
}

} // namespace

double DiagramPainter::labelScaleAt(double zoom) {
    constexpr double step = 1.08;
    constexpr double smallest = 0.88;
    return std::pow(step, std::max(std::ceil(std::log(smallest / zoom) / std::log(step)), 0.0));
}

void DiagramPainter::draw(QPainter& painter) const {
    for (const Diagram::Node& node : diagram.nodes)
        if (isOpen(node.state))
            drawNode(painter, node);
    for (const bool isProminent : {false, true})
        for (const Diagram::Edge& edge : diagram.edges)
            if ((prominenceOf(edge) > 0) == isProminent)
                drawArrow(painter, edge);
    for (const Diagram::Node& node : diagram.nodes)
        if (!isOpen(node.state))
            drawNode(painter, node);
    for (const Diagram::Edge* edge : labelled())
        drawLabel(painter, *edge);
}

std::vector<const Diagram::Edge*> DiagramPainter::labelled() const {
    constexpr double nearEnoughForAll = 0.9;
    const bool showsAll = !diagram.isCrowded || zoom >= nearEnoughForAll;
    std::multimap<int, const Diagram::Edge*, std::greater<>> ranked;
    for (const Diagram::Edge& edge : diagram.edges)
        if (const int prominence = prominenceOf(edge); !edge.label.isEmpty() && (prominence > 0 || showsAll))
            ranked.emplace(prominence, &edge);
    std::vector<const Diagram::Edge*> shown;
    std::vector<QRectF> taken;
    for (const auto& [prominence, edge] : ranked) {
        // A label has room for values that it shows only while it is tried.
        const QRectF box = centeredOn(edge->label.center(), pillSize(lookOf(*edge).text) * labelScaleAt(zoom));
        const auto hides = [&](const QRectF& other) { return box.adjusted(3, 3, -3, -3).intersects(other); };
        const auto hidesState = [&](const Diagram::Node& node) { return hides(faceOf(node).adjusted(4, 4, -4, -4)); };
        if (prominence > 2 || (std::ranges::none_of(taken, hides) &&
                               (prominence > 1 || std::ranges::none_of(diagram.nodes, hidesState)))) {
            shown.insert(shown.begin(), edge);
            taken.push_back(box);
        }
    }
    return shown;
}

int DiagramPainter::prominenceOf(const Diagram::Edge& edge) const {
    if (edge.thing == pointedAt || sink.isSelected(edge.thing))
        return 4;
    const Path owner = edge.owner();
    if (owner == pointedAt)
        return 3;
    const bool isTried = light.guards.contains(edge.thing);
    if (isTried && owner == light.statePath)
        return 2;
    return isTried || edge.thing == light.lastTransition || sink.isSelected(owner) ? 1 : 0;
}

DiagramPainter::EdgeLook DiagramPainter::lookOf(const Diagram::Edge& edge) const {
    const auto live = light.guards.find(edge.thing);
    const bool isTried = live != light.guards.end();
    EdgeLook look{isTried ? theme().harm : theme().dim,
                  edge.labelText(isTried ? live->second.text : edge.transition.when)};
    if (diagram.isBrief(edge) && edge.thing != pointedAt && !sink.isSelected(edge.thing))
        look.text = isTried ? edge.labelText(live->second.brief).simplified() : look.text.section('\n', 0, 0) + " …";
    if (edge.thing == light.lastTransition || (isTried && live->second.holds))
        look = {theme().good, look.text, true};
    if (sink.isSelected(edge.thing))
        look = {theme().selection, look.text, true};
    return look;
}

QFont DiagramPainter::fontOf(int pixels, int leastOnScreen, QFont::Weight weight) const {
    return uiFont(std::max(pixels, static_cast<int>(std::min(leastOnScreen / zoom, 36.0))), weight);
}

void DiagramPainter::drawArrow(QPainter& painter, const Diagram::Edge& edge) const {
    const EdgeLook look = lookOf(edge);
    const double strength = look.isLit                                   ? 1
                            : prominenceOf(edge) > 0                     ? 0.8
                            : diagram.edges.size() <= mostLabelledArrows ? 0.55
                                                                         : 0.35;
    const double scale = std::max(0.8 / zoom, 1.0);
    painter.setPen(roundPen(faded(look.color, strength), (look.isLit ? 1.8 : 1.3) * scale,
                            unused.contains(edge.thing)  ? Qt::DotLine
                            : look.color == theme().harm ? Qt::DashLine
                                                         : Qt::SolidLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolyline(edge.line);
    drawArrowHead(painter, edge.line[std::max<qsizetype>(edge.line.size() - 4, 0)], edge.line.back(), 9 * scale,
                  faded(look.color, std::min(strength + 0.3, 1.0)));
    if (edge.transition.breakpoint)
        drawBreakpoint(painter, edge.line[edge.line.size() / 2]);
}

void DiagramPainter::drawLabel(QPainter& painter, const Diagram::Edge& edge) const {
    const EdgeLook look = lookOf(edge);
    const QRectF box = centeredOn({}, pillSize(look.text));
    painter.save();
    painter.translate(edge.label.center());
    painter.scale(labelScaleAt(zoom), labelScaleAt(zoom));
    drawPill(painter, box, look.text, look.color, sink.isSelected(edge.thing));
    if (edge.transition.breakpoint)
        drawBreakpoint(painter, box.topLeft() + QPointF{2, 2});
    painter.restore();
}

void DiagramPainter::drawNode(QPainter& painter, const Diagram::Node& node) const {
    const double scale = std::max(0.8 / zoom, 1.0);
    const bool isLit = !node.isAnyState() && light.statePath.startsWith(node.thing);
    const bool isUnused = unused.contains(node.thing);
    QPen rim{sink.isSelected(node.thing) ? theme().text
             : isLit                     ? theme().selection
             : isUnused                  ? theme().dim
                                         : theme().line,
             (isLit ? 2 : 1.2) * scale, isUnused ? Qt::DotLine : Qt::SolidLine};
    if (isRimHot && node.thing == pointedAt)
        rim = QPen{theme().text, 2 * scale, Qt::DotLine};
    if (node.isAnyState()) {
        fillRounded(painter, node.box, node.box.height() / 2, theme().background, rim);
        return drawText(painter, node.box, Qt::AlignCenter, node.name, theme().dim, fontOf(14, 10, QFont::DemiBold));
    }
    if (isOpen(node.state)) {
        fillRounded(painter, node.box, 9, faded(isLit ? theme().selection : theme().dim, 0.07), rim);
    } else {
        if (isLit)
            fillRounded(painter, node.box.adjusted(-5, -5, 5, 5), 11, faded(theme().selection, 0.28));
        fillRounded(painter, node.box, 7, isLit ? theme().selected : theme().raised, rim);
        fillRounded(painter, {node.box.left() + 5, node.box.top() + 12, 3, node.box.height() - 24}, 1.5,
                    thingColor(sink.document(), node.thing));
    }
    drawCaption(painter, node);
    if (!node.foldBox().isEmpty())
        themedIcon(node.state.folded ? "more" : "less", Tone::Dim)
            .paint(&painter, node.foldBox().adjusted(4, 4, -4, -4).toRect());
    if (node.state.breakpoint)
        drawBreakpoint(painter, node.box.topLeft() + QPointF{1, 1});
    if (const QPointF entry{node.box.left() - 4, faceOf(node).center().y()}; node.isInitial)
        drawArrowHead(painter, entry - QPointF{1, 0}, entry, 11, theme().dim);
}

void DiagramPainter::drawCaption(QPainter& painter, const Diagram::Node& node) const {
    constexpr double farthestWithSubtitle = 0.66;
    const QFont font = fontOf(14, 11, QFont::DemiBold);
    const QRectF face = faceOf(node).adjusted(9, 0, node.foldBox().isEmpty() ? -3 : -26, 0);
    if (isOpen(node.state)) {
        drawText(painter, face.adjusted(3, 0, 0, 0), Qt::AlignVCenter, node.name, theme().text, font);
        drawText(painter, face.adjusted(QFontMetricsF{font}.horizontalAdvance(node.name) + 14, 1, 0, 0),
                 Qt::AlignVCenter, subtitleOf(node.state), theme().dim, fontOf(11, 10));
    } else if (zoom < farthestWithSubtitle) {
        drawText(painter, face.adjusted(-3, 0, 3, 0), Qt::AlignCenter, node.name, theme().text, font);
    } else {
        drawText(painter, face.adjusted(0, 3, 0, 0), Qt::AlignHCenter | Qt::AlignTop, node.name, theme().text, font);
        drawText(painter, face.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, subtitleOf(node.state),
                 theme().dim, fontOf(11, 10));
    }
}

} // namespace sightline
