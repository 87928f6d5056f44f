#include "widgets/scene/tools/walk_tools.h"

#include "core/edit/grid_edits.h"
#include "widgets/scene/scene_picture.h"

namespace sightline {
namespace {

std::optional<Cell> cellMet(const Grid& grid, const ScenePointer& pointer) {
    const auto point = meetPlane(pointer.ray, grid.origin, worldUp);
    return point ? std::optional{grid.cellUnder(*point)} : std::nullopt;
}

} // namespace

DrawList WalkBrush::preview(const SceneFrame& frame, const ScenePointer& pointer) const {
    const Grid& grid = frame.document.grids.findOrDefault(m_choice.grid);
    DrawList list;
    if (const auto cell = cellMet(grid, pointer); cell && grid.contains(*cell))
        list.addPolyline(borderOf(grid, {*cell, *cell}), selectedLook());
    return list;
}

std::optional<SceneDrag> WalkBrush::press(const SceneFrame& frame, const ScenePointer& down) const {
    const Grid* grid = frame.document.grids.find(m_choice.grid);
    const auto first = grid ? cellMet(*grid, down) : std::nullopt;
    if (!first)
        return std::nullopt;
    const auto stroke = [document = frame.document, choice = m_choice, last = *first](const ScenePointer& now) mutable {
        Grid& painted = document.grids.edit(choice.grid);
        const Cell from = std::exchange(last, cellMet(painted, now).value_or(last));
        painted = withLine(std::move(painted), from, last, {choice.symbol});
        return document;
    };
    return SceneDrag{QObject::tr("Paint"), stroke, true};
}

} // namespace sightline
