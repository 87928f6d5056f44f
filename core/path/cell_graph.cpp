#include "core/path/cell_graph.h"

#include <unordered_map>

namespace sightline {
namespace {

/// Of two ways that cost the same, the one whose last step ranks higher is kept. So a cell's best-ranked optimal way in
/// is never dropped, by whichever way its parent was reached.
int tieRankOf(Cell step) {
    return step.x == 0 ? 2 : step.y == 0 ? 1 : 0;
}

} // namespace

CellGraph::CellGraph(const WalkMap& map) : m_map(map), m_prices(map), m_cells(map.indexCount()) {
    findPatterns();
    measureRuns();
}

double CellGraph::priceOfStep(int from, Cell by) const {
    if (by == Cell{0})
        return 0;
    const unsigned exit = glm::sign(by) != by ? 0 : m_map.exitsAt(from) & m_map.exitBit(by);
    return exit == 0 ? infinity : priceOf(static_cast<std::size_t>(std::countr_zero(exit)), from + m_map.strideOf(by));
}

CellGraph::Pattern CellGraph::patternAt(int index) const {
    // The cells of the three by three are numbered by the move that leads to each, and then the middle.
    constexpr std::size_t middle = GraphEdge::anyWay;
    const auto offsetOf = [&](std::size_t place) { return place == middle ? Cell{0} : m_map.moves()[place].offset; };
    std::array<std::array<double, middle + 1>, middle + 1> steps{};
    for (std::size_t from = 0; from <= middle; ++from)
        for (std::size_t to = 0; to <= middle; ++to)
            steps[from][to] = priceOfStep(index + m_map.strideOf(offsetOf(from)), offsetOf(to) - offsetOf(from));
    const auto isMatched = [&](std::size_t from, std::size_t to) {
        const double through = steps[from][middle] + steps[middle][to];
        for (std::size_t via = 0; via < middle; ++via)
            if (const double round = steps[from][via] + steps[via][to];
                round < through ||
                (round == through && via != to && tieRankOf(offsetOf(to) - offsetOf(via)) > tieRankOf(offsetOf(to))))
                return true;
        return false;
    };

    Pattern pattern;
    for (std::size_t to = 0; to < middle; ++to) {
        if (steps[middle][to] == infinity || isMatched(middle, to))
            continue;
        pattern.usefulExits[middle] |= 1U << to;
        for (std::size_t way = 0; way < middle; ++way)
            if (!isMatched(static_cast<std::size_t>(std::countr_zero(m_map.exitBit(-offsetOf(way)))), to))
                pattern.usefulExits[way] |= 1U << to;
    }
    return pattern;
}

void CellGraph::findPatterns() {
    // The first drops no step. It serves once there are too many to number.
    m_patterns.emplace_back().usefulExits.fill(UINT8_MAX);
    std::array<std::unordered_map<std::uint64_t, std::uint16_t>, 256>
        known; // By the middle's terrain, and then the others'.
    std::uint64_t lastRing = 0;
    for (int index = 1; index < std::ssize(m_cells); ++index) {
        if (m_map.exitsAt(index) == 0)
            continue;
        std::uint64_t ring = 0;
        for (const WalkMap::Move& move : m_map.moves())
            ring = ring << 8U | m_map.terrainAt(index + move.stride);
        const auto cell = m_cells.begin() + index;
        if (std::exchange(lastRing, ring) == ring && m_map.terrainAt(index - 1) == m_map.terrainAt(index)) {
            cell->pattern = std::prev(cell)->pattern;
        } else if (auto& rings = known[m_map.terrainAt(index)]; rings.contains(ring)) {
            cell->pattern = rings[ring];
        } else if (m_patterns.size() <= UINT16_MAX) {
            cell->pattern = rings[ring] = static_cast<std::uint16_t>(m_patterns.size());
            m_patterns.push_back(patternAt(index));
        }
    }
}

void CellGraph::measureRuns() {
    const int count = static_cast<int>(m_cells.size());
    for (const bool isBackward : {false, true}) {
        for (int step = 0; step < count; ++step) {
            const int index = isBackward ? count - 1 - step : step;
            for (unsigned exits = m_map.exitsAt(index); exits != 0; exits &= exits - 1) {
                const auto move = static_cast<std::size_t>(std::countr_zero(exits));
                const int stride = m_map.moves()[move].stride;
                if ((stride > 0) != isBackward)
                    continue;
                const CellFacts& next = m_cells.begin()[index + stride];
                const bool goesOn = m_patterns[next.pattern].usefulExits[move] == 1U << move &&
                                    next.runs[move] < UINT8_MAX &&
                                    m_map.terrainAt(index + stride) == m_map.terrainAt(index + 2 * stride);
                m_cells[static_cast<std::size_t>(index)].runs[move] = goesOn ? next.runs[move] + 1 : 1;
            }
        }
    }
}

} // namespace sightline
