#include "core/path/flood.h"

#include "core/path/estimate.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sightline {

void Flood::start(const WalkMap& map, Cell from, std::optional<Cell> goal) {
    for (const int index : m_touched)
        m_metres[static_cast<std::size_t>(index)] = infinity;
    m_touched.clear();
    m_front.clear();
    m_map = &map;
    m_goal = goal;
    m_steps = {map.grid().cellSize, glm::length(map.grid().cellSize)};
    m_metres.resize(map.indexCount(), infinity);
    if (map.isFree(from))
        return offer(from, 0);
    for (const WalkMap::Move& move : map.moves())
        if (map.isFree(from + move.offset))
            offer(from + move.offset, costOfSteps(m_steps, move.offset));
}

std::optional<Cell> Flood::next(double limit) {
    while (!m_front.empty() && m_front.front().rank <= limit) {
        std::ranges::pop_heap(m_front, std::greater{}, &Reached::rank);
        const Reached here = m_front.back();
        m_front.pop_back();
        if (here.metres > metresAt(here.cell))
            continue;
        for (unsigned exits = m_map->exitsAt(m_map->indexOf(here.cell)); exits != 0; exits &= exits - 1) {
            const Cell offset = m_map->moves()[static_cast<std::size_t>(std::countr_zero(exits))].offset;
            // A way that is shorter only by rounding would go through the heap again for nothing.
            if (const double metres = here.metres + costOfSteps(m_steps, offset);
                metres < metresAt(here.cell + offset) - 1e-11)
                offer(here.cell + offset, metres);
        }
        return here.cell;
    }
    return std::nullopt;
}

double Flood::metresBetween(const WalkMap& map, Cell from, Cell to, double limit) {
    start(map, from, to);
    while (const auto cell = map.isFree(to) ? next(limit) : std::nullopt)
        if (*cell == to)
            return metresAt(to);
    return infinity;
}

void Flood::offer(Cell cell, double metres) {
    constexpr double lean = 1 + 1e-12; // Of equal ways, it follows one to the end.
    if (std::exchange(metresAt(cell), metres) == infinity)
        m_touched.push_back(m_map->indexOf(cell));
    m_front.push_back({metres + (m_goal ? costOfSteps(m_steps, *m_goal - cell) * lean : 0), metres, cell});
    std::ranges::push_heap(m_front, std::greater{}, &Reached::rank);
}

} // namespace sightline
