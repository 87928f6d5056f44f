#include "core/edit/extrusion.h"

#include "core/model/limits.h"
#include "core/model/things/unique_names.h"

#include <fmt/format.h>

namespace sightline {

namespace {

constexpr char uncovered = '\1';

bool isUncovered(const Grid& left, CellBox box) {
    for (Cell cell = box.low; cell.y <= box.high.y; ++cell.y)
        for (cell.x = box.low.x; cell.x <= box.high.x; ++cell.x)
            if (!left.contains(cell) || left.symbolAt(cell) != uncovered)
                return false;
    return true;
}

/// As far as it goes along one axis, and then along the other.
CellBox grownFrom(const Grid& left, Cell corner, int first) {
    CellBox box{corner, corner};
    for (const int axis : {first, 1 - first})
        for (CellBox edge = box; edge.low[axis] = ++edge.high[axis], isUncovered(left, edge);)
            box.high = edge.high;
    return box;
}

} // namespace

std::vector<CellBox> blockedBoxes(const Grid& grid) {
    Grid left = grid;
    for (const auto& [symbol, terrain] : grid.terrains())
        if (symbol.size() == 1)
            left = withSymbolReplaced(std::move(left), symbol.front(), terrain.blocked ? uncovered : '\2');
    const auto areaOf = [](const CellBox& box) { return box.size().x * box.size().y; };
    std::vector<CellBox> boxes;
    for (Cell cell{0}; cell.y < grid.height(); ++cell.y) {
        for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
            if (!isUncovered(left, {cell, cell}))
                continue;
            boxes.push_back(std::ranges::max({grownFrom(left, cell, 0), grownFrom(left, cell, 1)}, {}, areaOf));
            left = withRectangle(std::move(left), cell, boxes.back().high, {floorSymbol});
        }
    }
    return boxes;
}

Document withWallGroupRenamed(Document document, const std::string& oldName, const std::string& newName) {
    for (const auto& [name, scene] : Named<Scene>{document.scenes})
        for (std::size_t index = 0; index < scene.objects.size(); ++index)
            if (scene.objects[index].value.group == wallGroupOf(oldName))
                document.scenes.edit(name).objects.edit(index).value.group = wallGroupOf(newName);
    return document;
}

Result<AddedThings> withGridExtruded(Document document, const std::string& sceneName, const std::string& gridName,
                                     double height, const std::string& material) {
    const Grid grid = document.grids.at(gridName);
    const std::string group = wallGroupOf(gridName);
    const std::vector<CellBox> boxes = blockedBoxes(grid);
    Named<SceneObject>& objects = document.scenes.edit(sceneName).objects;
    objects.eraseIf([&](const auto& entry) { return entry.value.group == group; });
    if (objects.size() + boxes.size() > limits::objects)
        return Error{.cause =
                         fmt::format("{} walls would be past the limit of {} objects", boxes.size(), limits::objects)};
    UniqueNames names{takenNames(document, {"scenes", sceneName, "objects"})};
    std::vector<Path> walls;
    for (const CellBox& box : boxes) {
        const Vec2 size = Vec2{box.size()} * grid.cellSize;
        const Vec3 middle = (grid.centerOf(box.low) + grid.centerOf(box.high) + worldUp * height) / 2.0;
        const Form form{.position = snapped(middle, 1e-6), .size = snapped(Vec3{size.x, height, size.y}, 1e-6)};
        walls.push_back({"scenes", sceneName, "objects", names.give(gridName + " wall 1")});
        objects.push_back({walls.back().name(), {form, material, group}});
    }
    return AddedThings{std::move(document), std::move(walls)};
}

} // namespace sightline
