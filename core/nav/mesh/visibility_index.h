#pragma once

#include "core/nav/mesh/corner_graph.h"

namespace sightline {

/// For each polygon, the wedges in which the nodes and entries of a graph see it. Seeing is mutual, so a short list
/// then gives what a sweep from any place would.
class VisibilityIndex {
public:
    using Index = CornerGraph::Index;

    /// It covers the islands that are given, or none if that would take too much memory.
    VisibilityIndex(const NavSource& source, const PolygonMesh& mesh, const CornerGraph& graph,
                    std::vector<bool> islands);

    [[nodiscard]] bool covers(const PolygonMesh::Place& place) const {
        return m_islands[m_mesh.polygons()[place.polygon].island];
    }

    /// Each does what the graph's function of the same name does.
    void forEachEdgeFrom(const PolygonMesh::Place& start, const auto& visit) const {
        forEachInView(m_entryViews[start.polygon], start.point, [&](const View& view, Vec2 line, double walk) {
            visit(CornerGraph::Edge{walk + view.seconds, view.node, view.entry, -line});
        });
    }
    void forEachEdgeTo(const PolygonMesh::Place& goal, const auto& visit) const {
        forEachInView(m_nodeViews[goal.polygon], goal.point, [&](const View& view, Vec2 line, double walk) {
            visit(view.node, m_graph.nodes()[view.node].secondsOnward(line, walk) + view.seconds);
        });
    }

private:
    struct View {
        Vec2 eye{0};
        Wedge wedge;
        double seconds = 0; ///< Those of an entry, and the tolls on the way.
        Index node = 0;
        Index entry = 0;
    };

    void forEachInView(std::span<const View> views, Vec2 point, const auto& visit) const {
        for (const View& view : views)
            if (const Vec2 line = point - view.eye; view.wedge.contains(line))
                visit(view, line, glm::length(line) * m_secondsPerCell);
    }
    /// Returns how many it added.
    std::size_t addViews(std::vector<std::vector<View>>& lists, const PolygonMesh::Place& place,
                         const CornerGraph::Walls& walls, View view);

    const PolygonMesh& m_mesh;
    const CornerGraph& m_graph;
    double m_secondsPerCell;
    std::vector<bool> m_islands;
    std::vector<std::vector<View>> m_entryViews; ///< By polygon.
    std::vector<std::vector<View>> m_nodeViews;
};

} // namespace sightline
