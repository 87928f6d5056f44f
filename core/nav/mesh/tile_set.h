#pragma once

#include "core/base/job_context.h"
#include "core/nav/mesh/tile.h"

namespace sightline {

/// The part of a level that a navmesh covers, in cells. By default it is the whole.
struct NavWindow {
    Vec2 low{-infinity};
    Vec2 high{infinity};

    [[nodiscard]] bool contains(const NavWindow& other) const {
        return glm::all(glm::lessThanEqual(low, other.low)) && glm::all(glm::lessThanEqual(other.high, high));
    }
    bool operator==(const NavWindow&) const = default;
};

/// A navmesh's tiles, in a quadtree. Flat, empty floor is left as large squares, and only the rest is voxelised.
class TileSet {
public:
    struct Leaf {
        glm::ivec2 origin{0};
        int side = 0;
        std::shared_ptr<const Tile> tile;
        bool isVoxelised = false;
    };

    /// Returns nothing, at once, if more than `mostTiles` would have to be voxelised. It takes from `earlier`, which
    /// may be null, all that none of the changes touches.
    static std::optional<TileSet> layOut(const NavSource& source, const NavWindow& window, std::size_t mostTiles,
                                         const TileSet* earlier, std::span<const Bounds> changes);
    /// Makes the tiles that are still missing, unless it is stopped.
    void voxelise(const NavSource& source, const JobContext& job);

    [[nodiscard]] std::span<const Leaf> leaves() const { return m_leaves; }
    /// Returns null where there is no floor.
    [[nodiscard]] const Leaf* leafAt(glm::ivec2 cell) const;
    /// Calls `visit` with the place among `leaves` of each that touches a square.
    void forEachLeafIn(Vec2 center, double reach, const auto& visit) const {
        forEachLeafIn(m_root, m_origin, m_side, center - reach, center + reach, visit);
    }
    /// Calls `visit(height, area)` for each floor of the cell that a point is in.
    void forEachFloor(Vec2 point, const auto& visit) const {
        const glm::ivec2 cell{glm::floor(point)};
        if (const Leaf* leaf = leafAt(cell))
            leaf->tile->forEachFloor(cell - leaf->origin, visit);
    }
    /// Returns the area of the floor at a point, if there is one within `slack` of that height.
    [[nodiscard]] std::optional<NavArea> areaAt(Vec2 point, double height, double slack) const;

private:
    class Planner;

    /// A place among the branches, or with `leafFlag` among the leaves.
    using Node = std::uint32_t;
    static constexpr Node leafFlag = 1U << 31U;
    static constexpr Node empty = UINT32_MAX;

    /// Returns the node that is exactly this square, or else `empty`.
    [[nodiscard]] Node nodeAt(glm::ivec2 origin, int side) const;

    static glm::ivec2 quarterOffset(std::size_t quarter, int half) {
        return glm::ivec2{quarter & 1U, quarter >> 1U} * half;
    }

    void forEachLeafIn(Node node, glm::ivec2 origin, int side, Vec2 low, Vec2 high, const auto& visit) const {
        if (node == empty || high.x < origin.x || high.y < origin.y || low.x > origin.x + side ||
            low.y > origin.y + side)
            return;
        if ((node & leafFlag) != 0)
            return visit(std::size_t{node & ~leafFlag});
        for (std::size_t quarter = 0; quarter < 4; ++quarter)
            forEachLeafIn(m_branches[node][quarter], origin + quarterOffset(quarter, side / 2), side / 2, low, high,
                          visit);
    }

    Node m_root = empty;
    glm::ivec2 m_origin{0};
    int m_side = 0;
    std::vector<std::array<Node, 4>> m_branches;
    std::vector<Leaf> m_leaves;
};

} // namespace sightline
