#include "core/path/search.h"

namespace sightline {

Search::Search(std::shared_ptr<const WalkMap> map, Cell from, Cell to, const std::stop_token& stop)
    : m_map(std::move(map)), m_estimate(*m_map, to), m_result(AStar{}.find(*m_map, from, to, m_estimate, &m_log, stop)),
      m_histories(m_log.cells.size()), m_numbers(m_map->indexCount(), none) {
    for (std::uint32_t number = 0; number < m_log.cells.size(); ++number)
        m_numbers[static_cast<std::size_t>(m_map->indexOf(m_log.cells[number]))] = number;
    for (std::uint32_t index = 0; index < m_log.arrivals.size(); ++index) {
        History& history = m_histories[m_log.arrivals[index].cell];
        history.openedAt = std::min(history.openedAt, m_log.arrivals[index].step);
        m_earlierArrivals.push_back(std::exchange(history.lastArrival, index));
    }
    for (std::uint32_t step = 1; step <= m_log.closed.size(); ++step)
        m_histories[m_log.closed[step - 1]].closedAt = step;
}

SearchCell Search::closedBy(std::size_t step) const {
    return describe(m_log.closed.at(step - 1), step);
}

std::optional<SearchCell> Search::cellAt(Cell cell, std::size_t step) const {
    if (markAt(cell, step) == Mark::Unreached)
        return std::nullopt;
    return describe(numberOf(cell), step);
}

std::vector<SearchCell> Search::openList(std::size_t step) const {
    std::vector<SearchCell> open;
    for (std::uint32_t number = 0; number < m_histories.size() && m_histories[number].openedAt <= step; ++number)
        if (m_histories[number].closedAt > step)
            open.push_back(describe(number, step));
    std::ranges::sort(open, {}, &SearchCell::rank);
    return open;
}

std::size_t Search::openCount(std::size_t step) const {
    const auto later = std::ranges::upper_bound(m_histories, step, {}, &History::openedAt);
    return static_cast<std::size_t>(later - m_histories.begin()) - std::min(step, stepCount());
}

std::vector<Cell> Search::pathTo(Cell cell, std::size_t step) const {
    std::vector<Cell> cells{cell};
    while (numberOf(cells.back()) != 0)
        cells.push_back(describe(numberOf(cells.back()), step).parent);
    std::ranges::reverse(cells);
    return cells;
}

Search::Mark Search::markAt(Cell cell, std::size_t step) const {
    const std::uint32_t number = numberOf(cell);
    if (number == none || m_histories[number].openedAt > step)
        return Mark::Unreached;
    return m_histories[number].closedAt <= step ? Mark::Closed : Mark::Open;
}

std::uint32_t Search::numberOf(Cell cell) const {
    return m_map->contains(cell) ? m_numbers[static_cast<std::size_t>(m_map->indexOf(cell))] : none;
}

SearchCell Search::describe(std::uint32_t number, std::size_t step) const {
    const History& history = m_histories[number];
    std::uint32_t index = history.lastArrival;
    while (m_log.arrivals[index].step > step)
        index = m_earlierArrivals[index];
    const SearchLog::Arrival& arrival = m_log.arrivals[index];
    const Cell cell = m_log.cells[number];
    const double h = m_estimate(cell);
    return {cell,
            m_log.cells[arrival.parent],
            arrival.g,
            h,
            OpenPriority::of(arrival.g, h, arrival.move, number),
            history.closedAt <= step ? history.closedAt : 0};
}

std::optional<std::size_t> Search::stepOpening(Cell cell) const {
    const std::uint32_t number = numberOf(cell);
    return number == none ? std::nullopt : std::optional<std::size_t>{m_histories[number].openedAt};
}

} // namespace sightline
