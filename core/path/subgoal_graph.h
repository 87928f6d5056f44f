#pragma once

#include "core/path/landmark_search.h"

namespace sightline {

/// The cells at the outer corners of walls, each joined to those that it reaches as if there were no walls and with no
/// corner between. On even ground an optimal path need turn nowhere else (Uras, Koenig and Hernández, 2013).
class SubgoalGraph {
public:
    /// The map must be uniform and octile, and outlive it.
    explicit SubgoalGraph(const WalkMap& map);

    [[nodiscard]] std::size_t size() const { return m_cells.size(); }
    [[nodiscard]] Cell cellOf(std::uint32_t node) const { return m_cells[node]; }
    [[nodiscard]] const RoundedStepCosts& prices() const { return m_prices; }
    [[nodiscard]] static bool isSymmetric() { return true; }
    void forEachHop(std::uint32_t node, std::size_t /*way*/, const auto& visit) const {
        for (std::uint32_t hop = m_firstHops[node]; hop < m_firstHops[node + 1]; ++hop)
            visit(m_hops[hop]);
    }
    void forEachLeap(std::uint32_t node, std::size_t way, Cell /*goal*/, const auto& visit) const {
        forEachHop(node, way, visit);
    }

    /// The ways onto the graph from a free cell. A walk to one takes its diagonal steps first.
    void listEntries(Cell cell, std::vector<GraphEdge>& hops) const;
    /// Whether such a walk between two cells is clear.
    [[nodiscard]] bool isDirect(Cell from, Cell to) const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    void findSubgoals();
    void measureRuns();
    void addHops(Cell cell, std::vector<GraphEdge>& hops) const;
    [[nodiscard]] std::uint32_t nodeAt(int index) const { return m_nodes[static_cast<std::size_t>(index)]; }

    const WalkMap& m_map;
    RoundedStepCosts m_prices;
    std::vector<Cell> m_cells;
    std::vector<std::uint32_t> m_nodes; ///< By map index.
    /// By map index and straight Direction: the steps to the first subgoal or wall.
    std::vector<std::array<std::uint16_t, 4>> m_runs;
    std::vector<std::uint32_t> m_firstHops;
    std::vector<GraphEdge> m_hops;
};

} // namespace sightline
