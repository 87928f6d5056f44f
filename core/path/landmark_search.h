#pragma once

#include "core/path/bucket_queue.h"
#include "core/path/estimate.h"
#include "core/path/walk_map.h"

#include <cmath>
#include <span>
#include <utility>

namespace sightline {

/// A map's costs, rounded to about 1e-10 of its cheapest step. Sums of those are exact, so paths that cost the same tie
/// in whatever order their steps are added.
class RoundedStepCosts {
public:
    explicit RoundedStepCosts(const WalkMap& map) : m_least(tightStepsOf(map.grid()) * map.lowestCost()) {
        m_shift = std::ldexp(1.5, std::ilogb(cheapest()) + 19);
        m_least = {rounded(m_least.x), rounded(m_least.y), rounded(m_least.z)};
    }

    [[nodiscard]] double rounded(double cost) const { return cost + m_shift - m_shift; }
    [[nodiscard]] double cheapest() const { return std::min(m_least.x, m_least.y); }
    /// No way between two cells costs less.
    [[nodiscard]] double atLeast(Cell from, Cell to) const { return costOfSteps(m_least, to - from); }

private:
    Vec3 m_least;
    double m_shift = 0; ///< So large that adding it drops the low bits.
};

/// A node of a graph, and the cost of the step to or from it.
struct GraphEdge {
    static constexpr std::uint8_t anyWay = 8;

    std::uint32_t node = 0;
    std::uint8_t way = anyWay; ///< Tells the graph which hops are worth trying next.
    double cost = 0;
};

/// A* that knows the true costs from a few far-flung nodes. By the triangle inequality they bound any other cost from
/// below, and far more tightly than a formula can where there are walls or dear terrain.
///
/// A Graph has `size()`, `cellOf(node)`, `prices()`, `isSymmetric()`, `forEachHop(node, way, visit)`, and
/// `forEachLeap(node, way, goal, visit)`, which may pass over nodes that offer no choice.
template <class Graph>
class LandmarkSearch {
public:
    static constexpr std::size_t mostLandmarks = 32;

    /// The graph must outlive it.
    explicit LandmarkSearch(const Graph& graph) : m_graph(graph), m_nodes(graph.size()) {}

    /// Spreads the landmarks over the region of a node. Each costs a search of all of that.
    void survey(std::uint32_t seed, std::size_t landmarks);

    /// The nodes of the cheapest way that starts with one of `entries` and ends with one of `exits`, which lead on to
    /// `goal`. It is empty if there is none, and lasts until the next search.
    std::span<const std::uint32_t> find(std::span<const GraphEdge> entries, std::span<const GraphEdge> exits,
                                        Cell goal);
    [[nodiscard]] std::size_t expanded() const { return m_expanded; }

private:
    [[nodiscard]] double costToGoal(std::uint32_t index, std::span<const GraphEdge> exits, double farthestExit) const {
        const auto exit =
            m_nodes[index].h > farthestExit ? exits.end() : std::ranges::find(exits, index, &GraphEdge::node);
        return exit == exits.end() ? infinity : m_nodes[index].g + exit->cost;
    }

    void restart() {
        if (++m_search == 1U << 24U) {
            std::ranges::fill(m_nodes, Node{});
            m_search = 1;
        }
        m_queue.restart(0, m_graph.prices().cheapest() / bandsPerStep);
    }

    void traceWayTo(std::uint32_t last) {
        for (; last != none; last = m_nodes[last].parent)
            m_way.push_back(last);
        std::ranges::reverse(m_way);
    }

    static constexpr std::uint32_t none = UINT32_MAX;
    static constexpr double bandsPerStep = 32;

    /// The costs from each landmark in whole units, rounded down and counted from 1, so that all fit one line of the
    /// cache.
    struct alignas(64) Row {
        std::array<std::int16_t, mostLandmarks> units{}; ///< All are 0 outside the landmarks' region.
    };
    struct Node {
        double g = 0;
        double h = 0;
        std::uint32_t parent = none;
        std::uint32_t search : 24 = 0; ///< The rest counts only in that one.
        std::uint32_t way : 7 = GraphEdge::anyWay;
        std::uint32_t isOpen : 1 = 0;
    };

    std::vector<double> costsFrom(std::uint32_t start);
    [[nodiscard]] std::int16_t unitsIn(double cost) const {
        return static_cast<std::int16_t>(std::min<double>(cost / m_unit, INT16_MAX));
    }
    [[nodiscard]] Row rowBeyond(std::span<const GraphEdge> exits) const;
    [[nodiscard]] double estimate(std::uint32_t node, Cell goal, const Row& goalRow) const;

