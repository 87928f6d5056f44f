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
    if (const double lowest = m_costs[std::ranges::min(m_terrains)]; lowest < infinity)
        m_lowestCost = lowest;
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
        m_moves.at(i) = {direction, offset, offset.y * m_stride + offset.x,
                         isDiagonal ? m_grid.costs.diagonal : straight};
    }
    std::ranges::stable_sort(m_moves, {},
                             [&](const Move& move) { return std::ranges::find(m_grid.prefer, move.direction); });
}

void WalkMap::findExits() {
    constexpr auto freeSidesNeeded = std::to_array({3, 2, 1, 0}); // By DiagonalRule; a step has only two sides.
    const int needed = freeSidesNeeded.at(static_cast<std::size_t>(m_grid.diagonals));
    const auto freeAt = [&](int index) { return costAt(index) < infinity ? 1 : 0; };
    const int first = indexOf({0, 0});
    const int last = indexOf(m_size - 1);

    m_exits.assign(m_terrains.size(), 0);
    for (std::size_t bit = 0; bit < directionCount; ++bit) {
        const Move move = m_moves.at(bit);
        const int sides = move.offset.x != 0 && move.offset.y != 0 ? needed : 0;
        for (int index = first; index <= last; ++index)
            if (freeAt(index + move.stride) == 1 &&
                freeAt(index + move.offset.x) + freeAt(index + move.offset.y * m_stride) >= sides)
                m_exits[static_cast<std::size_t>(index)] |= 1U << bit;
    }
}

} // namespace sightline
