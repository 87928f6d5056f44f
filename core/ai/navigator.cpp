#include "core/ai/navigator.h"

namespace sightline {

Navigator::Navigator(const Document& document, const Scene& scene) {
    for (const std::string& name : scene.grids)
        m_storeys.emplace_back(document.grids.at(name));
}

std::optional<std::vector<Vec3>> Navigator::plan(Vec3 from, Vec3 to) {
    const WalkMap* map = storeyOf(from);
    if (!map)
        return std::vector{to};
    const Grid& grid = map->grid();
    const PathResult path = m_pathfinder.find(*map, grid.cellNearest(from), grid.cellNearest(to));
    if (!path.found())
        return std::nullopt;
    std::vector<Vec3> points;
    for (std::size_t i = 1; i + 1 < path.cells.size(); ++i)
        points.push_back(grid.centerOf(path.cells[i]));
    points.push_back(to);
    return points;
}

bool Navigator::leadsToSameCell(Vec3 from, Vec3 a, Vec3 b) const {
    const WalkMap* map = storeyOf(from);
    return !map || map->grid().cellNearest(a) == map->grid().cellNearest(b);
}

const WalkMap* Navigator::storeyOf(Vec3 point) const {
    const WalkMap* highest = nullptr;
    for (const WalkMap& map : m_storeys) {
        const double height = map.grid().origin.y;
        if (height <= point.y + 1e-6 && (!highest || height > highest->grid().origin.y))
            highest = &map;
    }
    return highest;
}

} // namespace sightline
