#pragma once

#include "core/model/grid.h"

#include <utility>

namespace sightline {

/// Spreads from `start` by the sides of cells, nearest first. `enter` is offered each neighbour, and must take a cell
/// at most once.
void flood(Cell start, const auto& enter) {
    for (std::vector<Cell> front{start}; !front.empty();)
        for (const Cell cell : std::exchange(front, {}))
            for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
                if (enter(cell + side))
                    front.push_back(cell + side);
}

} // namespace sightline
