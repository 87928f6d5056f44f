#include "widgets/diagram/diagram_layout.h"

#include "core/analysis/machines/live_guard.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/diagram/state_placing.h"
#include "widgets/theme/theme.h"

#include <QFontMetricsF>
#include <QRegularExpression>

namespace sightline {
namespace {

QRectF nodeBox(Vec2 center, const QString& name) {
    return centeredOn(
        {center.x, center.y},
        {std::clamp(QFontMetricsF{uiFont(14, QFont::DemiBold)}.horizontalAdvance(name) + 32, 104.0, 190.0), 46});
}

std::vector<Diagram::Node> nodesOf(const Machine& machine, const Path& path) {
    const std::vector<Vec2> places = placesOfStates(machine);
    std::vector<Diagram::Node> nodes;
    for (const auto& [name, state] : machine.states)
        nodes.push_back({path / "states" / name, qt(name), nodeBox(places[nodes.size()], qt(name))});
    nodes.push_back({path, QObject::tr("any state"), nodeBox(places.back(), {})});
    return nodes;
}

/// From rim to rim, bowed to its right by `bend`.
QPolygonF bowedLine(const QRectF& from, const QRectF& to, double bend) {
    constexpr int samples = 64;
    const QPointF along = to.center() - from.center();
    const QPointF right = QPointF{-along.y(), along.x()} / std::max(std::hypot(along.x(), along.y()), 1.0);
    QPolygonF line;
    for (int index = 0; index <= samples; ++index) {
        const double share = static_cast<double>(index) / samples;
        const QPointF point = from.center() + along * share + right * (4 * share * (1 - share) * bend);
        if (!from.adjusted(-3, -3, 3, 3).contains(point) && !to.adjusted(-4, -4, 4, 4).contains(point))
            line << point;
    }
    return line.size() < 2 ? QPolygonF{{from.center(), to.center()}} : line;
}

/// Out of the right of a state and back in, since the arrows between rows use its top and bottom.
QPolygonF loopLine(const QRectF& box, double width) {
    QPolygonF line;
    for (int degrees = 180; degrees >= 0; degrees -= 10)
        line << QPointF{box.right() + 3 + width * std::sin(glm::radians<double>(degrees)),
                        box.center().y() + 14 * std::cos(glm::radians<double>(degrees))};
    return line;
}

/// The way of an arrow between two nodes that `earlier` arrows join already.
QPolygonF arrowLine(const Machine& machine, std::span<const Diagram::Node> nodes, std::size_t from, std::size_t to,
                    int earlier) {
    if (from == to)
        return loopLine(nodes[from].box, 40 + 40 * earlier);
    const bool hasReturn =
        std::ranges::count(machine.states[to].value.transitions, nodes[from].thing.name(), &Transition::to) > 0 &&
        !nodes[from].isAnyState();
    const double least = (hasReturn ? 26 : 0) + 34 * earlier;
    for (const double extra : {0, 50, -50, 90, -90, 130, -130, 180, -180, 240}) {
        QPolygonF line = bowedLine(nodes[from].box, nodes[to].box, extra < 0 ? extra - least : extra + least);
        const auto isInTheWay = [&](const Diagram::Node& node) {
            return &node != &nodes[from] && &node != &nodes[to] && std::ranges::any_of(line, [&](QPointF point) {
                return node.box.adjusted(-12, -12, 12, 12).contains(point);
            });
        };
        if (std::ranges::none_of(nodes, isInTheWay))
            return line;
    }
    return bowedLine(nodes[from].box, nodes[to].box, least);
}

/// How badly a label there would hide states, other labels and arrows.
double clutterOf(const Diagram& diagram, const Diagram::Edge& own, const QRectF& box) {
    const auto overlap = [&](const QRectF& other) {
        const QRectF shared = box.adjusted(-3, -3, 3, 3) & other;
        return shared.isEmpty() ? 0 : 200 + shared.width() * shared.height();
    };
    double clutter = 0;
    for (const Diagram::Node& node : diagram.nodes)
        clutter += 4 * overlap(node.box);
    for (const Diagram::Edge& edge : diagram.edges) {
        clutter += 4 * overlap(edge.label) + 2 * overlap(centeredOn(edge.line.back(), {14, 14}));
        if (&edge != &own && edge.line.boundingRect().adjusted(-1, -1, 1, 1).intersects(box))
            clutter += 12 * static_cast<double>(
                                std::ranges::count_if(edge.line, [&](QPointF point) { return box.contains(point); }));
    }
    return clutter;
}

QRectF labelBox(const Diagram& diagram, const Diagram::Edge& edge, QSizeF size) {
    QRectF best;
    double least = infinity;
    const QPointF across{size.width() / 2 - 10, 0};
    for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8}) {
        for (const QPointF shift : {QPointF{}, across / 2, -across / 2, across, -across, across * 1.3, across * -1.3,
                                    QPointF{0, -size.height() / 2}, QPointF{0, size.height() / 2},
                                    QPointF{0, -size.height() / 2 - 26}, QPointF{0, size.height() / 2 + 26}}) {
            const QRectF box = centeredOn(
                edge.line[static_cast<qsizetype>(share * static_cast<double>(edge.line.size()))] + shift, size);
            const double cost = clutterOf(diagram, edge, box) + 100 * std::abs(share - 0.5) +
                                shift.manhattanLength() / 2 + (box.contains(box.center() - shift) ? 0 : 400);
            if (cost < std::exchange(least, std::min(least, cost)))
                best = box;
        }
    }
    return best;
}

} // namespace

