#pragma once

#include "core/path/a_star.h"
#include "core/path/pathfinder.h"

#include <memory>

namespace sightline {

/// A cell as a search knew it after some step.
struct SearchCell {
    Cell cell{0};
    Cell parent{0}; ///< The start is its own.
    double g = 0;
    double h = 0;
    OpenPriority rank{};
    std::size_t closedAt = 0; ///< The step that closed it, counted from 1; 0 while it is open.

    [[nodiscard]] double f() const { return g + h; }
};

/// One finished search, which can be looked at as it stood after any number of steps.
class Search {
public:
    /// Both ends must be on the grid.
    Search(std::shared_ptr<const WalkMap> map, Cell from, Cell to, const std::stop_token& stop = {});

    [[nodiscard]] const WalkMap& map() const { return *m_map; }
    [[nodiscard]] const PathResult& result() const { return m_result; }
    /// Each step closes one cell.
    [[nodiscard]] std::size_t stepCount() const { return m_log.closed.size(); }

    /// The cell that a step closed, counted from 1.
    [[nodiscard]] SearchCell closedBy(std::size_t step) const;
    /// None if the search had not reached it yet.
    [[nodiscard]] std::optional<SearchCell> cellAt(Cell cell, std::size_t step) const;
    /// The step after which a cell is first open. None if it never is.
    [[nodiscard]] std::optional<std::size_t> stepOpening(Cell cell) const;
    /// The open cells, the next to be closed first.
    [[nodiscard]] std::vector<SearchCell> openList(std::size_t step) const;
    [[nodiscard]] std::size_t openCount(std::size_t step) const;
    /// From the start to a cell that the search had reached.
    [[nodiscard]] std::vector<Cell> pathTo(Cell cell, std::size_t step) const;

    enum class Mark : std::uint8_t { Unreached, Open, Closed };
    /// As cellAt, but quick enough to ask for every pixel.
    [[nodiscard]] Mark markAt(Cell cell, std::size_t step) const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    struct History {
        std::uint32_t openedAt = none;
        std::uint32_t closedAt = none;
        std::uint32_t lastArrival = none;
    };

    [[nodiscard]] std::uint32_t numberOf(Cell cell) const;
    [[nodiscard]] SearchCell describe(std::uint32_t number, std::size_t step) const;

    std::shared_ptr<const WalkMap> m_map;
    Estimate m_estimate;
    SearchLog m_log;
    PathResult m_result;
    std::vector<History> m_histories;             ///< By cell number.
    std::vector<std::uint32_t> m_earlierArrivals; ///< By arrival: the one before it at the same cell.
    std::vector<std::uint32_t> m_numbers;         ///< By map index.
};

} // namespace sightline
