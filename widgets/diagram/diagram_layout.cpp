#include "widgets/diagram/diagram_layout.h"

#include "core/analysis/machines/live_guard.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/diagram/state_boxes.h"

#include <QRegularExpression>

#include <map>
#include <ranges>
#include <set>

namespace sightline {
namespace {

/// Returns the point of a box from which an arrow to `other` sets out: the middle of a plain state, and in a large box
/// the like of that at the near side.
QPointF anchorIn(const QRectF& box, QPointF other) {
    const double x = std::max(box.width() / 2 - 52, 0.0);
    const double y = std::max(box.height() / 2 - 23, 0.0);
    const QPointF offset = other - box.center();
    return box.center() + QPointF{std::clamp(offset.x(), -x, x), std::clamp(offset.y(), -y, y)};
}

/// From rim to rim, bowed to its right by `bend`.
QPolygonF bowedLine(const QRectF& from, const QRectF& to, double bend) {
    constexpr int samples = 64;
    const QPointF end = anchorIn(to, anchorIn(from, to.center()));
    const QPointF start = anchorIn(from, end);
    const QPointF along = end - start;
    const QPointF right = QPointF{-along.y(), along.x()} / std::max(std::hypot(along.x(), along.y()), 1.0);
    QPolygonF line;
    for (int index = 0; index <= samples; ++index) {
        const double share = static_cast<double>(index) / samples;
        const QPointF point = start + along * share + right * (4 * share * (1 - share) * bend);
        if (!from.adjusted(-3, -3, 3, 3).contains(point) && !to.adjusted(-4, -4, 4, 4).contains(point))
            line << point;
    }
    return line.size() < 2 ? QPolygonF{{start, end}} : line;
}

/// Out of the right of a state and back in, since the arrows between rows use its top and bottom.
QPolygonF loopLine(const QRectF& box, double width) {
    QPolygonF line;
    for (int degrees = 180; degrees >= 0; degrees -= 10)
        line << QPointF{box.right() + 3 + width * std::sin(glm::radians<double>(degrees)),
                        box.center().y() + 14 * std::cos(glm::radians<double>(degrees))};
    return line;
}

/// Between a state and the nearer side of one that holds it, and from the side if it `leadsIn`.
QPolygonF lineToRim(const QRectF& inner, const QRectF& outer, bool leadsIn, int earlier) {
    const bool isLeft = inner.left() - outer.left() < outer.right() - inner.right();
    const double y = inner.center().y() + (leadsIn ? -1 : 1) * (9 + 8 * earlier);
    const QPointF near{isLeft ? inner.left() - 3 : inner.right() + 3, y};
    const QPointF rim{isLeft ? outer.left() + 1 : outer.right() - 1, y};
    QPolygonF line;
    for (int step = 0; step <= 8; ++step)
        line << rim + (near - rim) * ((leadsIn ? step : 8 - step) / 8.0);
    return line;
}

/// The way of an arrow between two nodes that `earlier` arrows join already.
QPolygonF arrowLine(std::span<const Diagram::Node> nodes, const Diagram::Node& from, const Diagram::Node& to,
                    bool hasReturn, int earlier) {
    const auto holds = [](const Diagram::Node& outer, const Diagram::Node& inner) {
        return !outer.isAnyState() && inner.thing.startsWith(outer.thing);
    };
    if (&from == &to)
        return loopLine(from.box, 40 + 40 * earlier);
    if (holds(from, to) || holds(to, from))
        return holds(from, to) ? lineToRim(to.box, from.box, true, earlier)
                               : lineToRim(from.box, to.box, false, earlier);
    const double least = (hasReturn ? 22 : 0) + 30 * earlier;
    for (const double extra : {0, 50, -50, 90, -90, 130, -130, 180, -180, 240}) {
        QPolygonF line = bowedLine(from.box, to.box, extra < 0 ? extra - least : extra + least);
        const auto isInTheWay = [&, reach = line.boundingRect().adjusted(-13, -13, 13, 13)](const Diagram::Node& node) {
            return reach.intersects(node.box) && &node != &from && !holds(node, from) && !holds(node, to) &&
                   !holds(from, node) && !holds(to, node) && std::ranges::any_of(line, [&](QPointF point) {
                       return node.box.adjusted(-12, -12, 12, 12).contains(point);
                   });
        };
        if (std::ranges::none_of(nodes, isInTheWay))
            return line;
    }
    return bowedLine(from.box, to.box, least);
}

/// Adds the nodes, and returns for each state the one that shows it or the folded state round it.
std::vector<std::size_t> addNodes(Diagram& diagram, const StateChart& chart) {
    std::vector<std::size_t> shownBy;
    const auto add = [&](const Path& thing, const QString& name, const State& state, QPointF outer, Vec2 position,
                         bool isInitial) {
        const QPointF origin = outer + QPointF{position.x, position.y};
        diagram.nodes.push_back({thing, name, state,
                                 boxOfState(thing.size() == 2 ? "" : thing.name(), state).translated(origin), origin,
                                 isInitial});
    };
    for (const StateChart::Node& node : chart.states()) {
        const Diagram::Node* outer =
            node.parent() == StateChart::root ? nullptr : &diagram.nodes[shownBy[node.parent()]];
        const bool isHidden = outer && !isOpen(outer->state);
        const bool isInitial = chart.initialOf(node.parent()) == shownBy.size();
        shownBy.push_back(isHidden ? shownBy[node.parent()] : diagram.nodes.size());
        if (!isHidden)
            add(node.path, qt(node.name), node.state, outer ? outer->origin : QPointF{}, *node.state.position,
                isInitial);
    }
    add(chart.path(), QObject::tr("any state"), {}, {}, *chart.machine().anyPosition, false);
    return shownBy;
}

void measureLabel(Diagram::Edge& edge, const Named<double>& variables, int mostLines) {
    Senses typical;
    for (std::size_t sense = 0; sense < senseInfos.size(); ++sense)
        typical[static_cast<Sense>(sense)] = 10.5;
    const std::string& when = edge.transition.when;
    const QString text = edge.labelText(liveGuard(when, variables, typical).value_or(LiveGuard{when}).text);
    if (!text.isEmpty())
        edge.labelSize = pillSize(text).expandedTo(pillSize(edge.labelText(when)));
    if (edge.labelText(when).count('\n') >= mostLines)
        edge.briefSize = {pillSize(text).width() + 12, pillSize("1").height()};
}

} // namespace

QRectF Diagram::Node::foldBox() const {
    return state.states.empty() ? QRectF{} : QRectF{box.right() - 32, box.top() + 4, 28, 28};
}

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
        all |= node.box.adjusted(isOpen(node.state) ? -16 : -40, -6, isOpen(node.state) ? 6 : 40, 6);
    // An arrow that swings wide is not worth shrinking every name for.
    const QRectF most = all.adjusted(-30, -30, 30, 30);
    for (const Edge& edge : edges)
        all |= edge.line.boundingRect() & most;
    return all.isEmpty() ? centeredOn({}, {200, 100}) : all;
}

