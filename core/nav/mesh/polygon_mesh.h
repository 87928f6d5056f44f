#pragma once

#include "core/nav/mesh/tile_set.h"

namespace sightline {

/// The polygons of a navmesh's tiles, joined into one surface. Its points are in cells, and its heights in metres.
class PolygonMesh {
public:
    using Index = std::uint32_t;
    static constexpr Index none = UINT32_MAX;

    /// Its polygon lies to its left. Where tiles meet, a side is split so that each piece has one neighbour at most.
    struct Side {
        Vec2 from{0};
        Vec2 to{0};
        Index neighbour = none;
        Index twin = none; ///< The same side, of the neighbour.
    };
    /// A side that routes may cross. They are kept apart as well, since searches read little else.
    struct Portal {
        Vec2 from{0};
        Vec2 to{0};
        double doorCost = 0;
        Index neighbour = 0;
    };
    struct Polygon {
        Index firstSide = 0;
        Index endSide = 0;
        Index leaf = 0;
        Index island = 0;
        double doorCost = 0; ///< The seconds that it costs to enter or to leave its area: half of a door's.
        NavArea area;
        std::uint16_t region = 0;
    };
    /// Polygons that are joined by their sides, and that routes either all use or all keep out of.
    struct Island {
        double area = 0;            ///< In square metres.
        bool reachesWindow = false; ///< It may go on outside the mesh's window.
    };
    /// A point on a polygon.
    struct Place {
        Vec2 point{0};
        Index polygon = none;
    };

    PolygonMesh(const NavSource& source, TileSet tiles, const NavWindow& window);

    [[nodiscard]] const TileSet& tiles() const { return m_tiles; }
    [[nodiscard]] const NavWindow& window() const { return m_window; }
    [[nodiscard]] std::span<const Polygon> polygons() const { return m_polygons; }
    [[nodiscard]] std::span<const Side> sides() const { return m_sides; }
    [[nodiscard]] std::span<const Side> sidesOf(Index polygon) const {
        return {m_sides.data() + m_polygons[polygon].firstSide, m_sides.data() + m_polygons[polygon].endSide};
    }
    [[nodiscard]] std::span<const Portal> portalsOf(Index polygon) const {
        return {m_portals.data() + m_firstPortals[polygon], m_portals.data() + m_firstPortals[polygon + 1]};
    }
    [[nodiscard]] std::span<const Island> islands() const { return m_islands; }
    [[nodiscard]] bool isKeptOutOf(Index polygon) const { return m_polygons[polygon].area.isKeptOutOf(); }
    /// Returns whether a route may cross a side.
    [[nodiscard]] bool isPortal(const Side& side) const {
        return side.neighbour != none && !isKeptOutOf(side.neighbour);
    }
    /// Returns whether a side ends the mesh only because the window does.
    [[nodiscard]] bool isOnWindow(const Side& side) const;
    [[nodiscard]] double doorCostBetween(Index from, Index to) const {
        const Polygon& first = m_polygons[from];
        const Polygon& second = m_polygons[to];
        return first.area.key == second.area.key ? 0 : first.doorCost + second.doorCost;
    }

    /// Returns the height of a body's base.
    [[nodiscard]] double heightAt(const Place& place) const;
    [[nodiscard]] Vec2 nearestIn(Index polygon, Vec2 point) const;
    /// Returns the places within `reach` of a point and among some heights: one for each polygon, the nearest first.
    [[nodiscard]] std::vector<Place> placesNear(Vec2 point, double reach, const HeightRange& heights) const;
    /// Returns the place that is just at a point, if there is one among the heights.
    [[nodiscard]] std::optional<Place> placeAt(Vec2 point, const HeightRange& heights) const;
    /// Returns a place that lies on a wall moved a hair into its polygon. Rounding may have put it behind the
    /// wall, from where no corner is in view.
    [[nodiscard]] Place clearOfWalls(Place place) const;
    /// Follows a straight line over the polygons for which `canEnter` holds. Returns how far that gets.
    [[nodiscard]] Place trace(const Place& from, Vec2 to, const std::function<bool(const Polygon&)>& canEnter) const;

private:
    struct Seam;

    [[nodiscard]] std::vector<Seam> seamsBetweenTiles(double slack) const;
    void addSides(Index polygon, std::span<const Seam> seams);
    void pairSides();
    void listPortals();
    void findIslands(double cellSize);
    [[nodiscard]] const Tile::Polygon& outlineOf(Index polygon) const;

    TileSet m_tiles;
    NavWindow m_window;
    std::vector<Index> m_firstPolygons; ///< By leaf, with the end of the last after them.
    std::vector<Polygon> m_polygons;
    std::vector<Side> m_sides;
    std::vector<Index> m_firstPortals; ///< By polygon, in the same way.
    std::vector<Portal> m_portals;
    std::vector<Island> m_islands;
};

} // namespace sightline
