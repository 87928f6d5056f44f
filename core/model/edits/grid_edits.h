#pragma once

#include "core/model/grid.h"

namespace sightline {

enum class Mirror : std::uint8_t { Off, EastWest, NorthSouth, BothWays, HalfTurn };

struct Paint {
    char symbol = wallSymbol;
    int width = 1; ///< Of a line. It is odd.
    Mirror mirror = Mirror::Off;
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

} // namespace sightline