QString Diagram::Edge::labelText(std::string_view guard) const {
    constexpr int longest = 160;
    constexpr int longLine = 22;
    static const QRegularExpression comparison{" (?=[<>=!]=? )"};
    QStringList lines = qt(guard).simplified().left(longest).replace(" &&", "\n&&").replace(" ||", "\n||").split('\n');
    for (QString& each : lines)
        if (each.size() > longLine)
            each.replace(comparison, "\n");
    const QString text = lines.join('\n');
    return rank == 0 ? text : QString{"%1 · %2"}.arg(rank).arg(text.isEmpty() ? QObject::tr("always") : text);
}

QRectF Diagram::bounds() const {
    QRectF all;
    for (const Node& node : nodes)
        all |= node.box.adjusted(-20, -6, 6, 6);
    for (const Edge& edge : edges)
        all |= edge.line.boundingRect() | edge.label;
    return all.isEmpty() ? centeredOn({}, {200, 100}) : all;
}

const Diagram::Node* Diagram::nodeAt(QPointF point) const {
    const auto found = std::find_if(nodes.rbegin(), nodes.rend(),
                                    [&](const Node& node) { return node.box.adjusted(-3, -3, 3, 3).contains(point); });
    return found == nodes.rend() ? nullptr : &*found;
}

const Diagram::Edge* Diagram::edgeAt(QPointF point) const {
    const auto distance = [&](const Edge& edge) {
        return edge.label.contains(point) ? 0 : distanceToLine(point, edge.line) + 1;
    };
    const auto nearest = std::ranges::min_element(edges, {}, distance);
    return nearest != edges.end() && distance(*nearest) <= 8 ? &*nearest : nullptr;
}

Diagram diagramOf(const Document& document, const std::string& machineName) {
    const Machine& machine = document.machines.findOrDefault(machineName);
    if (machine.states.empty())
        return {};
    const Path path{"machines", machineName};
    Diagram diagram{nodesOf(machine, path)};
    const auto addEdges = [&](std::size_t from, const std::vector<Transition>& transitions, const Path& list) {
        std::map<std::size_t, int> arrowsTo;
        for (std::size_t index = 0; index < transitions.size(); ++index)
            if (const auto to = machine.states.indexOf(transitions[index].to))
                diagram.edges.push_back({list / index, transitions[index], transitions.size() > 1 ? index + 1 : 0,
                                         arrowLine(machine, diagram.nodes, from, *to, arrowsTo[*to]++)});
    };
    for (std::size_t state = 0; state < machine.states.size(); ++state)
        addEdges(state, machine.states[state].value.transitions, diagram.nodes[state].thing / "transitions");
    addEdges(machine.states.size(), machine.any, path / "any");

    Senses typical;
    for (std::size_t sense = 0; sense < senseInfos.size(); ++sense)
        typical[static_cast<Sense>(sense)] = 10.5;
    const Named<double> variables = document.allVariables();
    // Later rounds let the first labels make way for those that came after them.
    for (int round = 0; round < (diagram.edges.size() <= 40 ? 3 : 1); ++round) {
        for (Diagram::Edge& edge : diagram.edges) {
            const std::string& when = edge.transition.when;
            const QString text = edge.labelText(liveGuard(when, variables, typical).value_or(LiveGuard{when}).text);
            edge.label = {};
            if (!text.isEmpty())
                edge.label = labelBox(diagram, edge, pillSize(text).expandedTo(pillSize(edge.labelText(when))));
        }
    }
    return diagram;
}

} // namespace sightline
