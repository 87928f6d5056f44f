#pragma once

#include "core/path/landmark_search.h"

namespace sightline {

/// Every cell of a map as a node, by its index, without the steps that some other way always matches.
class CellGraph {
public:
    /// The map must outlive it.
    explicit CellGraph(const WalkMap& map);

    [[nodiscard]] std::size_t size() const { return m_map.indexCount(); }
    [[nodiscard]] Cell cellOf(std::uint32_t node) const { return m_map.cellOf(static_cast<int>(node)); }
    [[nodiscard]] const StepPrices& prices() const { return m_prices; }
    [[nodiscard]] bool isSymmetric() const { return m_map.isUniform(); }

    /// `way` is the move by which the cell was reached.
    void forEachHop(std::uint32_t node, std::size_t way, const auto& visit) const {
        const unsigned all = m_map.exitsAt(static_cast<int>(node));
        for (unsigned exits = m_isEven[node] != 0 ? m_usefulExits[way][all] : all; exits != 0; exits &= exits - 1) {
            const auto taken = static_cast<std::uint8_t>(std::countr_zero(exits));
            const WalkMap::Move& move = m_map.moves()[taken];
            const int next = static_cast<int>(node) + move.stride;
            visit(Hop{static_cast<std::uint32_t>(next), taken, m_prices.rounded(move.baseCost * m_map.costAt(next))});
        }
    }

private:
    const WalkMap& m_map;
    StepPrices m_prices;
    std::vector<std::uint8_t> m_isEven; ///< Whether the free cells round each cost what it does.
    std::array<std::array<std::uint8_t, 256>, Hop::anyWay + 1> m_usefulExits{}; ///< Of such a cell, by way and exits.
};

} // namespace sightline
