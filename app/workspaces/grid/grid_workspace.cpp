#include "app/workspaces/grid/grid_workspace.h"

#include "app/workspaces/grid/grid_pane.h"
#include "app/workspaces/grid/grid_tables.h"
#include "app/workspaces/grid/rival_settings.h"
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
                  m_marking.set(m_select->isChecked() ? m_marking.mark() : std::nullopt);
                  m_measured.reset();
                  update();
              }),
      m_marking(document), m_files(document, *view()), m_study(document, &GridStudy::of, [this] { takeStudy(); }),
      m_rivalStudy(document, &GridStudy::of, [this] { takeStudy(); }),
      m_ruler(document, &GridStudy::of, [this] { redraw(); }),
      m_overlay(document, &GridOverlay::of, [this] { redraw(); }), m_pane(new GridPane{document, *this}),
      m_rivalPane(new GridPane{document, *this}), m_rival(new RivalSettings{document}),
      m_keep(textButton(tr("Keep as a route"), "link")), m_openList(new OpenListTable),
      m_chart(new StepChart{m_playhead}), m_routes(new RouteTable) {
    layOut();
    addTools();
    m_settings.emplace(document, *toolBar());
    addViewCommands();
    addCreators();

    m_marking.pointer = [this] { return m_pane->view().hoveredCell(); };
    connect(&m_marking, &CellMarking::pasted, m_select, &QAction::trigger);
    connect(&document, &OpenDocument::chosen, this, &GridWorkspace::takeSelection);
    connect(&m_playhead, &Playhead::changed, this, [this] {
        for (const GridPane* pane : {m_pane, m_rivalPane})
            if (const Search* shown = pane->view().picture().search();
                m_follows && shown && shown->stepCount() > 0 && m_playhead.tick() > 0)
                pane->view().focusOn(shown->closedBy(std::min(m_playhead.tick(), shown->stepCount())).cell);
        redraw();
    });
    connect(m_rival, &RivalSettings::changed, this, &GridWorkspace::update);
    connect(m_rival, &RivalSettings::adopted, this, [this] {
        open().apply(tr("Use the other settings"), with(m_rival->apply(grid())));
        m_compare->setChecked(false);
    });
    connect(m_keep, &QToolButton::clicked, this, &GridWorkspace::keepVisit);
    connect(m_openList, &FigureTable::chosen, this, [this](std::size_t index) {
        const Cell cell = m_openList->cells()[index].cell;
        m_pane->view().bringIntoView(cell);
        ask(cell);
    });
    connect(m_routes, &FigureTable::chosen, this, [this](std::size_t index) {
        if (const std::string& name = m_study.now()->setup.grid.value.routes[index].name; grid().routes.find(name))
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

Readout GridWorkspace::readout() const {
    Readout readout{
        .whyPrompt = tr("Add a route to see its search explained."),
        .hint = m_tools.hint() + tr("  ·  Right button: erase  ·  Alt+click: pick a terrain") +
                (m_visit || !m_tools.inHand()->yieldsToEnds() ? QString{} : tr("  ·  Drag A or B to move the route"))};
    if (search()) {
        // The pane that was last clicked is the one explained.
        const bool isRival =
            isComparing() && m_rivalPane->view().hasFocus() && m_rivalStudy.now() && m_rivalStudy.now()->search;
        const GridStudy& study = isRival ? *m_rivalStudy.now() : *m_study.now();
        const Path route = gridPath() / "routes" / shownRoute();
        const std::size_t step = std::min(m_playhead.tick(), study.search->stepCount());
        readout.why = m_askedCell && study.search->map().contains(*m_askedCell)
                          ? explainCell(*study.search, route, *m_askedCell, step)
                          : explainStep(study, route, step);
        readout.why.title += isRival ? tr(", on the right").toStdString() : "";
        readout.clock = tr("step %1 of %2").arg(m_playhead.tick()).arg(static_cast<std::size_t>(m_playhead.end()));
    }
    if (m_ruler.now() && !m_ruler.now()->paths.empty())
        readout.why = explainWalk(document(), *m_ruler.now());
    return readout;
}

std::vector<Check> GridWorkspace::results() const {
    if (m_route.name().empty())
        return {};
    return {{.measure = Measure::PathCost, .grid = m_grid.name(), .of = m_route.name()}};
}

bool GridWorkspace::putToolDown() {
    if (m_marking.isEmpty())
        return m_tools.takeUsual();
    m_marking.set({});
    redraw();
    return true;
}

std::vector<Page> GridWorkspace::pages() const {
    return {{tr("Search"), m_chart}, {tr("Routes"), m_routes}};
}

void GridWorkspace::showSearch(const WalkerSearch& search, const std::string& name) {
    m_visit = {name, search};
    m_study.clear();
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
        m_study.clear();
        m_rivalStudy.clear();
        m_playhead.seek(infinity);
        takeStudy();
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
    m_settings->show(m_grid.name());
    m_marking.follow(m_grid.name());
    m_files.follow(m_grid.name());
    if (!hasGrid)
        return;
    // Its own route only: the others are not what is compared or measured.
    const auto withOnly = [&](Grid shown, const std::string& name, const Route* route) {
        shown.routes = route ? Named<Route>{{name, *route}} : Named<Route>{};
        return NamedEntry<Grid>{m_grid.name(), std::move(shown)};
    };
    const Grid shown = shownGrid();
    m_study.request({{m_grid.name(), shown}, shownRoute()});
    m_rivalGrid = m_rival->apply(shown);
    if (isComparing())
        m_rivalStudy.request({withOnly(m_rivalGrid, shownRoute(), shown.routes.find(shownRoute())), shownRoute()});
    m_measured ? m_ruler.request({withOnly(shown, "ruler", &*m_measured)}) : m_ruler.clear();
}

void GridWorkspace::draw() {
    const GridStudy* ghost = m_study.before().get();
    GridPicture picture{.gridName = m_grid.name(),
                        .grid = shownGrid(),
                        .routeName = shownRoute(),
                        .study = m_study.now(),
                        .overlay = m_overlay.now(),
                        .ghostPath = ghost && ghost->search ? ghost->search->result().cells : std::vector<Cell>{},
                        .step = m_playhead.tick(),
                        .askedCell = m_askedCell,
                        .marked = m_marking.mark(),
                        .ruler = m_ruler.now(),
                        .backdrop = m_files.picture(),
                        .backdropFault = m_files.fault()};
    for (const GridPane* pane : {m_pane, m_rivalPane})
        pane->view().setTool(*m_tools.inHand(), m_paint);
    m_pane->showPicture(picture, ghost, isComparing());
    picture.grid = m_rivalGrid;
    picture.study = m_rivalStudy.now();
    picture.overlay = nullptr;
    picture.ghostPath = {};
    m_rivalPane->showPicture(std::move(picture), m_study.now().get(), true);
    m_keep->setVisible(m_visit.has_value());
    m_openList->showStep(isComparing() ? nullptr : search().get(), m_playhead.tick());
    m_routes->showStudy(m_study.now(), m_study.before());
    setStoppedBy(m_study.now() ? m_study.now()->stoppedBy : std::nullopt);
}

void GridWorkspace::reset() {
    m_grid = m_route = {};
    m_visit.reset();
    m_marking.set({});
    m_compare->setChecked(false);
    m_pane->view().fit();
    m_tools.takeUsual();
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
    m_rivalPane->hide();
    m_rivalPane->view().setAccessibleName(tr("Grid with the other settings"));
    GridView& own = m_pane->view();
    GridView& rival = m_rivalPane->view();
    connect(&own, &Canvas::moved, &rival, [&] { rival.lookAs(own); });
    connect(&rival, &Canvas::moved, &own, [&] { own.lookAs(rival); });
    QWidget* list = titled(plainLabel(tr("OPEN LIST"), "heading"), m_openList);
    list->setFixedWidth(252);

    QHBoxLayout* panes = row(nullptr);
    panes->addWidget(m_pane, 1);
    panes->addWidget(m_rivalPane, 1);
    panes->addWidget(list);
    auto* content = new QWidget;
    QVBoxLayout* layout = column(content);
    layout->addWidget(m_rival);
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
    m_rival->begin(grid());
    m_rival->setVisible(isOn);
    m_rivalPane->setVisible(isOn);
    m_openList->parentWidget()->setVisible(!isOn);
    m_rivalPane->view().lookAs(m_pane->view());
    m_rivalStudy.clear();
    takeStudy();
    update();
}

bool GridWorkspace::isComparing() const {
    return m_compare->isChecked();
}

void GridWorkspace::takeSelection() {
    if (std::ranges::none_of(open().selection(), [](const Path& thing) { return thing.key(2) == "legend"; }))
        m_visit.reset();
    m_askedCell.reset();
    if (!open().selection().empty())
        m_marking.set({});
    if (!m_tools.inHand()->paints() && !open().selection().empty() && open().selection().front().key(2) == "legend")
        m_tools.takeUsual();
}

void GridWorkspace::takeStudy() {
    double steps = 0;
    for (const GridStudy* study : {m_study.now().get(), m_rivalStudy.now().get()})
        steps = std::max(steps, study && study->search ? static_cast<double>(study->search->stepCount()) : 0);
    constexpr double longestPlayback = 20;
    m_playhead.setExtent({.end = steps, .unitsPerSecond = std::max(8.0, steps / longestPlayback)});
    m_chart->setSearch(search());
    requestOverlay();
    redraw();
}

void GridWorkspace::requestOverlay() {
    if (m_overlayKind && search())
        m_overlay.request({m_study.now(), *m_overlayKind});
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
    return GridWork{document(), m_grid.name()}.with(std::move(grid));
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
    return m_study.now() ? m_study.now()->search : nullptr;
}

} // namespace sightline