    const Graph& m_graph;
    std::vector<Row> m_rows;
    double m_unit = 1;
    bool m_areRowsExact = true;
    int m_slack = 0; ///< The units by which rounding may have raised a bound in this search.
    std::vector<Node> m_nodes;
    std::uint32_t m_search = 0;
    BucketQueue<std::uint32_t, 1024> m_queue;
    std::vector<std::uint32_t> m_way;
    std::size_t m_expanded = 0;
};

template <class Graph>
std::vector<double> LandmarkSearch<Graph>::costsFrom(std::uint32_t start) {
    std::vector<double> costs(m_graph.size(), infinity);
    std::vector<std::uint8_t> ways(m_graph.size(), GraphEdge::anyWay);
    constexpr std::uint8_t done = UINT8_MAX;
    // No step is short enough to join two nodes of one band, so those may be taken in any order.
    m_queue.restart(costs[start] = 0, m_graph.prices().cheapest() * 0.999);
    m_queue.push(0, start);
    do {
        for (std::vector<std::uint32_t>& band = m_queue.present(); !band.empty();) {
            const std::uint32_t node = band.back();
            band.pop_back();
            const std::uint8_t way = std::exchange(ways[node], done);
            if (way == done)
                continue;
            m_graph.forEachHop(node, way, [&, here = costs[node]](GraphEdge hop) {
                if (const double cost = here + hop.cost; cost < costs[hop.node]) {
                    m_queue.push(costs[hop.node] = cost, hop.node);
                    ways[hop.node] = hop.way;
                }
            });
        }
    } while (m_queue.advance());
    return costs;
}

template <class Graph>
void LandmarkSearch<Graph>::survey(std::uint32_t seed, std::size_t landmarks) {
    if (landmarks == 0)
        return;
    std::vector<double> apart = costsFrom(seed);
    std::ranges::replace(apart, infinity, -1.0);
    // A power of two, so that whole costs lose nothing.
    m_unit = std::ldexp(1, std::ilogb(std::max(std::ranges::max(apart), m_graph.prices().cheapest()) * 3 / INT16_MAX));
    m_rows.resize(m_graph.size());
    for (std::size_t landmark = 0; landmark < landmarks; ++landmark) {
        const std::vector<double> costs =
            costsFrom(static_cast<std::uint32_t>(std::ranges::max_element(apart) - apart.begin()));
        for (std::size_t node = 0; node < costs.size(); ++node) {
            if (costs[node] == infinity)
                continue;
            m_rows[node].units[landmark] = unitsIn(costs[node] + m_unit);
            m_areRowsExact = m_areRowsExact && (m_rows[node].units[landmark] - 1) * m_unit == costs[node];
            apart[node] = landmark == 0 ? costs[node] : std::min(apart[node], costs[node]);
        }
    }
}

template <class Graph>
auto LandmarkSearch<Graph>::rowBeyond(std::span<const GraphEdge> exits) const -> Row {
    Row row;
    row.units.fill(INT16_MAX);
    for (const GraphEdge exit : exits)
        for (std::size_t landmark = 0; landmark < mostLandmarks; ++landmark) {
            const std::int16_t units = m_rows[exit.node].units[landmark];
            row.units[landmark] =
                units == 0 ? units : std::min(row.units[landmark], unitsIn(units * m_unit + exit.cost));
        }
    return row;
}

template <class Graph>
double LandmarkSearch<Graph>::estimate(std::uint32_t node, Cell goal, const Row& goalRow) const {
    const double byFormula = m_graph.prices().atLeast(m_graph.cellOf(node), goal);
    if (m_rows.empty())
        return byFormula;
    std::int16_t most = 0;
    std::int16_t least = 0;
    const Row& row = m_rows[node];
    for (std::size_t landmark = 0; landmark < mostLandmarks; ++landmark) {
        const auto gain = static_cast<std::int16_t>(goalRow.units[landmark] - row.units[landmark]);
        most = std::max(most, gain);
        least = std::min(least, gain);
    }
    return std::max(byFormula, ((m_graph.isSymmetric() ? std::max<int>(most, -least) : most) - m_slack) * m_unit);
}

template <class Graph>
std::span<const std::uint32_t> LandmarkSearch<Graph>::find(std::span<const GraphEdge> entries,
                                                           std::span<const GraphEdge> exits, Cell goal) {
    m_way.clear();
    m_expanded = 0;
    const auto isSurveyed = [&](GraphEdge hop) { return !m_rows.empty() && m_rows[hop.node].units.front() > 0; };
    if (entries.empty() || exits.empty() || isSurveyed(entries.front()) != isSurveyed(exits.front()))
        return m_way;
    const Row goalRow = m_rows.empty() ? Row{} : rowBeyond(exits);
    // An exit's cost is the least that the formula allows, so no node beyond the farthest is one.
    const double farthestExit = std::ranges::max(exits, {}, &GraphEdge::cost).cost;
    m_slack = m_areRowsExact && farthestExit == 0 ? 0 : 2;
    restart();
    const auto reach = [&](GraphEdge hop, double before, std::uint32_t parent) {
        const double g = before + hop.cost;
        Node& node = m_nodes[hop.node];
        if (node.search == m_search && node.g <= g)
            return;
        node = {g, node.search == m_search ? node.h : estimate(hop.node, goal, goalRow), parent, m_search, hop.way, 1};
        m_queue.push(g + node.h, hop.node);
    };
    for (const GraphEdge entry : entries)
        reach(entry, 0, none);

    double best = infinity;
    std::uint32_t last = none;
    do {
        // The newest first, which leads straight on along one of many equally good ways.
        for (std::vector<std::uint32_t>& band = m_queue.present(); !band.empty();) {
            const std::uint32_t index = band.back();
            band.pop_back();
            const Node node = m_nodes[index];
            m_nodes[index].isOpen = 0;
            if (node.isOpen == 0 || node.g + node.h >= best)
                continue;
            if (const double cost = costToGoal(index, exits, farthestExit); cost < best) {
                best = cost;
                last = index;
                continue;
            }
            ++m_expanded;
            m_graph.forEachLeap(index, node.way, goal, [&](GraphEdge hop) { reach(hop, node.g, index); });
        }
    } while (m_queue.isAhead(best) && m_queue.advance());
    traceWayTo(last);
    return m_way;
}

} // namespace sightline
