#include "core/nav/mesh/tile_set.h"

#include "core/model/limits.h"
#include "core/nav/mesh/flat_floor.h"
#include "core/nav/mesh/heightfield.h"

namespace sightline {

namespace {

/// Returns how far from a tile something may lie and still change it.
double influenceOf(const NavSource& source) {
    return samplingRadius(source) + (Heightfield::ledgeMargin + 2) * source.cellSize;
}

} // namespace

class TileSet::Planner {
public:
    Planner(TileSet& tiles, const NavSource& source, const NavWindow& window, std::size_t mostTiles,
            const TileSet* earlier, std::span<const Bounds> changes)
        : m_tiles(tiles), m_source(source), m_window(window), m_tilesLeft(mostTiles), m_earlier(earlier),
          m_changes(changes) {}

    [[nodiscard]] bool isPastLimit() const { return m_isPastLimit; }

    Node plan(glm::ivec2 origin, int side) {
        if (m_isPastLimit || glm::any(glm::greaterThanEqual(Vec2{origin}, m_window.high)) ||
            glm::any(glm::lessThanEqual(Vec2{origin + side}, m_window.low)))
            return empty;
        const Bounds column =
            Bounds{m_source.inMetres(origin, -infinity), m_source.inMetres(origin + side, infinity)}.grown(
                influenceOf(m_source));
        Node old = m_earlier ? m_earlier->nodeAt(origin, side) : empty;
        m_changes.within(column, [&](std::size_t /*change*/) { old = empty; });
        if (old != empty && (old & leafFlag) != 0)
            return addLeaf(m_earlier->m_leaves[old & ~leafFlag]);
        const Ground ground = old == empty ? groundIn(m_source, column) : Ground{Ground::Kind::Uneven};
        if (ground.kind == Ground::Kind::None)
            return empty;
        if (ground.kind == Ground::Kind::Flat)
            return addLeaf({origin, side, std::make_shared<const Tile>(side, ground.height)});
        if (side == Tile::side)
            return addLeaf({origin, side, nullptr, true});
        std::array<Node, 4> quarters{};
        for (std::size_t quarter = 0; quarter < 4; ++quarter)
            quarters[quarter] = plan(origin + quarterOffset(quarter, side / 2), side / 2);
        m_tiles.m_branches.push_back(quarters);
        return static_cast<Node>(m_tiles.m_branches.size() - 1);
    }

private:
    Node addLeaf(Leaf leaf) {
        if (leaf.isVoxelised)
            m_isPastLimit = m_tilesLeft-- == 0;
        m_tiles.m_leaves.push_back(std::move(leaf));
        return static_cast<Node>(m_tiles.m_leaves.size() - 1) | leafFlag;
    }

    TileSet& m_tiles;
    const NavSource& m_source;
    NavWindow m_window;
    std::size_t m_tilesLeft;
    const TileSet* m_earlier;
    Bvh m_changes;
    bool m_isPastLimit = false;
};

std::optional<TileSet> TileSet::layOut(const NavSource& source, const NavWindow& window, std::size_t mostTiles,
                                       const TileSet* earlier, std::span<const Bounds> changes) {
    TileSet tiles;
    if (source.level.world().bounds().isEmpty())
        return tiles;
    const Bounds bounds = source.level.world().bounds().grown(influenceOf(source));
    const Vec2 farthest{2 * limits::coordinate / source.cellSize}; // So that cells can be counted in an int.
    const Vec2 low = glm::clamp(glm::max(source.inCells(bounds.low), window.low), -farthest, farthest);
    const Vec2 high = glm::clamp(glm::min(source.inCells(bounds.high), window.high), -farthest, farthest);
    // Squares lie on multiples of their sides, so a tile is in the same place whatever the level's bounds.
    int half = Tile::side;
    while (half < std::max(high.x - low.x, high.y - low.y))
        half *= 2;
    tiles.m_origin = glm::ivec2{glm::floor(low / static_cast<double>(half))} * half;
    tiles.m_side = 2 * half;
    Planner planner{tiles, source, window, mostTiles, earlier, changes};
    tiles.m_root = planner.plan(tiles.m_origin, tiles.m_side);
    return planner.isPastLimit() ? std::nullopt : std::optional{std::move(tiles)};
}

TileSet::Node TileSet::nodeAt(glm::ivec2 origin, int side) const {
    origin -= m_origin;
    if (origin.x < 0 || origin.y < 0 || origin.x >= m_side || origin.y >= m_side)
        return empty;
    Node node = m_root;
    int nodeSide = m_side;
    for (; nodeSide > side && (node & leafFlag) == 0; nodeSide /= 2) {
        const std::size_t quarter = (origin.x >= nodeSide / 2 ? 1U : 0U) | (origin.y >= nodeSide / 2 ? 2U : 0U);
        origin -= quarterOffset(quarter, nodeSide / 2);
        node = m_branches[node][quarter];
    }
    return nodeSide == side && origin == glm::ivec2{0} ? node : empty;
}

void TileSet::voxelise(const NavSource& source, const JobContext& job) {
    std::vector<Leaf*> missing;
    for (Leaf& leaf : m_leaves)
        if (!leaf.tile)
            missing.push_back(&leaf);
    forEachInParallel(missing.size(), job, [&](std::size_t index) {
        missing[index]->tile = std::make_shared<const Tile>(source, missing[index]->origin);
    });
}

const TileSet::Leaf* TileSet::leafAt(glm::ivec2 cell) const {
    cell -= m_origin;
    if (cell.x < 0 || cell.y < 0 || cell.x >= m_side || cell.y >= m_side)
        return nullptr;
    Node node = m_root;
    for (int half = m_side / 2; (node & leafFlag) == 0; half /= 2) {
        const std::size_t quarter = (cell.x >= half ? 1U : 0U) | (cell.y >= half ? 2U : 0U);
        cell -= quarterOffset(quarter, half);
        node = m_branches[node][quarter];
    }
    return node == empty ? nullptr : &m_leaves[node & ~leafFlag];
}

std::optional<NavArea> TileSet::areaAt(Vec2 point, double height, double slack) const {
    std::optional<NavArea> found;
    forEachFloor(point, [&](double floor, const NavArea& area) {
        if (std::abs(floor - height) <= slack)
            found = area;
    });
    return found;
}

} // namespace sightline