const Diagram::Node* Diagram::nodeAt(QPointF point) const {
    const auto found = std::find_if(nodes.rbegin(), nodes.rend(),
                                    [&](const Node& node) { return node.box.adjusted(-3, -3, 3, 3).contains(point); });
    return found == nodes.rend() ? nullptr : &*found;
}

const Diagram::Node* Diagram::nodeOf(const Path& thing) const {
    const auto found = std::ranges::find(nodes, thing, &Node::thing);
    return found == nodes.end() ? nullptr : &*found;
}

const Diagram::Edge* Diagram::edgeNear(QPointF point, double reach) const {
    const auto distance = [&](const Edge& edge) { return distanceToLine(point, edge.line); };
    const auto nearest = std::ranges::min_element(edges, {}, distance);
    return nearest != edges.end() && distance(*nearest) <= reach ? &*nearest : nullptr;
}

Diagram diagramOf(const StateChart& chart, const Named<double>& variables) {
    if (chart.states().empty())
        return {};
    Diagram diagram;
    const std::vector<std::size_t> shownBy = addNodes(diagram, chart);
    const auto endsOf = [&](const StateChart::Edge& edge) {
        return std::pair{edge.owner == StateChart::root ? diagram.nodes.size() - 1 : shownBy[edge.owner],
                         shownBy[*edge.target]};
    };
    auto leading =
        chart.transitions() | std::views::filter([](const StateChart::Edge& edge) { return edge.target.has_value(); });
    std::set<std::pair<std::size_t, std::size_t>> joined;
    std::ranges::transform(leading, std::inserter(joined, joined.end()), endsOf);
    std::map<std::pair<std::size_t, std::size_t>, int> arrows;
    for (const StateChart::Edge& edge : leading) {
        const auto [from, to] = endsOf(edge);
        if (from == to && (edge.target != edge.owner || diagram.nodes[from].thing != chart[edge.owner].path))
            continue; // It is all inside a folded state.
        const std::size_t count =
            edge.owner == StateChart::root ? chart.machine().any.size() : chart[edge.owner].state.transitions.size();
        Diagram::Edge& added = diagram.edges.emplace_back(
            Diagram::Edge{edge.path, edge.transition, count > 1 ? *edge.path.position() + 1 : 0,
                          arrowLine(diagram.nodes, diagram.nodes[from], diagram.nodes[to], joined.contains({to, from}),
                                    arrows[{from, to}]++)});
        measureLabel(added, variables, diagram.nodes.size() > 16 ? 1 : 2);
    }
    return diagram;
}

} // namespace sightline
