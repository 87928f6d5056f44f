#include "core/path/long_route.h"

#include "core/path/flood_fill.h"

namespace sightline {

namespace {

struct Region {
    std::size_t cells = 0;
    Route across;
};

/// `enter` takes a cell if it is open and new.
Region regionAround(Cell start, const auto& enter) {
    Region region{1, {.from = start, .to = start}};
    flood(start, [&](Cell cell) {
        if (!enter(cell))
            return false;
        ++region.cells;
        region.across.to = cell;
        return true;
    });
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
