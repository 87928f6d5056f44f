#pragma once

#include "core/nav/mesh/nav_source.h"

namespace sightline {

/// The floors on which a body can stand, for the middle of each cell of a square.
///
/// Recast's own voxeliser sees only surfaces, rounds heights, and then shrinks the floor by a radius. This one puts the
/// body's disc on each cell and applies the rule that moving applies, so a navmesh has no floor inside a solid, and a
/// step of 0.41 m is told from one of 0.40 m.
class Heightfield {
public:
    static constexpr std::uint32_t none = UINT32_MAX;
    /// West, south, east and north, which is Recast's order.
    static constexpr std::array<glm::ivec2, 4> directions{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    /// Floor this many cells from a ledge is left out, so that no simplified outline leads over the edge.
    static constexpr int ledgeMargin = 3;

    struct Floor {
        double height = 0; ///< Of the body's base.
        double ceiling = infinity;
        double clutter = 0; ///< The top of what lies on it and can be stepped over.
        double gradient = 0;
        std::array<std::uint32_t, 4> neighbours{none, none, none, none};
        std::uint8_t area = 0; ///< A place in `areas`.
        bool isNearLedge = false;
    };

    /// `origin` is the north-west cell.
    Heightfield(const NavSource& source, glm::ivec2 origin, int side);

    [[nodiscard]] int side() const { return m_side; }
    /// They come by column, row after row, and from the lowest up.
    [[nodiscard]] std::span<const Floor> floors() const { return m_floors; }
    /// Returns a place among the floors. The next column's is the end of this one's.
    [[nodiscard]] std::uint32_t firstFloorOf(std::size_t column) const { return m_firstFloors[column]; }
    /// The first is the open floor.
    [[nodiscard]] const std::vector<NavArea>& areas() const { return m_areas; }

private:
    /// What is solid over a column's disc, between two heights.
    struct Span {
        HeightRange heights;
        double floor = -infinity; ///< The highest in it.
        double gradient = 0;      ///< Of that floor.
        std::uint32_t above = none;

        void include(const Span& other);
    };

    void forEachColumnIn(const Bounds& bounds, const auto& visit) const;
    void addSolid(const Solid& solid, std::size_t object);
    void addSpan(std::size_t column, Span span);
    void findFloors();
    void addFloorsOf(std::size_t column);
    /// `to` is in `column`, which lies in that direction from the other's.
    bool canStep(const Floor& from, const Floor& to, std::size_t column, std::size_t direction);
    void joinNeighbours();
    /// Joins a floor to one of the next column, or returns whether it ends there at a ledge and not at a wall.
    bool joinOrFindLedge(std::uint32_t index, std::size_t direction, std::size_t column);
    [[nodiscard]] bool isSolidAt(std::size_t column, const HeightRange& heights) const;
    void markDoors();
    void markZones();
    std::uint8_t placeOf(const NavArea& area);
    /// Calls `mark` on the floors within some cells of those in `front`, which it has been called on already.
    void spread(std::vector<std::uint32_t> front, int cells, const auto& mark);

    const NavSource& m_source;
    GroundProbe m_probe;
    glm::ivec2 m_origin;
    int m_side;
    double m_radius;
    Bounds m_bounds; ///< Of all that can touch a body in one of the cells.
    std::vector<Facet> m_facets;
    std::vector<Span> m_spans;
    std::vector<std::uint32_t> m_lowestSpans; ///< By column.
    std::vector<Span> m_solidSpans;           ///< By column, of the convex solid that is being added.
    std::vector<Floor> m_floors;
    std::vector<std::uint32_t> m_firstFloors;
    std::vector<NavArea> m_areas{NavArea{}};
};

/// Returns the radius that cells are tested with. A body that is thinner than a cell could miss a wall between two.
inline double samplingRadius(const NavSource& source) {
    return std::max(source.agent.radius - 1e-6, 0.75 * source.cellSize);
}

} // namespace sightline
