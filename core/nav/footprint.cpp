#include "core/nav/footprint.h"

#include "core/model/limits.h"
#include "core/world/ground_probe.h"

namespace sightline {
namespace {

/// Tries the first cells along the grid's walls. With a margin, the body touches an object in the blocked cell, and
/// none in the free one beside it.
bool hasMarginFor(const Grid& grid, const WorldState& level, const Agent& agent) {
    constexpr int mostTried = 400;
    const WalkMap map{grid};
    GroundProbe probe{agent};
    const auto touchesAt = [&](Cell cell) {
        probe.moveTo(level, grid.centerOf(cell));
        return probe.touches({grid.origin.y + agent.stepHeight, grid.origin.y + agent.height});
    };
    const auto hasFloorAt = [&](Cell cell) {
        probe.moveTo(level, grid.centerOf(cell));
        return probe.floorUnderMiddle(grid.origin.y + agent.stepHeight) >= grid.origin.y - agent.stepHeight;
    };
    int tried = 0;
    int withMargin = 0;
    for (Cell cell{0}; cell.y < grid.height() && tried < mostTried; ++cell.y) {
        for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
            for (const Cell beside : {cell + Cell{1, 0}, cell - Cell{1, 0}, cell + Cell{0, 1}, cell - Cell{0, 1}}) {
                if (!map.isFree(cell) || !map.contains(beside) || map.isFree(beside))
                    continue;
                // The edge of a floor says nothing of the walls.
                const bool isWall = touchesAt(beside);
                tried += isWall || hasFloorAt(beside) || !hasFloorAt(cell) ? 1 : 0;
                withMargin += isWall && !touchesAt(cell) ? 1 : 0;
            }
        }
    }
    return withMargin * 10 >= tried * 9;
}

} // namespace

int walkerSizeOn(const Grid& grid, const WorldState& level, const Agent& agent) {
    const double cells = std::ceil(2 * agent.radius / std::min(grid.cellSize.x, grid.cellSize.y) - 1e-6);
    return cells <= 1 || hasMarginFor(grid, level, agent) ? 1
                                                          : static_cast<int>(std::min(cells, limits::gridSide + 1.0));
}

Vec3 middleOfWalker(const WalkMap& map, Cell cell) {
    return (map.grid().centerOf(cell) + map.grid().centerOf(cell + (map.walkerSize() - 1))) / 2.0;
}

Cell cellOfWalker(const WalkMap& map, Vec3 point) {
    const Cell covered = map.grid().cellNearest(point);
    const auto rankOf = [&](Cell cell) {
        return std::pair{!map.isFree(cell), glm::distance(planOf(middleOfWalker(map, cell)), planOf(point))};
    };
    const Cell first = glm::max(covered - (map.walkerSize() - 1), 0);
    Cell best = covered;
    for (Cell cell = first; cell.y <= covered.y && map.walkerSize() > 1; ++cell.y)
        for (cell.x = first.x; cell.x <= covered.x; ++cell.x)
            best = rankOf(cell) < rankOf(best) ? cell : best;
    return best;
}

} // namespace sightline
