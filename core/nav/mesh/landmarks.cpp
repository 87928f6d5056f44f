#include "core/nav/mesh/landmarks.h"

#include <queue>

namespace sightline {

namespace {

/// The seconds that stand for no way at all. They are finite, so that differences of them still hold.
constexpr double noWay = 1e6;

std::vector<double> secondsFrom(Landmarks::Index source, std::size_t nodes, const auto& edgesOf) {
    using Reached = std::pair<double, Landmarks::Index>;
    std::vector<double> seconds(nodes, noWay);
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> front;
    for (front.emplace(seconds[source] = 0, source); !front.empty();) {
        const auto [here, node] = front.top();
        front.pop();
        for (const CornerGraph::Edge& edge :
             here == seconds[node] ? edgesOf(node) : std::span<const CornerGraph::Edge>{})
            if (here + edge.seconds < seconds[edge.node])
                front.emplace(seconds[edge.node] = here + edge.seconds, edge.node);
    }
    return seconds;
}

} // namespace

Landmarks::Landmarks(const CornerGraph& graph, Index seed) : m_marks(graph.nodes().size()) {
    const std::size_t nodes = graph.nodes().size();
    const auto onward = [&](Index node) { return graph.edgesOf(node); };
    std::vector<double> apart = secondsFrom(seed, nodes, onward);
    std::vector<std::vector<CornerGraph::Edge>> arrivals(nodes);
    std::vector<bool> isCovered(nodes);
    for (Index node = 0; node < nodes; ++node) {
        isCovered[node] = apart[node] < noWay;
        for (const CornerGraph::Edge& edge :
             isCovered[node] ? graph.edgesOf(node) : std::span<const CornerGraph::Edge>{})
            arrivals[edge.node].push_back({edge.seconds, node});
    }
    // Each is the node that is farthest from those before it.
    for (std::size_t index = 0; index < count; ++index) {
        std::ranges::replace(apart, noWay, -1.0);
        const auto landmark = static_cast<Index>(std::ranges::max_element(apart) - apart.begin());
        const std::vector<double> from = secondsFrom(landmark, nodes, onward);
        const std::vector<double> to = secondsFrom(
            landmark, nodes, [&](Index node) { return std::span<const CornerGraph::Edge>{arrivals[node]}; });
        for (Index node = 0; node < nodes; ++node) {
            m_marks[node][index] = from[node];
            // The way from a node that was not covered is unknown, so nothing may be made of it.
            m_marks[node][count + index] = isCovered[node] ? -to[node] : 0;
            apart[node] = std::min({apart[node], from[node], to[node]});
        }
    }
}

} // namespace sightline
