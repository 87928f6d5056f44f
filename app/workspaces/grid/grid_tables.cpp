#include "app/workspaces/grid/grid_tables.h"

#include "core/analysis/explain/explain_search.h"
#include "widgets/common/text.h"

namespace sightline {
namespace {

const PathResult* foundPath(const GridAnalysis* analysis, const std::string& route) {
    const auto index =
        analysis && !analysis->stoppedBy ? analysis->setup.grid.value.routes.indexOf(route) : std::nullopt;
    return index && analysis->paths[*index].found() ? &analysis->paths[*index] : nullptr;
}

} // namespace

OpenListTable::OpenListTable() : ResultTable(tr("Open list")) {
    setColumns({{tr("cell"), 0, Qt::AlignLeft}, {"g", 56}, {"h", 56}, {"f", 56}});
    setEmptyText(tr("No cell is open."));
}

void OpenListTable::showStep(const Search* search, std::size_t step) {
    m_cells = search ? search->openList(std::min(step, search->stepCount())) : std::vector<SearchCell>{};
    setRows(m_cells.size(), [this](std::size_t index, std::size_t part) {
        const SearchCell& open = m_cells[index];
        const int decimals = open.f() < 1000 ? 1 : 0;
        return std::array<ResultCell, 4>{{{qt(cellText(open.cell))},
                                          {numberText(open.g, decimals), Tone::Dim},
                                          {numberText(open.h, decimals), Tone::Dim},
                                          {numberText(open.f(), decimals)}}}
            .at(part);
    });
    setMarkedRow(search && step < search->stepCount() ? std::optional<std::size_t>{0} : std::nullopt);
}

RouteTable::RouteTable() : ResultTable(tr("Routes")) {
    setColumns({{tr("route"), 0, Qt::AlignLeft},
                {tr("from")},
                {tr("to")},
                {tr("cost")},
                {tr("metres")},
                {tr("diagonal steps")},
                {tr("turns")},
                {tr("cells closed")}});
    setEmptyText(tr("Add a route with the + beside Routes."));
}

void RouteTable::showAnalysis(const std::shared_ptr<const GridAnalysis>& analysis,
                              const std::shared_ptr<const GridAnalysis>& ghost) {
    setRows(analysis ? analysis->paths.size() : 0, [analysis, ghost](std::size_t index, std::size_t part) {
        const Grid& grid = analysis->setup.grid.value;
        const auto& [name, route] = grid.routes[index];
        const PathResult& path = analysis->paths[index];
        return std::array<ResultCell, 8>{
            {{qt(name)},
             {qt(cellText(route.from)), Tone::Dim},
             {qt(cellText(route.to)), Tone::Dim},
             path.found() ? ResultCell{costText(*analysis, ghost.get(), name)} : ResultCell{tr("no path"), Tone::Harm},
             {path.found() ? numberText(path.metres(grid.cellSize), 1) : ""},
             {path.found() ? QString::number(path.diagonalSteps()) : ""},
             {path.found() ? QString::number(path.turns()) : ""},
             {!analysis->isBatched() || name == analysis->setup.steppedRoute ? QString::number(path.expanded) : ""}}}
            .at(part);
    });
    setMarkedRow(analysis ? analysis->setup.grid.value.routes.indexOf(analysis->setup.steppedRoute) : std::nullopt);
}

QString costText(const GridAnalysis& analysis, const GridAnalysis* ghost, const std::string& route) {
    const PathResult* now = foundPath(&analysis, route);
    const PathResult* before = foundPath(ghost, route);
    return now ? numberText(now->cost) + differenceText(now->cost, before ? before->cost : now->cost) : QString{};
}

} // namespace sightline
