#include "widgets/diagram/diagram_layout.h"

#include "core/analysis/live_guard.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QFontMetricsF>

namespace sightline {
namespace {

constexpr QSizeF diagramPitch{250, 134};

bool isEntered(const Machine& machine, const std::string& state) {
    const auto leadsThere = [&](const std::vector<Transition>& list) {
        return std::ranges::count(list, state, &Transition::to) > 0;
    };
    return leadsThere(machine.any) ||
           std::ranges::any_of(machine.states, [&](const auto& other) { return leadsThere(other.value.transitions); });
}

/// Each row's states, by the fewest transitions from the initial one. "Any state" comes next, as one past the last
/// state, with those that the initial one never leads to.
std::vector<std::vector<std::size_t>> rowsOfStates(const Machine& machine) {
    std::vector<bool> placed(machine.states.size());
    std::vector<std::vector<std::size_t>> rows{{machine.initialIndex()}};
    placed[machine.initialIndex()] = true;
    while (!rows.back().empty()) {
        std::vector<std::size_t> next;
        for (const std::size_t state : rows.back())
            for (const Transition& transition : machine.states[state].value.transitions)
                if (const auto to = machine.states.indexOf(transition.to); to && !placed[*to]) {
                    placed[*to] = true;
                    next.push_back(*to);
                }
        rows.push_back(std::move(next));
    }
    // A state that was put down by hand, and that nothing leads to yet, must not push the others aside.
    for (std::size_t state = 0; state < placed.size(); ++state)
        if (!placed[state] && machine.states[state].value.position && !isEntered(machine, machine.states[state].name))
            placed[state] = true;
    if (!machine.any.empty())
        rows.back().push_back(placed.size());
    if (!machine.any.empty() && std::ranges::count(placed, false) > 1)
        rows.emplace_back();
    for (std::size_t state = 0; state < placed.size(); ++state)
        if (!placed[state])
            rows.back().push_back(state);
    return rows;
}

/// The diagram has half a view, so a long row would shrink it past reading.
std::vector<std::vector<std::size_t>> wrapped(const std::vector<std::vector<std::size_t>>& rows) {
    constexpr std::size_t widest = 3;
    std::vector<std::vector<std::size_t>> shorter;
    for (const auto& states : rows) {
        const std::size_t across = states.size() == widest + 1 ? 2 : widest;
        for (std::size_t index = 0; index < states.size(); ++index)
            (index % across == 0 ? shorter.emplace_back() : shorter.back()).push_back(states[index]);
    }
    return shorter;
}

QRectF nodeBox(QPointF center, const QString& name) {
    return centeredOn(
        center,
        {std::clamp(QFontMetricsF{uiFont(14, QFont::DemiBold)}.horizontalAdvance(name) + 32, 104.0, 190.0), 46});
}

std::vector<Diagram::Node> nodesOf(const Machine& machine, const Path& path) {
    std::vector<QPointF> places(machine.states.size() + 1);
    const auto rows = wrapped(rowsOfStates(machine));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        double column = -(static_cast<double>(rows[row].size()) - 1) / 2;
        for (const std::size_t index : rows[row])
            places[index] = {column++ * diagramPitch.width(), static_cast<double>(row) * diagramPitch.height()};
    }
    std::vector<Diagram::Node> nodes;
    for (const auto& [name, state] : machine.states) {
        const QPointF center = state.position ? QPointF{state.position->x, state.position->y} : places[nodes.size()];
        nodes.push_back({path / "states" / name, qt(name), nodeBox(center, qt(name))});
    }
    if (!machine.any.empty())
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

class EdgeRouter {
public:
    EdgeRouter(Diagram& diagram, const Machine& machine) : m_diagram(diagram), m_machine(machine) {}

    void add(std::size_t from, const std::vector<Transition>& transitions, const Path& list) {
        for (std::size_t index = 0; index < transitions.size(); ++index)
            if (const auto to = m_machine.states.indexOf(transitions[index].to))
                m_diagram.edges.push_back({list / index, transitions[index], route(from, *to)});
    }

private:
    QPolygonF route(std::size_t from, std::size_t to) {
        const int earlier = m_counts[{from, to}]++;
        const auto& nodes = m_diagram.nodes;
        if (from == to)
            return loopLine(nodes[from].box, 40 + 40 * earlier);
        const bool hasReturn =
            std::ranges::count(m_machine.states[to].value.transitions, nodes[from].thing.name(), &Transition::to) > 0 &&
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

    Diagram& m_diagram;
    const Machine& m_machine;
    std::map<std::pair<std::size_t, std::size_t>, int> m_counts;
};

/// How badly a label there would hide states, other labels and arrows.
double clutterOf(const Diagram& diagram, const Diagram::Edge& own, const QRectF& box) {
    const auto overlap = [&](const QRectF& other) {
        const QRectF shared = box.adjusted(-3, -3, 3, 3) & other;
        return shared.width() * shared.height();
    };
    double clutter = 0;
    for (const Diagram::Node& node : diagram.nodes)
        clutter += 4 * overlap(node.box);
    for (const Diagram::Edge& edge : diagram.edges) {
        clutter += 4 * overlap(edge.label) + 2 * overlap(centeredOn(edge.line.back(), {14, 14}));
        if (&edge != &own)
            clutter += 12 * static_cast<double>(
                                std::ranges::count_if(edge.line, [&](QPointF point) { return box.contains(point); }));
    }
    return clutter;
}

QRectF labelBox(const Diagram& diagram, const Diagram::Edge& edge, QSizeF size) {
    QRectF best;
    double least = infinity;
    const QPointF across{size.width() / 2 - 10, 0};
    for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7}) {
        for (const QPointF shift : {QPointF{}, across / 2, -across / 2, across, -across, QPointF{0, -size.height() / 2},
                                    QPointF{0, size.height() / 2}}) {
            const QRectF box = centeredOn(
                edge.line[static_cast<qsizetype>(share * static_cast<double>(edge.line.size()))] + shift, size);
            const double cost =
                clutterOf(diagram, edge, box) + 100 * std::abs(share - 0.5) + shift.manhattanLength() / 2;
            if (cost < std::exchange(least, std::min(least, cost)))
                best = box;
        }
    }
    return best;
}

} // namespace

QRectF Diagram::bounds() const {
    QRectF all;
    for (const Node& node : nodes)
        all |= node.box.adjusted(-20, -6, 6, 6);
    for (const Edge& edge : edges)
        all |= edge.line.boundingRect() | edge.label;
    return all.isEmpty() ? centeredOn({}, diagramPitch) : all;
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
    EdgeRouter router{diagram, machine};
    for (std::size_t state = 0; state < machine.states.size(); ++state)
        router.add(state, machine.states[state].value.transitions, diagram.nodes[state].thing / "transitions");
    router.add(machine.states.size(), machine.any, path / "any");

    Senses typical;
    for (std::size_t sense = 0; sense < senseInfos.size(); ++sense)
        typical[static_cast<Sense>(sense)] = 10.5;
    const Named<double> variables = document.allVariables();
    for (Diagram::Edge& edge : diagram.edges)
        if (const std::string& when = edge.transition.when; !trimmed(when).empty())
            edge.label =
                labelBox(diagram, edge,
                         pillSize(guardLines(liveGuard(when, variables, typical).value_or(LiveGuard{when}).text)));
    return diagram;
}

QString guardLines(std::string_view guard) {
    constexpr int longest = 160;
    return qt(guard).simplified().left(longest).replace(" &&", "\n&&").replace(" ||", "\n||");
}

} // namespace sightline
