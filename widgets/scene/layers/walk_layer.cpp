#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

/// Only those that are not plain floor, since they are what a walker goes round. False if there are too many to draw.
bool addTerrainRuns(DrawList& list, const Grid& grid) {
    constexpr std::size_t mostSheets = 60'000;
    const Named<Terrain> terrains = grid.terrains();
    const std::size_t before = list.sheets.size();
    for (int y = 0; const std::string& row : grid.rows) {
        for (auto start = row.find_first_not_of(floorSymbol); start < row.size();) {
            const std::size_t end = std::min(row.find_first_not_of(row[start], start), row.size());
            const auto border = borderOf(grid, {Cell{start, y}, Cell{end - 1, y}});
            const Terrain& terrain = terrains.findOrDefault(row.substr(start, 1));
            list.addFan(border.front(), std::span{border}.subspan(1, 3),
                        faded(terrain.blocked ? theme().harm : terrainColor(terrain), terrain.blocked ? 0.4 : 0.7));
            start = row.find_first_not_of(floorSymbol, end);
        }
        if (list.sheets.size() > before + mostSheets) {
            list.sheets.resize(before);
            return false;
        }
        ++y;
    }
    return true;
}

void addCellLines(DrawList& list, const Grid& grid) {
    constexpr int mostLines = 128;
    const LineLook look{faded(theme().selection, 0.16)};
    for (int axis = 0; axis < 2 && std::max(grid.width(), grid.height()) <= mostLines; ++axis) {
        for (Cell cell{0}; ++cell[axis] < grid.size()[axis];) {
            const auto border = borderOf(grid, {cell, grid.size() - 1});
            list.lines.push_back({border[0], border[axis == 0 ? 3 : 1], look});
        }
    }
}

void addWalkGrid(DrawList& list, const std::string& name, const Grid& grid) {
    constexpr std::int64_t mostCells = 2048LL * 2048;
    const auto border = borderOf(grid, {Cell{0}, grid.size() - 1});
    list.addPolyline(border, {faded(theme().selection, 0.7), 1, true, 0.3F});
    addCellLines(list, grid);
    if (std::int64_t{grid.width()} * grid.height() > mostCells || !addTerrainRuns(list, grid))
        list.labels.push_back({(border[0] + border[2]) / 2.0,
                               QObject::tr("%1 is too fine to draw here").arg(qt(name).left(32)),
                               theme().dim,
                               {"grids", name}});
}

} // namespace

std::array<Vec3, 5> borderOf(const Grid& grid, CellBox box) {
    const Vec3 half = Vec3{grid.cellSize.x, 0, grid.cellSize.y} / 2.0;
    const Vec3 low = grid.centerOf(box.low) - half;
    const Vec3 high = grid.centerOf(box.high) + half;
    return {low, Vec3{high.x, low.y, low.z}, high, Vec3{low.x, low.y, high.z}, low};
}

void addWalkways(DrawList& list, const SceneFrame& frame) {
    for (const std::string& name : frame.scene().grids)
        if (const Grid* grid = frame.document.grids.find(name);
            grid && frame.overlays.grid && grid->origin.y < frame.section)
            addWalkGrid(list, name, *grid);
}

void addPatrol(DrawList& list, const SceneFrame& frame) {
    const std::span<const Vec3> points = frame.selectedPatrol();
    for (std::size_t index = 0; index < points.size(); ++index)
        list.labels.push_back({points[index], QString::number(index + 1), theme().selection});
    list.addPolyline(points, selectedLook());
    if (points.size() > 2)
        list.lines.push_back({points.back(), points.front(), {theme().selection, 1.2F, true, 0.3F}});
}

void addCasedLine(DrawList& list, const SceneFrame& frame, std::span<const Vec3> points, const LineLook& look) {
    for (const bool isCasing : {true, false}) {
        for (std::size_t next = 1; next < points.size(); ++next) {
            const double opacity = look.color.alphaF() * frame.opacityAt(std::min(points[next - 1].y, points[next].y));
            const LineLook casing{faded(theme().background, 0.6 * opacity), look.width * 1.7F, look.dashed};
            const LineLook line{faded(look.color, opacity), look.width, look.dashed, look.opacityBehind};
            if (opacity > 0)
                list.lines.push_back({points[next - 1], points[next], isCasing ? casing : line});
        }
    }
}

} // namespace sightline
