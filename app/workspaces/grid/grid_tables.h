#pragma once

#include "core/analysis/grids/grid_study.h"
#include "widgets/common/figure_table.h"

namespace sightline {

/// The open cells after a step, the next to be closed first.
class OpenListTable : public FigureTable {
    Q_OBJECT
public:
    OpenListTable();

    /// `search` may be null.
    void showStep(const Search* search, std::size_t step);
    [[nodiscard]] const std::vector<SearchCell>& cells() const { return m_cells; }

private:
    std::vector<SearchCell> m_cells;
};

/// Each route's cost, length and effort.
class RouteTable : public FigureTable {
    Q_OBJECT
public:
    RouteTable();

    /// Either may be null.
    void showStudy(const std::shared_ptr<const GridStudy>& study, const std::shared_ptr<const GridStudy>& ghost);
};

/// A route's cost, and how that differs from the ghost's. Empty if it has no path.
QString costText(const GridStudy& study, const GridStudy* ghost, const std::string& route);

} // namespace sightline
