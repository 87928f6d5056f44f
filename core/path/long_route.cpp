#include "core/path/long_route.h"

#include <utility>

namespace sightline {

namespace {

struct Region {
    std::size_t cells = 0;
    Route across;
};

/// Spreads from `start` by the sides of cells, nearest first. `enter` takes a cell if it is open and new.
Region regionAround(Cell start, const auto& enter) {
    Region region{1, {.from = start, .to = start}};
    for (std::vector<Cell> front{start}; !front.empty();)
        for (const Cell cell : std::exchange(front, {}))
            for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
                if (enter(cell + side)) {
                    front.push_back(cell + side);
                    region.across.to = cell + side;
                    ++region.cells;
                }
    return region;
}

} // namespace

Route longRoute(const Grid& grid) {
    const auto width = static_cast<std::size_t>(grid.width());
    std::array<bool, 256> walkable{};
    for (const auto& [symbol, terrain] : grid.terrains())
        walkable.at(static_cast<unsigned char>(symbol.front())) = !terrain.blocked;

    std::vector<bool> seen(width * grid.rows.size());
    const auto enter = [&](Cell cell) {
        if (!grid.contains(cell) || !walkable.at(static_cast<unsigned char>(grid.symbolAt(cell))))
            return false;
        auto mark = seen[static_cast<std::size_t>(cell.y) * width + static_cast<std::size_t>(cell.x)];
        const bool isNew = !mark;
        mark = true;
        return isNew;
    };

    Region largest;
    for (int y = 0; y < grid.height(); ++y)
        for (int x = 0; x < grid.width(); ++x)
            if (enter({x, y}))
                largest = std::ranges::max(largest, regionAround({x, y}, enter), {}, &Region::cells);
    return largest.across;
}

} // namespace sightline
