#include "core/path/cell_graph.h"

namespace sightline {
namespace {

/// The exits that are worth taking on even ground after a step by `came`, which is zero at the start.
unsigned usefulExits(const WalkMap& map, Cell came, unsigned exits) {
    const Grid& grid = map.grid();
    // Two straight steps can stand in for any diagonal one.
    if (grid.diagonals != DiagonalRule::Always && grid.costs.diagonal >= grid.costs.x + grid.costs.y)
        return exits & (map.exitBit({1, 0}) | map.exitBit({-1, 0}) | map.exitBit({0, 1}) | map.exitBit({0, -1}));
    if (!map.isOctile() || came == Cell{0})
        return exits;
    // As in jump point search, diagonal steps come first, so a straight run turns only round a corner.
    unsigned useful = map.exitBit(came) | map.exitBit({came.x, 0}) | map.exitBit({0, came.y});
    for (const Cell side : {Cell{came.y, came.x}, Cell{-came.y, -came.x}})
        if (came.x * came.y == 0 && (exits & map.exitBit(side - came)) == 0)
            useful |= map.exitBit(side) | map.exitBit(side + came);
    return exits & useful;
}

} // namespace

CellGraph::CellGraph(const WalkMap& map) : m_map(map), m_prices(map), m_isEven(map.indexCount(), 1) {
    for (std::size_t way = 0; way < m_usefulExits.size(); ++way)
        for (unsigned exits = 0; exits < 256; ++exits)
            m_usefulExits.at(way).at(exits) = static_cast<std::uint8_t>(
                usefulExits(map, way == Hop::anyWay ? Cell{0} : map.moves().at(way).offset, exits));
    for (int index = 0; !map.isUniform() && index < std::ssize(m_isEven); ++index)
        for (unsigned exits = map.exitsAt(index); exits != 0; exits &= exits - 1)
            if (map.costAt(index + map.moves()[static_cast<std::size_t>(std::countr_zero(exits))].stride) !=
                map.costAt(index))
                m_isEven[static_cast<std::size_t>(index)] = 0;
}

} // namespace sightline
