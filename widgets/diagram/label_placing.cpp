#include "widgets/diagram/label_placing.h"

#include "core/base/math.h"
#include "widgets/common/painting.h"
#include "widgets/diagram/state_boxes.h"

namespace sightline {
namespace {

class LabelPlacer {
public:
    LabelPlacer(Diagram& diagram, double scale, const QRectF& area) : m_diagram(diagram), m_scale(scale), m_area(area) {
        for (const Diagram::Edge& edge : diagram.edges) {
            m_reaches.push_back(edge.line.boundingRect().adjusted(-1, -1, 1, 1));
            m_owners.push_back(edge.owner());
        }
    }

    void place(std::size_t index) {
        Diagram::Edge& edge = m_diagram.edges[index];
        edge.label = {};
        if (edge.labelSize.isEmpty())
            return;
        // Two labels must not lie on each other above all if both guards are tried in the same state.
        m_rivals.clear();
        for (std::size_t other = 0; other < m_owners.size(); ++other)
            if (const bool isTriedAlongside =
                    m_owners[index].startsWith(m_owners[other]) || m_owners[other].startsWith(m_owners[index]);
                isTriedAlongside || showsAll())
                m_rivals.emplace_back(m_diagram.edges[other].label, isTriedAlongside ? 12 : 4);

        const QSizeF size = (m_diagram.isBrief(edge) ? edge.briefSize : edge.labelSize) * m_scale;
        const QPointF across{size.width() / 2 - 10, 0};
        const QPointF down{0, size.height() / 2};
        QRectF best;
        double least = infinity;
        for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8}) {
            const QPointF point = edge.line[static_cast<qsizetype>(share * static_cast<double>(edge.line.size()))];
            for (const QPointF shift : {QPointF{}, across / 2, -across / 2, across, -across, across * 1.3,
                                        across * -1.3, -down, down, -down - QPointF{0, 26}, down + QPointF{0, 26}}) {
                const QRectF box = keptInside(centeredOn(point + shift, size), m_area);
                double cost = 100 * std::abs(share - 0.5) + (box.center() - point).manhattanLength() / 2 +
                              (box.contains(point) ? 0 : 400);
                cost += cost < least ? clutterOf(index, box) : 0;
                if (cost < std::exchange(least, std::min(least, cost)))
                    best = box;
            }
        }
        edge.label = best;
    }

    [[nodiscard]] bool showsAll() const { return !m_diagram.isCrowded; }

private:
    /// How badly a label there would hide states, other labels and arrows.
    [[nodiscard]] double clutterOf(std::size_t own, const QRectF& box) const {
        const auto overlap = [grown = box.adjusted(-3, -3, 3, 3)](const QRectF& other) {
            const QRectF shared = grown & other;
            return shared.isEmpty() ? 0 : 200 + shared.width() * shared.height();
        };
        double clutter = 0;
        for (const Diagram::Node& node : m_diagram.nodes)
            clutter += (m_owners[own] == node.thing ? 12 : 4) * overlap(faceOf(node));
        for (const auto& [label, weight] : m_rivals)
            clutter += weight * overlap(label);
        for (std::size_t index = 0; index < m_reaches.size() && showsAll(); ++index) {
            const QPolygonF& line = m_diagram.edges[index].line;
            clutter += 2 * overlap(centeredOn(line.back(), {14, 14}));
            if (index != own && m_reaches[index].intersects(box))
                clutter += 12 * static_cast<double>(
                                    std::ranges::count_if(line, [&](QPointF point) { return box.contains(point); }));
        }
        return clutter;
    }

    Diagram& m_diagram;
    double m_scale;
    QRectF m_area;
    std::vector<QRectF> m_reaches; ///< By edge, as are the owners.
    std::vector<Path> m_owners;
    std::vector<std::pair<QRectF, double>> m_rivals; ///< Of the label that is being placed, with their weights.
};

} // namespace

QRectF faceOf(const Diagram::Node& node) {
    return isOpen(node.state) ? QRectF{node.box.topLeft(), QSizeF{node.box.width(), stateHeaderHeight}} : node.box;
}

void placeLabels(Diagram& diagram, double scale, const QRectF& area) {
    constexpr double mostCovered = 0.3;
    double covered = 0;
    for (Diagram::Edge& edge : diagram.edges) {
        edge.label = {};
        covered += edge.labelSize.isEmpty() ? 0 : edge.labelSize.width() * edge.labelSize.height() * scale * scale;
    }
    diagram.isCrowded =
        diagram.edges.size() > mostLabelledArrows || covered > mostCovered * area.width() * area.height();
    LabelPlacer placer{diagram, scale, area};
    // Later rounds let the first labels make way for those that came after them.
    for (int round = 0; round < (placer.showsAll() ? 3 : 1); ++round)
        for (std::size_t index = 0; index < diagram.edges.size(); ++index)
            placer.place(index);
}

} // namespace sightline
