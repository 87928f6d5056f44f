#pragma once

#include "app/commands/tool_set.h"
#include "app/run/live_result.h"
#include "app/workspaces/current_thing.h"
#include "app/workspaces/grid/cell_selection.h"
#include "app/workspaces/grid/grid_files.h"
#include "app/workspaces/workspace.h"
#include "core/analysis/grids/grid_analysis.h"
#include "core/analysis/grids/grid_overlay.h"
#include "core/analysis/replay/walker_search.h"
#include "core/model/things/thing_kind.h"
#include "widgets/grid/grid_tools.h"
#include "widgets/timeline/playhead.h"

class QToolButton;

namespace sightline {

class GridPane;
class NumberBox;
class NumberSlider;
class OpenListTable;
class ComparedSettings;
class RouteTable;
class StepChart;

/// Paint a grid, and step the search for one of its routes.
class GridWorkspace final : public Workspace, private GridListener {
    Q_OBJECT
public:
    explicit GridWorkspace(OpenDocument& document);

    [[nodiscard]] bool shows(const Path& thing) const override { return isIn(thing, ThingKind::Grid); }
    [[nodiscard]] Selection subjects() const override { return {gridPath()}; }
    [[nodiscard]] QString manualPage() const override { return "grids.md"; }
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Check> results() const override;
    [[nodiscard]] std::vector<Page> pages() const override;
    [[nodiscard]] Playhead* playhead() override { return &m_playhead; }
    [[nodiscard]] SubSelection* subSelection() override { return &m_subSelection; }
    bool putToolDown() override;

    /// Steps an actor's search in the current grid, as a route that is not in the document, until something other than
    /// a terrain is selected.
    void showSearch(const WalkerSearch& search, const std::string& name);

private:
    void refresh() override;
    void draw() override;
    void reset() override;

    void ask(Cell cell) override;
    void pick(char symbol) override;
    void mark(CellMark cells) override { m_subSelection.set(std::move(cells)); }
    void measure(Cell from, Cell to) override;

    void layOut();
    void addTools();
    void addSettings();
    void showSettings();
    void addViewCommands();
    void addCreators();
    void compare(bool isOn);
    void takeSelection();
    void takeAnalysis();
    void requestOverlay();
    void runToAskedCell();
    void keepVisit();
    [[nodiscard]] bool isComparing() const;
    /// With `grid` in place of the current one.
    [[nodiscard]] Document with(Grid grid) const;
    [[nodiscard]] Path gridPath() const { return {"grids", m_grid.name()}; }
    [[nodiscard]] const Grid& grid() const { return document().grids.findOrDefault(m_grid.name()); }
    /// With an actor's search as a route, and the cells that had been breached by then.
    [[nodiscard]] Grid shownGrid() const;
    [[nodiscard]] const std::string& shownRoute() const { return m_visit ? m_visit->name : m_route.name(); }
    [[nodiscard]] std::shared_ptr<const Search> search() const;

    CurrentThing m_grid;
    CurrentThing m_route;
    std::optional<NamedEntry<WalkerSearch>> m_visit;
    Paint m_paint;
    std::optional<GridOverlay::Kind> m_overlayKind;
    std::optional<Cell> m_askedCell;
    std::optional<Route> m_measured;
    bool m_follows = false;
    Playhead m_playhead;
    ToolSet<GridTool> m_tools;
    CellSelection m_subSelection;
    GridFiles m_files;
    Grid m_comparedGrid;
    LiveResult<GridAnalysis::Setup, GridAnalysis> m_analysis;
    LiveResult<GridAnalysis::Setup, GridAnalysis> m_comparedAnalysis;
    LiveResult<GridAnalysis::Setup, GridAnalysis> m_ruler;
    LiveResult<GridOverlay::Setup, GridOverlay> m_overlay;
    GridPane* m_pane;
    GridPane* m_comparedPane;
    ComparedSettings* m_compared;
    QToolButton* m_keep;
    OpenListTable* m_openList;
    StepChart* m_chart;
    RouteTable* m_routes;
    NumberSlider* m_diagonal = nullptr;
    NumberBox* m_size = nullptr;
    QAction* m_select = nullptr;
    QAction* m_compare = nullptr;
    QAction* m_addGrid = nullptr;
    QAction* m_addRoute = nullptr;
    QAction* m_addTerrain = nullptr;
};

} // namespace sightline
