#include "core/path/subgoal_graph.h"

#include <climits>

namespace sightline {
namespace {

constexpr std::array<Cell, 4> diagonalOffsets{{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};

} // namespace

SubgoalGraph::SubgoalGraph(const WalkMap& map)
    : m_map(map), m_prices(map), m_nodes(map.indexCount(), none), m_runs(map.indexCount()) {
    findSubgoals();
    measureRuns();
    m_firstHops.reserve(size() + 1);
    m_firstHops.push_back(0);
    for (const Cell cell : m_cells) {
        addHops(cell, m_hops);
        m_firstHops.push_back(static_cast<std::uint32_t>(m_hops.size()));
    }
}

void SubgoalGraph::findSubgoals() {
    std::array<bool, 256> isCorner{}; // By a cell's exits: two sides are open, and the diagonal between them is not.
    for (unsigned exits = 0; exits < isCorner.size(); ++exits)
        isCorner.at(exits) = std::ranges::any_of(diagonalOffsets, [&](Cell offset) {
            return (exits & m_map.exitBit({offset.x, 0})) != 0 && (exits & m_map.exitBit({0, offset.y})) != 0 &&
                   (exits & m_map.exitBit(offset)) == 0;
        });
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        if (isCorner[m_map.exitsAt(index)]) {
            m_nodes[static_cast<std::size_t>(index)] = static_cast<std::uint32_t>(m_cells.size());
            m_cells.push_back(m_map.cellOf(index));
        }
    }
}

void SubgoalGraph::measureRuns() {
    const int last = static_cast<int>(m_runs.size()) - 1;
    for (std::size_t way = 0; way < 4; ++way) {
        const Cell offset = offsetOf(static_cast<Direction>(way));
        const int stride = m_map.strideOf(offset);
        const unsigned bit = m_map.exitBit(offset);
        for (int count = 0; count <= last; ++count) {
            const int index = stride < 0 ? count : last - count; // So that the next cell's is known.
            const int next = index + stride;
            const bool goesOn = (m_map.exitsAt(index) & bit) != 0 && nodeAt(next) == none;
            m_runs[static_cast<std::size_t>(index)][way] = goesOn ? m_runs[static_cast<std::size_t>(next)][way] + 1 : 1;
        }
    }
}

void SubgoalGraph::listEntries(Cell cell, std::vector<GraphEdge>& hops) const {
    hops.clear();
    if (const std::uint32_t node = nodeAt(m_map.indexOf(cell)); node != none)
        hops.push_back({node});
    else
        addHops(cell, hops);
}

void SubgoalGraph::addHops(Cell cell, std::vector<GraphEdge>& hops) const {
    const auto add = [&](int index) {
        const std::uint32_t node = nodeAt(index);
        if (node != none)
            hops.push_back({.node = node, .cost = m_prices.atLeast(cell, m_cells[node])});
        return node != none;
    };
    // Looks along a straight way, but not past where the last look along it ended.
    const auto look = [&](int from, Direction way, int& reach) {
        if (const int run = m_runs[static_cast<std::size_t>(from)][static_cast<std::size_t>(way)]; run <= reach) {
            add(from + run * m_map.strideOf(offsetOf(way)));
            reach = run - 1;
        }
    };
    const int start = m_map.indexOf(cell);
    std::array<int, 4> reaches{INT_MAX, INT_MAX, INT_MAX, INT_MAX};
    for (std::size_t way = 0; way < reaches.size(); ++way)
        look(start, static_cast<Direction>(way), reaches.at(way));
    for (const Cell offset : diagonalOffsets) {
        const Direction across = offset.x > 0 ? Direction::East : Direction::West;
        const Direction along = offset.y > 0 ? Direction::South : Direction::North;
        int reachAcross = reaches.at(static_cast<std::size_t>(across));
        int reachAlong = reaches.at(static_cast<std::size_t>(along));
        for (int index = start;
             (m_map.exitsAt(index) & m_map.exitBit(offset)) != 0 && !add(index += m_map.strideOf(offset));) {
            look(index, across, reachAcross);
            look(index, along, reachAlong);
        }
    }
}

bool SubgoalGraph::isDirect(Cell from, Cell to) const {
    for (; from != to; from += glm::sign(to - from))
        if ((m_map.exitsAt(m_map.indexOf(from)) & m_map.exitBit(glm::sign(to - from))) == 0)
            return false;
    return true;
}

} // namespace sightline
