#pragma once

#include "core/analysis/grids/grid_analysis.h"
#include "widgets/common/result_table.h"

namespace sightline {

/// The open cells after a step, the next to be closed first.
class OpenListTable : public ResultTable {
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
class RouteTable : public ResultTable {
    Q_OBJECT
public:
    RouteTable();

    /// Either may be null.
    void showAnalysis(const std::shared_ptr<const GridAnalysis>& analysis,
                      const std::shared_ptr<const GridAnalysis>& ghost);
};

/// A route's cost, and how that differs from the ghost's. Empty if it has no path.
QString costText(const GridAnalysis& analysis, const GridAnalysis* ghost, const std::string& route);

} // namespace sightline
