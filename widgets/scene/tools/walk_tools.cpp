#include "core/edit/grid_edits.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

std::optional<Cell> cellMet(const Grid& grid, const ScenePointer& pointer) {
    const auto point = meetPlane(pointer.ray, grid.origin, worldUp);
    return point ? std::optional{grid.cellUnder(*point)} : std::nullopt;
}

DrawList cellPreview(const WalkPaint& paint, const SceneFrame& frame, const ScenePointer& pointer) {
    const Grid& grid = frame.document.grids.findOrDefault(paint.grid);
    DrawList list;
    if (const auto cell = cellMet(grid, pointer); cell && grid.contains(*cell))
        list.addPolyline(borderOf(grid, {*cell, *cell}), selectedLook());
    return list;
}

std::optional<SceneDrag> paintingCells(const WalkPaint& paint, const SceneFrame& frame, const ScenePointer& down) {
    const Grid* grid = frame.document.grids.find(paint.grid);
    const auto first = grid ? cellMet(*grid, down) : std::nullopt;
    if (!first)
        return std::nullopt;
    const auto stroke = [document = frame.document, paint, last = *first](const ScenePointer& now) mutable {
        Grid& painted = document.grids.edit(paint.grid);
        const Cell from = std::exchange(last, cellMet(painted, now).value_or(last));
        painted = withLine(std::move(painted), from, last, {paint.symbol});
        return document;
    };
    return SceneDrag{QObject::tr("Paint"), stroke, true};
}

} // namespace

SceneTool walkBrush(const WalkPaint& paint) {
    return {.staysInHand = true,
            .showsGrids = true,
            .preview = std::bind_front(cellPreview, std::cref(paint)),
            .press = std::bind_front(paintingCells, std::cref(paint))};
}

} // namespace sightline
