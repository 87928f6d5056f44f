#pragma once

#include "core/model/grid.h"

namespace sightline {

/// Each paints `symbol`, and ignores cells outside the grid. Rows that do not change stay shared.

Grid withLine(Grid grid, Cell from, Cell to, char symbol);
Grid withRectangle(Grid grid, Cell corner, Cell opposite, char symbol);
/// Over the cells of one terrain that join `start` by their sides.
Grid withFill(Grid grid, Cell start, char symbol);
Grid withSymbolReplaced(Grid grid, char old, char symbol);

/// A character that no terrain of the grid has yet.
std::optional<char> freeSymbol(const Grid& grid);
/// Grows with floor or is cut, to the east and south. The ends of routes stay on it.
Grid resized(Grid grid, Cell size);

} // namespace sightline
