#include "core/path/walk_map.h"

#include <algorithm>

namespace sightline {

WalkMap::WalkMap(Grid grid, int walkerSize)
    : m_grid(std::move(grid)), m_walkerSize(walkerSize), m_size(m_grid.width(), m_grid.height()),
      m_stride(m_size.x + 2) {
    m_grid.routes = {};
    readTerrain();
    widenForWalker();
    orderMoves();
    findExits();
}

bool WalkMap::serves(const Grid& grid, int walkerSize) const {
    Grid withoutRoutes = grid;
    withoutRoutes.routes = {};
    return walkerSize == m_walkerSize && withoutRoutes == m_grid;
}

bool WalkMap::isOctile() const {
    const StepCosts& costs = m_grid.costs;
    return m_grid.diagonals == DiagonalRule::BothFree && costs.diagonal > std::max(costs.x, costs.y) &&
           costs.diagonal < costs.x + costs.y;
}

void WalkMap::readTerrain() {
    const Named<Terrain> terrains = m_grid.terrains();
    const auto costOf = [](const Terrain& terrain) { return terrain.blocked ? infinity : terrain.cost; };
    m_costs = {infinity};
    for (const auto& entry : terrains)
        m_costs.push_back(costOf(entry.value));
    std::ranges::sort(m_costs);

    const auto blocked = static_cast<std::uint8_t>(m_costs.size() - 1);
    std::array<std::uint8_t, 256> ranks{};
    ranks.fill(blocked);
    for (const auto& [symbol, terrain] : terrains)
        ranks.at(static_cast<unsigned char>(symbol.front())) =
            static_cast<std::uint8_t>(std::ranges::find(m_costs, costOf(terrain)) - m_costs.begin());

    m_terrains.assign(static_cast<std::size_t>(m_stride) * (m_grid.rows.size() + 2), blocked);
    int y = 0;
    for (const std::string& row : m_grid.rows)
        std::ranges::transform(row, m_terrains.begin() + indexOf({0, y++}),
                               [&](unsigned char symbol) { return ranks[symbol]; });
    std::array<bool, 256> occurs{};
    for (const std::uint8_t terrain : m_terrains)
        occurs[terrain] = true;
    for (std::size_t rank = 0, kinds = 0; m_costs[rank] < infinity; ++rank)
        if (occurs.at(rank)) {
            m_lowestCost = kinds == 0 ? m_costs[rank] : m_lowestCost;
            m_isUniform = ++kinds == 1;
        }
}

void WalkMap::widenForWalker() {
    // Each pass up to doubles the span whose dearest terrain a cell holds. The border blocks what would stick out.
    for (const int step : {1, m_stride}) {
        for (int covered = 1; covered < m_walkerSize;) {
            const int reach = std::min(covered, m_walkerSize - covered);
            const auto shift = static_cast<std::size_t>(reach) * static_cast<std::size_t>(step);
            for (std::size_t i = 0; i < m_terrains.size(); ++i)
                m_terrains[i] = std::max(m_terrains[i], m_terrains[std::min(i + shift, m_terrains.size() - 1)]);
            covered += reach;
        }
    }
}

void WalkMap::orderMoves() {
    for (std::size_t i = 0; i < directionCount; ++i) {
        const auto direction = static_cast<Direction>(i);
        const Cell offset = offsetOf(direction);
        const double straight = offset.y == 0 ? m_grid.costs.x : m_grid.costs.y;
        const bool isDiagonal = offset.x != 0 && offset.y != 0;
        m_moves.at(i) = {direction, offset, strideOf(offset), isDiagonal ? m_grid.costs.diagonal : straight};
    }
    std::ranges::stable_sort(m_moves, {},
                             [&](const Move& move) { return std::ranges::find(m_grid.prefer, move.direction); });
    for (std::size_t bit = 0; bit < directionCount; ++bit)
        m_exitBits.at(placeOf(m_moves.at(bit).offset)) = 1U << bit;
}

void WalkMap::findExits() {
    constexpr auto freeSidesNeeded = std::to_array({3, 2, 1, 0}); // By DiagonalRule; a step has only two sides.
    const int needed = freeSidesNeeded.at(static_cast<std::size_t>(m_grid.diagonals));
    const auto blocked = static_cast<std::uint8_t>(std::ranges::find(m_costs, infinity) - m_costs.begin());
    const int first = indexOf({0, 0});
    const int last = indexOf(m_size - 1);
    m_exits.assign(m_terrains.size(), 0);
    const std::uint8_t* terrains = m_terrains.data();
    std::uint8_t* exits = m_exits.data();
    for (std::size_t bit = 0; bit < directionCount; ++bit) {
        const Cell offset = m_moves.at(bit).offset;
        const int down = offset.y * m_stride;
        const auto sides = static_cast<std::uint8_t>(offset.x != 0 && offset.y != 0 ? needed : 0);
        const auto flag = static_cast<std::uint8_t>(1U << bit);
        const auto freeAt = [=](int index) -> std::uint8_t { return terrains[index] < blocked ? 1 : 0; };
#pragma omp simd
        for (int index = first; index <= last; ++index) {
            const std::uint8_t ends = freeAt(index) & freeAt(index + offset.x + down);
            const std::uint8_t beside = freeAt(index + offset.x) + freeAt(index + down);
            exits[index] |= (beside >= sides ? ends : 0) * flag;
        }
    }
}

} // namespace sightline
