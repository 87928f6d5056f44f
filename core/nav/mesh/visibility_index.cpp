#include "core/nav/mesh/visibility_index.h"

namespace sightline {

namespace {

/// Returns the directions that are in both. The second must not be all round.
std::optional<Wedge> overlapOf(const Wedge& first, const Wedge& second) {
    if (first.right == Vec2{0})
        return second;
    const bool hasRight = first.contains(second.right);
    const bool hasLeft = first.contains(second.left);
    if (!hasRight && !hasLeft && !second.contains(first.right))
        return std::nullopt;
    return Wedge{hasRight ? second.right : first.right, hasLeft ? second.left : first.left};
}

} // namespace

VisibilityIndex::VisibilityIndex(const NavSource& source, const PolygonMesh& mesh, const CornerGraph& graph,
                                 std::vector<bool> islands)
    : m_mesh(mesh), m_graph(graph), m_secondsPerCell(source.secondsPerCell()), m_islands(std::move(islands)),
      m_entryViews(mesh.polygons().size()), m_nodeViews(mesh.polygons().size()) {
    constexpr std::size_t mostViews = 2'000'000;
    std::size_t views = 0;
    for (Index index = 0; index < graph.entries().size() && views <= mostViews; ++index)
        if (const CornerGraph::Entry& entry = graph.entries()[index]; covers(entry.place))
            views += addViews(m_entryViews, entry.place, graph.nodes()[entry.node].walls,
                              {.seconds = entry.seconds, .node = entry.node, .entry = index});
    for (Index index = 0; index < graph.nodes().size() && views <= mostViews; ++index)
        if (const CornerGraph::Node& node = graph.nodes()[index]; covers(node.place))
            views += addViews(m_nodeViews, node.place, node.walls, {.node = index});
    if (views > mostViews) {
        m_islands.assign(m_islands.size(), false);
        m_entryViews = m_nodeViews = {};
    }
}

std::size_t VisibilityIndex::addViews(std::vector<std::vector<View>>& lists, const PolygonMesh::Place& place,
                                      const CornerGraph::Walls& walls, View view) {
    std::size_t count = 0;
    const auto add = [&](Index polygon, const Wedge& wedge, double doorCost) {
        lists[polygon].push_back({place.point, wedge, view.seconds + doorCost, view.node, view.entry});
        ++count;
    };
    // Of a corner, only the directions that graze it are kept: those between one wall and the line of the other.
    const auto addGrazing = [&](Index polygon, const Wedge& wedge, double doorCost) {
        if (turnOf(walls.before, walls.after) == 0)
            return add(polygon, wedge, doorCost);
        for (const Wedge& grazing : {Wedge{walls.after, -walls.before}, Wedge{-walls.after, walls.before}})
            if (const auto part = overlapOf(wedge, grazing))
                add(polygon, *part, doorCost);
    };
    VisibilitySweep{m_mesh, addGrazing, [&](const Wedge& wedge) { return walls.mayBeGrazedIn(wedge); }}.from(place);
    return count;
}

} // namespace sightline
