#pragma once

#include "core/model/document.h"
#include "core/model/grid.h"

namespace sightline {

enum class Mirror : std::uint8_t { Off, EastWest, NorthSouth, BothWays, HalfTurn };

struct Paint {
    char symbol = wallSymbol;
    int width = 1; ///< Of a line. It is odd.
    Mirror mirror = Mirror::Off;
};

/// A rectangle of cells, both corners included.
struct CellBox {
    Cell low{0};
    Cell high{0};

    static CellBox between(Cell corner, Cell opposite) {
        return {glm::min(corner, opposite), glm::max(corner, opposite)};
    }
    [[nodiscard]] Cell size() const { return high - low + 1; }
    [[nodiscard]] bool contains(Cell cell) const { return glm::clamp(cell, low, high) == cell; }
    bool operator==(const CellBox&) const = default;
};

/// Each paints with its mirror images, and ignores cells outside the grid. Rows that do not change stay shared.

Grid withLine(Grid grid, Cell from, Cell to, Paint paint);
Grid withRectangle(Grid grid, Cell corner, Cell opposite, Paint paint);
/// Over the cells of one terrain that join `start` by their sides.
Grid withFill(Grid grid, Cell start, Paint paint);
Grid withSymbolReplaced(Grid grid, char old, char symbol);

/// A character that no terrain of the grid has yet.
std::optional<char> freeSymbol(const Grid& grid);
/// Grows with floor or is cut, to the east and south. The ends of routes stay on it.
Grid resized(Grid grid, Cell size);

/// Cells that have been lifted off a grid, or brought from another, and can be put down anywhere on it.
struct GridSelection {
    Grid cells; ///< Only its rows and its legend count.
    Cell corner{0};
    Grid under;

    /// It leaves floor behind. The box must be on the grid.
    static GridSelection of(const Grid& grid, CellBox box);
    [[nodiscard]] CellBox box() const { return {corner, corner + cells.size() - 1}; }
    /// The grid with the cells put down. It gains the terrains for which it has none of the same name.
    [[nodiscard]] Grid laid() const;
};

/// Returns `after` with each baked grid whose walls were painted since `before` no longer following its scene, since
/// the next bake would undo the painting.
Document withPaintedGridsDetached(const Document& before, Document after);

} // namespace sightline
