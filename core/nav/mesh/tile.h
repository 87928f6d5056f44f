#pragma once

#include "core/nav/mesh/nav_source.h"

namespace sightline {

/// The floor in one square of a navmesh, as convex polygons and as heights. It never changes, so navmeshes share the
/// tiles that an edit has not touched. Its points are in cells, from its north-west corner.
class Tile {
public:
    /// In cells. A tile of flat, empty floor may be this times any power of two.
    static constexpr int side = 48;
    static constexpr std::uint16_t noNeighbour = UINT16_MAX;

    struct Floor {
        float height = 0; ///< Above the tile's lowest.
        std::uint16_t region = 0;
        std::uint8_t area = 0;
    };
    /// Its corners run so that it lies to the left of each side.
    struct Polygon {
        struct Corner {
            glm::ivec2 position{0};
            std::uint16_t neighbour = noNeighbour; ///< The polygon of this tile past the side that starts here.
        };

        std::vector<Corner> corners;
        std::uint16_t region = 0; ///< No two floors of a column have the same.
        NavArea area;
    };

    /// Voxelises the square whose north-west cell is `origin`.
    Tile(const NavSource& source, glm::ivec2 origin);
    /// Makes one of flat, empty floor.
    Tile(int cells, double height);

    [[nodiscard]] std::span<const Polygon> polygons() const { return m_polygons; }
    /// Calls `visit(height, area)` for each floor of a cell.
    void forEachFloor(glm::ivec2 cell, const auto& visit) const {
        for (const Floor& floor : floorsOf(cell))
            visit(m_lowest + floor.height, m_areas[floor.area]);
    }
    /// Returns the height of a body's base at a point of a polygon.
    [[nodiscard]] double heightAt(std::uint16_t region, Vec2 point) const;

private:
    [[nodiscard]] bool isFlat() const { return m_firstFloors.empty(); }
    [[nodiscard]] std::span<const Floor> floorsOf(glm::ivec2 cell) const {
        if (isFlat())
            return m_floors;
        const std::size_t column = static_cast<std::size_t>(cell.y) * side + static_cast<std::size_t>(cell.x);
        return {m_floors.data() + m_firstFloors[column], m_floors.data() + m_firstFloors[column + 1]};
    }

    double m_lowest = 0;
    std::vector<NavArea> m_areas{NavArea{}};
    std::vector<Floor> m_floors;
    std::vector<std::uint32_t> m_firstFloors; ///< By column. It is empty if one floor serves for all.
    std::vector<Polygon> m_polygons;
};

} // namespace sightline
