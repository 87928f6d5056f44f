#include "core/path/pathfinder.h"

#include <fmt/format.h>

namespace sightline {

std::string_view PathResult::cause() const {
    switch (outcome) {
    case Outcome::Found:
        return {};
    case Outcome::StartBlocked:
        return "the start is blocked";
    case Outcome::GoalBlocked:
        return "the goal is blocked";
    case Outcome::Unreachable:
        return "the start and the goal are walled off from each other";
    case Outcome::Stopped:
        return "the search was stopped";
    }
    return {};
}

std::size_t PathResult::diagonalSteps() const {
    std::size_t count = 0;
    for (std::size_t i = 1; i < cells.size(); ++i)
        count += cells[i].x != cells[i - 1].x && cells[i].y != cells[i - 1].y ? 1 : 0;
    return count;
}

double PathResult::metres(Vec2 cellSize) const {
    double length = 0;
    for (std::size_t i = 1; i < cells.size(); ++i)
        length += glm::length(Vec2{cells[i] - cells[i - 1]} * cellSize);
    return length;
}

Status checkRoute(const Grid& grid, const Route& route) {
    for (const Cell end : {route.from, route.to})
        if (!grid.contains(end))
            return Error{.cause = grid.outsideMessage(end)};
    if (route.size < 1)
        return Error{.cause = fmt::format("a walker's size must be at least 1, but is {}", route.size)};
    return success;
}

PathResult Pathfinder::find(const WalkMap& map, Cell from, Cell to, const Estimate& estimate, SearchLog* log,
                            const std::stop_token& stop) {
    using enum PathResult::Outcome;
    if (!map.isFree(from) || !map.isFree(to))
        return {.outcome = map.isFree(from) ? GoalBlocked : StartBlocked};

    m_nodeAt.resize(std::max(m_nodeAt.size(), map.indexCount()));
    m_nodeAt[static_cast<std::size_t>(map.indexOf(from))] = 0;
    m_nodes = {{.g = 0, .cell = from}};
    m_queue = {OpenRank::of(0, estimate(from), 0, 0)};
    if (log)
        *log = {.cells = {from}, .arrivals = {{}}};

    PathResult result;
    while (!m_queue.empty()) {
        if (++result.expanded % 4096 == 0 && stop.stop_requested())
            return {.outcome = Stopped};
        const std::uint32_t best = popBest();
        if (log)
            log->closed.push_back(best);
        if (m_nodes[best].cell == to)
            return {Found, m_nodes[best].g, cellsTo(best), result.expanded};
        expand(map, best, estimate, log);
    }
    return result;
}

void Pathfinder::expand(const WalkMap& map, std::uint32_t parent, const Estimate& estimate, SearchLog* log) {
    const Node here = m_nodes[parent];
    const int index = map.indexOf(here.cell);
    for (unsigned exits = map.exitsAt(index); exits != 0; exits &= exits - 1) {
        const auto preference = static_cast<std::uint8_t>(std::countr_zero(exits));
        const WalkMap::Move& move = map.moves()[preference];
        const int next = index + move.stride;
        const Cell cell = here.cell + move.offset;
        const double g = here.g + move.baseCost * map.costAt(next);

        std::uint32_t& node = m_nodeAt[static_cast<std::size_t>(next)];
        if (node >= m_nodes.size() || m_nodes[node].cell != cell) {
            node = static_cast<std::uint32_t>(m_nodes.size());
            m_nodes.push_back({g, cell, parent, static_cast<std::uint32_t>(m_queue.size())});
            m_queue.emplace_back();
        } else if (Node& known = m_nodes[node];
                   g < known.g && known.queued != closed && OpenRank::rounded(g) < OpenRank::rounded(known.g)) {
            known.g = g;
            known.parent = parent;
        } else {
            continue;
        }
        raise(OpenRank::of(g, estimate(cell), preference, node), m_nodes[node].queued);
        if (log) {
            log->cells.resize(m_nodes.size(), cell);
            log->arrivals.push_back({node, parent, static_cast<std::uint32_t>(log->closed.size()), preference, g});
        }
    }
}

void Pathfinder::place(const OpenRank& rank, std::size_t position) {
    m_queue[position] = rank;
    m_nodes[rank.order()].queued = static_cast<std::uint32_t>(position);
}

void Pathfinder::raise(const OpenRank& rank, std::size_t position) {
    for (; position > 0 && rank < m_queue[(position - 1) / 2]; position = (position - 1) / 2)
        place(m_queue[(position - 1) / 2], position);
    place(rank, position);
}

std::uint32_t Pathfinder::popBest() {
    const std::uint32_t best = m_queue.front().order();
    const OpenRank last = m_queue.back();
    m_queue.pop_back();
    // The hole sinks to a leaf and the last entry rises from there, which halves the comparisons.
    std::size_t hole = 0;
    for (std::size_t child = 1; child < m_queue.size(); child = 2 * hole + 1) {
        child += child + 1 < m_queue.size() && m_queue[child + 1] < m_queue[child] ? 1 : 0;
        place(m_queue[child], std::exchange(hole, child));
    }
    if (!m_queue.empty())
        raise(last, hole);
    m_nodes[best].queued = closed;
    return best;
}

std::vector<Cell> Pathfinder::cellsTo(std::uint32_t node) const {
    std::vector<Cell> cells{m_nodes[node].cell};
    for (; node != 0; node = m_nodes[node].parent)
        cells.push_back(m_nodes[m_nodes[node].parent].cell);
    std::ranges::reverse(cells);
    return cells;
}

} // namespace sightline
