#pragma once

#include "core/path/landmark_search.h"

namespace sightline {

/// Every cell of a map as a node, by its index, without the steps that some other way always matches. This is jump
/// point search for any costs and any diagonal rule (after Carlson and others, 2023).
class CellGraph {
public:
    /// The map must outlive it.
    explicit CellGraph(const WalkMap& map);

    [[nodiscard]] std::size_t size() const { return m_map.indexCount(); }
    [[nodiscard]] Cell cellOf(std::uint32_t node) const { return m_map.cellOf(static_cast<int>(node)); }
    [[nodiscard]] const RoundedStepCosts& prices() const { return m_prices; }
    [[nodiscard]] bool isSymmetric() const { return m_map.isUniform(); }

    /// `way` is the move by which the cell was reached.
    void forEachHop(std::uint32_t node, std::size_t way, const auto& visit) const {
        const Pattern& pattern = m_patterns[m_cells[node].pattern];
        for (unsigned exits = pattern.usefulExits[way] & m_map.exitsAt(static_cast<int>(node)); exits != 0;
             exits &= exits - 1) {
            const auto taken = static_cast<std::uint8_t>(std::countr_zero(exits));
            const int next = static_cast<int>(node) + m_map.moves()[taken].stride;
            visit(GraphEdge{static_cast<std::uint32_t>(next), taken, priceOf(taken, next)});
        }
    }

    void forEachLeap(std::uint32_t node, std::size_t way, Cell goal, const auto& visit) const {
        const int toGoal = m_map.indexOf(goal) - static_cast<int>(node);
        forEachHop(node, way, [&](GraphEdge hop) {
            const int stride = m_map.moves()[hop.way].stride;
            int steps = m_cells[node].runs[hop.way];
            const bool meetsGoal =
                std::abs(2 * toGoal - steps * stride) <= std::abs(steps * stride) && toGoal % stride == 0;
            steps = meetsGoal ? toGoal / stride : steps;
            const std::uint32_t end = node + static_cast<std::uint32_t>(steps * stride);
            if (meetsGoal || m_patterns[m_cells[end].pattern].usefulExits[hop.way] != 0)
                visit(GraphEdge{end, hop.way, hop.cost * steps});
        });
    }

private:
    /// What holds for all cells that have the same terrains round them.
    struct Pattern {
        std::array<std::uint8_t, GraphEdge::anyWay + 1> usefulExits{}; ///< By way.
    };
    struct CellFacts {
        std::array<std::uint8_t, directionCount> runs{}; ///< By move: the steps until there is a choice, or a new cost.
        std::uint16_t pattern = 0;
    };

    [[nodiscard]] double priceOf(std::size_t move, int entered) const {
        return m_prices.rounded(m_map.moves()[move].baseCost * m_map.costAt(entered));
    }
    [[nodiscard]] Pattern patternAt(int index) const;
    /// Infinite unless it is a step that is allowed, or none at all.
    [[nodiscard]] double priceOfStep(int from, Cell by) const;
    void findPatterns();
    void measureRuns();

    const WalkMap& m_map;
    RoundedStepCosts m_prices;
    std::vector<Pattern> m_patterns;
    std::vector<CellFacts> m_cells;
};

} // namespace sightline
