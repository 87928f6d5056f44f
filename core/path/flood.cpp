#include "core/path/flood.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sightline {

void Flood::start(const WalkMap& map, Cell from) {
    for (const int index : m_touched)
        m_metres[static_cast<std::size_t>(index)] = infinity;
    m_touched.clear();
    m_front.clear();
    m_map = &map;
    m_metres.resize(map.indexCount(), infinity);
    if (map.isFree(from))
        return offer(from, 0);
    for (const WalkMap::Move& move : map.moves())
        if (map.isFree(from + move.offset))
            offer(from + move.offset, lengthOf(move));
}

std::optional<Flood::Reached> Flood::next(double limit) {
    while (!m_front.empty() && m_front.front().metres <= limit) {
        std::ranges::pop_heap(m_front, std::greater{}, &Reached::metres);
        const Reached here = m_front.back();
        m_front.pop_back();
        if (here.metres > metresAt(here.cell))
            continue;
        for (unsigned exits = m_map->exitsAt(m_map->indexOf(here.cell)); exits != 0; exits &= exits - 1) {
            const WalkMap::Move& move = m_map->moves().at(static_cast<std::size_t>(std::countr_zero(exits)));
            offer(here.cell + move.offset, here.metres + lengthOf(move));
        }
        return here;
    }
    return std::nullopt;
}

double Flood::metresTo(Cell cell, double limit) {
    while (next(std::min(limit, metresAt(cell)))) {
    }
    return metresAt(cell) <= limit ? metresAt(cell) : infinity;
}

void Flood::offer(Cell cell, double metres) {
    if (metres >= metresAt(cell))
        return;
    if (std::exchange(metresAt(cell), metres) == infinity)
        m_touched.push_back(m_map->indexOf(cell));
    m_front.push_back({metres, cell});
    std::ranges::push_heap(m_front, std::greater{}, &Reached::metres);
}

} // namespace sightline
