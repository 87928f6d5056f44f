#pragma once

#include "core/model/grid.h"

#include <array>

namespace sightline {

inline constexpr std::size_t directionCount = 8;

constexpr Cell offsetOf(Direction direction) {
    constexpr auto offsets =
        std::to_array<Cell>({{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}});
    return offsets.at(static_cast<std::size_t>(direction));
}

/// A grid prepared for one size of walker: what each cell costs to enter, and which steps leave it.
/// It never changes, so any number of searches may share it.
class WalkMap {
public:
    /// One of the eight steps. They are held in the order of preference.
    struct Move {
        Direction direction = Direction::East;
        Cell offset{0};
        int stride = 0; ///< The change of index.
        double baseCost = 0;
    };

    /// The grid must be free of errors, and `walkerSize` at least 1.
    explicit WalkMap(Grid grid, int walkerSize = 1);

    [[nodiscard]] const Grid& grid() const { return m_grid; }
    [[nodiscard]] int walkerSize() const { return m_walkerSize; }
    /// Whether this map would come out the same for another grid and walker. Routes play no part.
    [[nodiscard]] bool serves(const Grid& grid, int walkerSize) const;

    /// Indices include a blocked border, so that no step needs a bounds check.
    [[nodiscard]] std::size_t indexCount() const { return m_terrains.size(); }
    [[nodiscard]] int indexOf(Cell cell) const { return (cell.y + 1) * m_stride + cell.x + 1; }

    [[nodiscard]] Cell cellOf(int index) const { return Cell{index % m_stride, index / m_stride} - 1; }
    [[nodiscard]] int strideOf(Cell offset) const { return offset.y * m_stride + offset.x; }
    [[nodiscard]] const std::array<Move, directionCount>& moves() const { return m_moves; }
    /// Bit n is set if moves()[n] is allowed from this cell. A blocked one has none.
    [[nodiscard]] unsigned exitsAt(int index) const { return m_exits[static_cast<std::size_t>(index)]; }
    [[nodiscard]] unsigned exitBit(Cell offset) const { return m_exitBits[placeOf(offset)]; }
    /// Cells that cost the same have the same number.
    [[nodiscard]] std::uint8_t terrainAt(int index) const { return m_terrains[static_cast<std::size_t>(index)]; }
    /// The multiplier for entering a cell; infinite if the walker does not fit.
    [[nodiscard]] double costAt(int index) const { return m_costs[m_terrains[static_cast<std::size_t>(index)]]; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_size.x && cell.y < m_size.y;
    }
    [[nodiscard]] bool isFree(Cell cell) const { return contains(cell) && costAt(indexOf(cell)) < infinity; }
    /// The lowest terrain cost that occurs on the grid.
    [[nodiscard]] double lowestCost() const { return m_lowestCost; }

    /// Whether all that are free cost that.
    [[nodiscard]] bool isUniform() const { return m_isUniform; }

    /// Whether no corner may be cut, and a diagonal step costs more than either straight one and less than both.
    [[nodiscard]] bool isOctile() const;

private:
    static std::size_t placeOf(Cell offset) {
        return static_cast<std::size_t>(offset.y + 1) * 3 + static_cast<std::size_t>(offset.x + 1);
    }

    void readTerrain();
    void widenForWalker();
    void orderMoves();
    void findExits();

    Grid m_grid;
    int m_walkerSize;
    Cell m_size;
    int m_stride;
    std::vector<double> m_costs;          ///< Rising, so that the dearer of two terrains has the higher number.
    std::vector<std::uint8_t> m_terrains; ///< For each cell, its place in m_costs.
    std::vector<std::uint8_t> m_exits;
    std::array<Move, directionCount> m_moves{};
    std::array<unsigned, 9> m_exitBits{};
    double m_lowestCost = 1;
    bool m_isUniform = true;
};

} // namespace sightline
