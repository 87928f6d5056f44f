#include "app/workspaces/grid/grid_workspace.h"

#include "app/workspaces/grid/compared_settings.h"
#include "app/workspaces/grid/grid_pane.h"
#include "app/workspaces/grid/grid_tables.h"
#include "core/analysis/explain/explain_search.h"
#include "core/analysis/explain/explain_walk.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/plot/step_chart.h"

#include <QToolButton>

namespace sightline {

GridWorkspace::GridWorkspace(OpenDocument& document)
    : Workspace(document, tr("Grid")),
      m_tools(commandList(),
              [this] {
                  m_subSelection.set(m_select->isChecked() ? m_subSelection.mark() : std::nullopt);
                  m_measured.reset();
                  update();
              }),
      m_subSelection(document), m_files(document, *view()),
      m_analysis(document, &GridAnalysis::of, [this] { takeAnalysis(); }),
      m_comparedAnalysis(document, &GridAnalysis::of, [this] { takeAnalysis(); }),
      m_ruler(document, &GridAnalysis::of, [this] { redraw(); }),
      m_overlay(document, &GridOverlay::of, [this] { redraw(); }), m_pane(new GridPane{document, *this}),
      m_comparedPane(new GridPane{document, *this}), m_compared(new ComparedSettings{document}),
      m_keep(textButton(tr("Keep as a route"), "link")), m_openList(new OpenListTable),
      m_chart(new StepChart{m_playhead}), m_routes(new RouteTable) {
    layOut();
    addTools();
    addSettings();
    addViewCommands();
    addCreators();

    m_subSelection.pointer = [this] { return m_pane->view().hoveredCell(); };
    connect(&m_subSelection, &CellSelection::pasted, m_select, &QAction::trigger);
    connect(&document, &OpenDocument::chosen, this, &GridWorkspace::takeSelection);
    connect(&m_playhead, &Playhead::changed, this, [this] {
        for (const GridPane* pane : {m_pane, m_comparedPane})
            if (const Search* shown = pane->view().picture().search();
                m_follows && shown && shown->stepCount() > 0 && m_playhead.tick() > 0)
                pane->view().focusOn(shown->closedBy(std::min(m_playhead.tick(), shown->stepCount())).cell);
        redraw();
    });
    connect(m_compared, &ComparedSettings::changed, this, &GridWorkspace::update);
    connect(m_compared, &ComparedSettings::adopted, this, [this] {
        open().apply(tr("Use the other settings"), with(m_compared->apply(grid())));
        m_compare->setChecked(false);
    });
    connect(m_keep, &QToolButton::clicked, this, &GridWorkspace::keepVisit);
    connect(m_openList, &ResultTable::chosen, this, [this](std::size_t index) {
        const Cell cell = m_openList->cells()[index].cell;
        m_pane->view().bringIntoView(cell);
        ask(cell);
    });
    connect(m_routes, &ResultTable::chosen, this, [this](std::size_t index) {
        if (const std::string& name = m_analysis.now()->setup.grid.value.routes[index].name; grid().routes.find(name))
            open().select({gridPath() / "routes" / name});
    });
}

std::vector<OutlineRow> GridWorkspace::outline() const {
    OutlineRows rows{document()};
    rows.addTable(tr("Grids"), {"grids"}, m_addGrid, m_grid.name());
    if (m_grid.name().empty())
        return std::move(rows).take();
    rows.addHeading(tr("Terrain"), m_addTerrain);
    for (const auto& [symbol, terrain] : grid().terrains()) {
        OutlineRow& added = rows.addThing(gridPath() / "legend" / symbol);
        added.note = terrain.blocked ? tr("blocked") : "× " + numberText(terrain.cost);
        added.isCurrent = symbol == std::string{m_paint.symbol};
    }
    rows.addTable(tr("Routes"), gridPath() / "routes", m_addRoute, shownRoute()); // Last, since there may be thousands.
    return std::move(rows).take();
}

PanelContents GridWorkspace::contents() const {
    PanelContents contents{
        .whyPrompt = tr("Add a route to see its search explained."),
        .hint = m_tools.hint() + tr("  ·  Right button: erase  ·  Alt+click: pick a terrain") +
                (m_visit || !m_tools.inHand()->yieldsToEnds ? QString{} : tr("  ·  Drag A or B to move the route"))};
    if (search()) {
        // The pane that was last clicked is the one explained.
        const bool isCompared = isComparing() && m_comparedPane->view().hasFocus() && m_comparedAnalysis.now() &&
                                m_comparedAnalysis.now()->search;
        const GridAnalysis& analysis = isCompared ? *m_comparedAnalysis.now() : *m_analysis.now();
        const Path route = gridPath() / "routes" / shownRoute();
        const std::size_t step = std::min(m_playhead.tick(), analysis.search->stepCount());
        contents.why = m_askedCell && analysis.search->map().contains(*m_askedCell)
                           ? explainCell(*analysis.search, route, *m_askedCell, step)
                           : explainStep(analysis, route, step);
        contents.why.title += isCompared ? tr(", on the right").toStdString() : "";
        contents.clock = tr("step %1 of %2").arg(m_playhead.tick()).arg(static_cast<std::size_t>(m_playhead.end()));
    }
    if (m_ruler.now() && !m_ruler.now()->paths.empty())
        contents.why = explainWalk(document(), *m_ruler.now());
    return contents;
}

std::vector<Check> GridWorkspace::results() const {
    if (m_route.name().empty())
        return {};
    return {{.measure = Measure::PathCost, .grid = m_grid.name(), .of = m_route.name()}};
}

bool GridWorkspace::putToolDown() {
    if (m_subSelection.isEmpty())
        return m_tools.selectDefault();
    m_subSelection.set({});
    redraw();
    return true;
}

std::vector<Page> GridWorkspace::pages() const {
    return {{tr("Search"), m_chart}, {tr("Routes"), m_routes}};
}

void GridWorkspace::showSearch(const WalkerSearch& search, const std::string& name) {
    m_visit = {name, search};
    m_analysis.clear();
    m_playhead.seek(infinity);
    update();
}

void GridWorkspace::refresh() {
    const bool isOtherGrid = m_grid.follow({"grids"}, open());
    const bool isOtherRoute = m_route.follow(gridPath() / "routes", open());
    if (isOtherGrid)
        m_visit.reset();
    if (isOtherGrid || (m_measured && !checkRoute(grid(), *m_measured)))
        m_measured.reset();
    if (isOtherGrid || isOtherRoute || m_grid.name().empty()) {
        m_askedCell.reset();
        m_analysis.clear();
        m_comparedAnalysis.clear();
        m_playhead.seek(infinity);
        takeAnalysis();
    }
    for (const Path& thing : open().selection())
        if (thing.parent() == gridPath() / "legend")
            m_paint.symbol = thing.name().front();
    if (m_askedCell && !grid().contains(*m_askedCell))
        m_askedCell.reset();
    if (!grid().terrains().find(std::string{m_paint.symbol}))
        m_paint.symbol = wallSymbol;

    const bool hasGrid = !m_grid.name().empty();
    setEmpty(!hasGrid,
             inviting(tr("This design has no grid. Add one, or drop a Tiled, LDtk, Moving AI, PNG or CSV map here."),
                      m_addGrid));
    m_addRoute->setEnabled(hasGrid);
    m_addTerrain->setEnabled(hasGrid);
    showSettings();
    m_subSelection.follow(m_grid.name());
    m_files.follow(m_grid.name());
    if (!hasGrid)
        return;
    // Its own route only: the others are not what is compared or measured.
    const auto withOnly = [&](Grid shown, const std::string& name, const Route* route) {
        shown.routes = route ? Named<Route>{{name, *route}} : Named<Route>{};
        return NamedEntry<Grid>{m_grid.name(), std::move(shown)};
    };
    const Grid shown = shownGrid();
    m_analysis.request({{m_grid.name(), shown}, shownRoute()});
    m_comparedGrid = m_compared->apply(shown);
    if (isComparing())
        m_comparedAnalysis.request(
            {withOnly(m_comparedGrid, shownRoute(), shown.routes.find(shownRoute())), shownRoute()});
    m_measured ? m_ruler.request({withOnly(shown, "ruler", &*m_measured)}) : m_ruler.clear();
}

void GridWorkspace::draw() {
    const GridAnalysis* ghost = m_analysis.before().get();
    GridPicture picture{.gridName = m_grid.name(),
                        .grid = shownGrid(),
                        .routeName = shownRoute(),
                        .analysis = m_analysis.now(),
                        .overlay = m_overlay.now(),
                        .ghostPath = ghost && ghost->search ? ghost->search->result().cells : std::vector<Cell>{},
                        .step = m_playhead.tick(),
                        .askedCell = m_askedCell,
                        .marked = m_subSelection.mark(),
                        .ruler = m_ruler.now(),
                        .backdrop = m_files.picture(),
                        .backdropFault = m_files.fault()};
    for (const GridPane* pane : {m_pane, m_comparedPane})
        pane->view().setTool(*m_tools.inHand(), m_paint);
    m_pane->showPicture(picture, ghost, isComparing());
    picture.grid = m_comparedGrid;
    picture.analysis = m_comparedAnalysis.now();
    picture.overlay = nullptr;
    picture.ghostPath = {};
    m_comparedPane->showPicture(std::move(picture), m_analysis.now().get(), true);
    m_keep->setVisible(m_visit.has_value());
    m_openList->showStep(isComparing() ? nullptr : search().get(), m_playhead.tick());
    m_routes->showAnalysis(m_analysis.now(), m_analysis.before());
    setStoppedBy(m_analysis.now() ? m_analysis.now()->stoppedBy : std::nullopt);
}

void GridWorkspace::reset() {
    m_grid = m_route = {};
    m_visit.reset();
    m_subSelection.set({});
    m_compare->setChecked(false);
    m_pane->view().fit();
    m_tools.selectDefault();
}

void GridWorkspace::ask(Cell cell) {
    m_askedCell = cell == m_askedCell ? std::nullopt : std::optional{cell};
    redraw();
}

void GridWorkspace::pick(char symbol) {
    open().select({gridPath() / "legend" / std::string{symbol}});
}

void GridWorkspace::measure(Cell from, Cell to) {
    m_measured = {.from = from, .to = to, .size = grid().routes.findOrDefault(shownRoute()).size};
}

void GridWorkspace::layOut() {
    m_pane->addButton(m_keep);
    m_comparedPane->hide();
    m_comparedPane->view().setAccessibleName(tr("Grid with the other settings"));
    GridView& own = m_pane->view();
    GridView& compared = m_comparedPane->view();
    connect(&own, &Canvas::moved, &compared, [&] { compared.lookAs(own); });
    connect(&compared, &Canvas::moved, &own, [&] { own.lookAs(compared); });
    QWidget* list = titled(plainLabel(tr("OPEN LIST"), "heading"), m_openList);
    list->setFixedWidth(252);

    QHBoxLayout* panes = row(nullptr);
    panes->addWidget(m_pane, 1);
    panes->addWidget(m_comparedPane, 1);
    panes->addWidget(list);
    auto* content = new QWidget;
    QVBoxLayout* layout = column(content);
    layout->addWidget(m_compared);
    layout->addLayout(panes, 1);
    content->setFocusProxy(m_pane);
    setContent(content);
}

void GridWorkspace::keepVisit() {
    const std::string name = freeName(document(), gridPath() / "routes", m_visit->name);
    Grid changed = grid();
    changed.routes.edit(name) = std::exchange(m_visit, std::nullopt)->value.route;
    open().apply(m_keep->text(), {with(changed), Selection{gridPath() / "routes" / name}});
}

void GridWorkspace::compare(bool isOn) {
    m_compared->begin(grid());
    m_compared->setVisible(isOn);
    m_comparedPane->setVisible(isOn);
    m_openList->parentWidget()->setVisible(!isOn);
    m_comparedPane->view().lookAs(m_pane->view());
    m_comparedAnalysis.clear();
    takeAnalysis();
    update();
}

bool GridWorkspace::isComparing() const {
    return m_compare->isChecked();
}

void GridWorkspace::takeSelection() {
    if (std::ranges::none_of(open().selection(), [](const Path& thing) { return isIn(thing, ThingKind::Terrain); }))
        m_visit.reset();
    m_askedCell.reset();
    if (!open().selection().empty())
        m_subSelection.set({});
    if (!m_tools.inHand()->paints && !open().selection().empty() &&
        isIn(open().selection().front(), ThingKind::Terrain))
        m_tools.selectDefault();
}

void GridWorkspace::takeAnalysis() {
    double steps = 0;
    for (const GridAnalysis* analysis : {m_analysis.now().get(), m_comparedAnalysis.now().get()})
        steps = std::max(steps, analysis && analysis->search ? static_cast<double>(analysis->search->stepCount()) : 0);
    constexpr double longestPlayback = 20;
    m_playhead.setExtent({.end = steps, .unitsPerSecond = std::max(8.0, steps / longestPlayback)});
    m_chart->setSearch(search());
    requestOverlay();
    redraw();
}

void GridWorkspace::requestOverlay() {
    if (m_overlayKind && search())
        m_overlay.request({m_analysis.now(), *m_overlayKind});
    else
        m_overlay.clear();
    if (m_overlayKind && grid().routes.empty() && !m_grid.name().empty())
        emit open().informed(tr("An overlay is for a route's walker and ends. Add a route to see it."));
}

void GridWorkspace::runToAskedCell() {
    if (!m_askedCell || !search())
        open().refuse(tr("First Ctrl+click the cell to run to."));
    else if (const auto step = search()->stepOpening(*m_askedCell))
        m_playhead.seek(static_cast<double>(*step));
    else
        open().refuse(tr("This search never opens that cell."));
}

Document GridWorkspace::with(Grid grid) const {
    return GridToolContext{document(), m_grid.name()}.with(std::move(grid));
}

Grid GridWorkspace::shownGrid() const {
    Grid shown = grid();
    if (!m_visit)
        return shown;
    for (const Cell cell : m_visit->value.opened)
        shown = withLine(std::move(shown), cell, cell, {floorSymbol});
    shown.routes.edit(m_visit->name) = m_visit->value.route;
    return shown;
}

std::shared_ptr<const Search> GridWorkspace::search() const {
    return m_analysis.now() ? m_analysis.now()->search : nullptr;
}

} // namespace sightline
