#include "core/model/grid.h"

#include <fmt/format.h>

namespace sightline {

Terrain Terrain::standard(std::string_view symbol) {
    if (symbol == std::string{floorSymbol})
        return {.name = "floor"};
    if (symbol == std::string{wallSymbol})
        return {.name = "wall", .blocked = true};
    return {};
}

bool Grid::contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
}

std::string Grid::outsideMessage(Cell cell) const {
    return fmt::format("the cell {}, {} is outside the grid of {} × {}", cell.x, cell.y, width(), height());
}

char Grid::symbolAt(Cell cell) const {
    const std::string& row = rows[static_cast<std::size_t>(cell.y)];
    const auto column = static_cast<std::size_t>(cell.x);
    return column < row.size() ? row[column] : wallSymbol;
}

Named<Terrain> Grid::terrains() const {
    Named<Terrain> all;
    for (const std::string& symbol : {std::string{floorSymbol}, std::string{wallSymbol}})
        all.edit(symbol) = Terrain::standard(symbol);
    for (const auto& [symbol, terrain] : legend)
        all.edit(symbol) = terrain;
    return all;
}

std::string Grid::terrainName(const std::string& symbol) const {
    const std::string name = terrains().findOrDefault(symbol).name;
    return name.empty() ? symbol : name;
}

Vec3 Grid::centerOf(Cell cell) const {
    const Vec2 offset = (Vec2{cell} + 0.5) * cellSize;
    return origin + Vec3{offset.x, 0, offset.y};
}

Cell Grid::cellUnder(Vec3 point) const {
    const Vec2 cell = glm::floor(Vec2{point.x - origin.x, point.z - origin.z} / cellSize);
    return Cell{glm::clamp(cell, Vec2{-1}, Vec2{size()})};
}

Cell Grid::cellNearest(Vec3 point) const {
    return glm::clamp(cellUnder(point), Cell{0}, size() - 1);
}

} // namespace sightline
