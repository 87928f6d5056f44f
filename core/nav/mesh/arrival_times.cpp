#include "core/nav/mesh/arrival_times.h"

#include <queue>

namespace sightline {

ArrivalTimes::ArrivalTimes(const NavMesh& mesh, std::span<const std::optional<Endpoint>> starts, const JobContext& job)
    : m_mesh(&mesh), m_starts(starts.size()) {
    forEachInParallel(starts.size(), job, [&](std::size_t index) {
        if (starts[index] && mesh.source().agent.speed > 0)
            m_starts[index] = flood(*starts[index]);
    });
    for (Start& start : m_starts)
        start.toNodes.resize(mesh.graph().nodes().size(), infinity);
}

/// This is Dijkstra's search over the corners.
ArrivalTimes::Start ArrivalTimes::flood(const Endpoint& from) const {
    const CornerGraph& graph = m_mesh->graph();
    Start start{from.place.point, walkBetween(from.feet, from.onMesh, m_mesh->source().agent.speed).seconds,
                std::vector<double>(graph.nodes().size(), infinity)};
    const auto note = [&](PolygonMesh::Index polygon, const Wedge& wedge, double doorCost) {
        start.views.emplace(polygon, View{wedge, doorCost});
    };
    VisibilitySweep{m_mesh->surface(), note, [](const Wedge& /*wedge*/) { return true; }}.from(from.place);

    using Open = std::pair<double, CornerGraph::Index>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    const auto follow = [&](const CornerGraph::Edge& edge, double before) {
        if (before + edge.seconds < start.toNodes[edge.node])
            open.emplace(start.toNodes[edge.node] = before + edge.seconds, edge.node);
    };
    graph.forEachEdgeFrom({from.place}, [&](const CornerGraph::Edge& edge) { follow(edge, start.delay); });
    while (!open.empty()) {
        const auto [seconds, node] = open.top();
        open.pop();
        if (seconds == start.toNodes[node])
            for (const CornerGraph::Edge& edge : graph.edgesOf(node))
                follow(edge, seconds);
    }
    return start;
}

std::vector<double> ArrivalTimes::to(const PolygonMesh::Place& goal) const {
    const PolygonMesh::Place place = m_mesh->surface().clearOfWalls(goal);
    std::vector<double> least(m_starts.size(), infinity);
    m_mesh->graph().forEachEdgeTo(place, [&](CornerGraph::Index node, double seconds) {
        for (std::size_t index = 0; index < least.size(); ++index)
            least[index] = std::min(least[index], m_starts[index].toNodes[node] + seconds);
    });
    for (std::size_t index = 0; index < least.size(); ++index) {
        const Start& start = m_starts[index];
        const Vec2 line = place.point - start.point;
        for (auto [view, end] = start.views.equal_range(place.polygon); view != end; ++view)
            if (view->second.wedge.contains(line))
                least[index] = std::min(least[index], start.delay + view->second.doorCost +
                                                          glm::length(line) * m_mesh->source().secondsPerCell());
    }
    // A way through a door pays half of its time at each side, and one who stands in it has waited for all of it.
    for (double& seconds : least)
        seconds += m_mesh->surface().polygons()[place.polygon].doorCost;
    return least;
}

} // namespace sightline
