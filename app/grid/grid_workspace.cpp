#include "app/grid/grid_workspace.h"

#include "app/grid/grid_tables.h"
#include "core/analysis/explain_search.h"
#include "core/model/edits/grid_edits.h"
#include "core/model/limits.h"
#include "core/path/long_route.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/number_slider.h"
#include "widgets/common/text.h"
#include "widgets/grid/grid_view.h"
#include "widgets/plot/step_chart.h"

#include <QToolBar>
#include <QToolButton>

namespace sightline {

GridWorkspace::GridWorkspace(OpenDocument& document)
    : Workspace(document, tr("Grid")), m_tools(commandList(), [this] { redraw(); }),
      m_study(document, &GridStudy::of, [this] { takeStudy(); }),
      m_overlay(document, &GridOverlay::of, [this] { redraw(); }), m_cells(new GridView{document}),
      m_routeName(plainLabel({}, "title")), m_summary(yieldingLabel({}, "dim")),
      m_keep(textButton(tr("Keep as a route"), "link")), m_openList(new OpenListTable),
      m_chart(new StepChart{m_playhead}), m_routes(new RouteTable),
      m_diagonal(new NumberSlider{tr("Diagonal cost"), {}, {.low = 0.5, .high = 4, .step = 0.05}}),
      m_size(new NumberBox{tr("Size"), 2, tr("cells")}) {
    layOut();
    addTools();
    addSettings();
    addViewCommands();
    addCreators();

    connect(&document, &OpenDocument::chosen, this, &GridWorkspace::takeSelection);
    connect(&m_playhead, &Playhead::changed, this, [this] {
        if (const auto shown = search(); m_follows && shown && m_playhead.tick() > 0)
            m_cells->focusOn(shown->closedBy(m_playhead.tick()).cell);
        redraw();
    });
    connect(m_keep, &QToolButton::clicked, this, &GridWorkspace::keepVisit);
    connect(m_cells, &GridView::cellAsked, this, &GridWorkspace::ask);
    connect(m_cells, &GridView::terrainPicked, this,
            [this](char symbol) { open().select({gridPath() / "legend" / std::string{symbol}}); });
    connect(m_openList, &FigureTable::chosen, this, [this](std::size_t index) {
        const Cell cell = m_openList->cells()[index].cell;
        m_cells->bringIntoView(cell);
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
    rows.addTable(tr("Routes"), gridPath() / "routes", m_addRoute, shownRoute());
    rows.addHeading(tr("Terrain"), m_addTerrain);
    for (const auto& [symbol, terrain] : grid().terrains()) {
        OutlineRow& added = rows.addThing(gridPath() / "legend" / symbol);
        added.note = terrain.blocked ? tr("blocked") : "× " + numberText(terrain.cost);
        added.isCurrent = symbol == std::string{m_paint.symbol};
    }
    return std::move(rows).take();
}

Readout GridWorkspace::readout() const {
    Readout readout{.whyPrompt = tr("Add a route to see its search explained."),
                    .hint = m_tools.hint() + tr("  ·  Right button: erase  ·  Alt+click: pick a terrain") +
                            (m_visit ? QString{} : tr("  ·  Drag A or B to move the route"))};
    if (const auto shown = search()) {
        const Path route = gridPath() / "routes" / shownRoute();
        const std::size_t step = m_playhead.tick();
        readout.why = m_askedCell && shown->map().contains(*m_askedCell)
                          ? explainCell(*shown, route, *m_askedCell, step)
                          : explainStep(*m_study.now(), route, step);
        readout.clock = tr("step %1 of %2").arg(step).arg(shown->stepCount());
    }
    return readout;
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
    if (isOtherGrid || isOtherRoute || m_grid.name().empty()) {
        m_askedCell.reset();
        m_study.clear();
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
    setEmpty(!hasGrid, inviting(tr("This design has no grid. Add one, or drop a Moving AI map here."), m_addGrid));
    m_addRoute->setEnabled(hasGrid);
    m_addTerrain->setEnabled(hasGrid);
    m_diagonal->setNumber(grid().costs.diagonal);
    m_size->setNumbers(std::array<double, 2>{1.0 * grid().width(), 1.0 * grid().height()});
    if (hasGrid)
        m_study.request({{m_grid.name(), shownGrid()}, shownRoute()});
}

void GridWorkspace::draw() {
    const GridStudy* ghost = m_study.before().get();
    m_cells->setTool(m_tools.inHand(), m_paint);
    m_cells->setPicture({.gridName = m_grid.name(),
                         .grid = shownGrid(),
                         .routeName = shownRoute(),
                         .study = m_study.now(),
                         .overlay = m_overlay.now(),
                         .ghostPath = ghost && ghost->search ? ghost->search->result().cells : std::vector<Cell>{},
                         .step = m_playhead.tick(),
                         .askedCell = m_askedCell});
    m_openList->showStep(search().get(), m_playhead.tick());
    m_routes->showStudy(m_study.now(), m_study.before());
    setStoppedBy(m_study.now() ? m_study.now()->stoppedBy : std::nullopt);
    drawHeading();
}

void GridWorkspace::reset() {
    m_grid = m_route = {};
    m_visit.reset();
    m_cells->fit();
    m_tools.takeUsual();
}

void GridWorkspace::layOut() {
    QHBoxLayout* heading = row(nullptr, {18, 12, 8, 0}, 16);
    m_routeName->setMaximumWidth(260);
    heading->addWidget(m_routeName);
    heading->addWidget(m_summary, 1);
    heading->addWidget(m_keep);
    QVBoxLayout* left = column(nullptr);
    left->addLayout(heading);
    left->addWidget(m_cells, 1);
    QWidget* right = titled(plainLabel(tr("OPEN LIST"), "heading"), m_openList);
    right->setFixedWidth(252);

    auto* content = new QWidget;
    QHBoxLayout* both = row(content);
    both->addLayout(left, 1);
    both->addWidget(right);
    content->setFocusProxy(m_cells);
    setContent(content);
}

void GridWorkspace::addTools() {
    toolBar()->addActions({
        m_tools.add({tr("Brush"), "brush", {Qt::Key_B}, tr("Drag to paint  ·  Shift: line  ·  Ctrl+click: why")},
                    std::make_unique<BrushTool>()),
        m_tools.add({tr("Line"), "line", {Qt::Key_L}, tr("Drag to paint a line")}, std::make_unique<LineTool>()),
        m_tools.add({tr("Rectangle"), "rectangle", {Qt::Key_R}, tr("Drag to paint a rectangle")},
                    std::make_unique<RectangleTool>()),
        m_tools.add({tr("Fill"), "fill", {Qt::Key_G}, tr("Click to fill a region")}, std::make_unique<FillTool>()),
        m_tools.add({tr("Erase"), "erase", {Qt::Key_E}, tr("Drag to turn cells to floor")},
                    std::make_unique<EraseTool>()),
        m_tools.add({tr("Ask"), "ask", {Qt::Key_Q}, tr("Click a cell to see how its g, h and f came about")}, nullptr),
    });
    for (QAction* tool : toolBar()->actions().mid(1, 4))
        tool->setPriority(QAction::LowPriority);
    static constexpr std::array widths{1, 3, 5, 9, 17};
    QStringList wider;
    for (const int width : std::span{widths}.subspan(1))
        wider << tr("%1 wide").arg(width);
    addGroup(*toolBar(),
             {commandList().addChoices(
                  {tr("1 wide"), {}, {}, tr("The cells across the brush, the line and the eraser.")}, wider,
                  [this](std::size_t choice) {
                      m_paint.width = widths.at(choice);
                      redraw();
                  }),
              commandList().addChoices({tr("No mirror"), "mirror", {}, tr("Paint the other side of the grid too.")},
                                       {tr("East and west"), tr("North and south"), tr("Four ways"), tr("Half turn")},
                                       [this](std::size_t choice) {
                                           m_paint.mirror = static_cast<Mirror>(choice);
                                           redraw();
                                       })});
    commandList().addSeparator();
}

void GridWorkspace::addSettings() {
    toolBar()->addSeparator();
    toolBar()->addWidget(m_diagonal);
    const QString setDiagonal = tr("Set the diagonal cost");
    connect(m_diagonal, &NumberSlider::grabbed, this, [this, setDiagonal] { open().beginDrag(setDiagonal); });
    connect(m_diagonal, &NumberSlider::released, &open(), &OpenDocument::endDrag);
    connect(m_diagonal, &NumberSlider::misread, &open(), &OpenDocument::refuse);
    connect(m_diagonal, &NumberSlider::changed, this, [this, setDiagonal](double cost) {
        Grid changed = grid();
        changed.costs.diagonal = cost;
        m_diagonal->isHeld() ? open().dragTo(with(changed)) : open().apply(setDiagonal, with(changed));
    });

    toolBar()->addSeparator();
    toolBar()->addWidget(plainLabel(tr("Size"), "dim"));
    toolBar()->addWidget(m_size);
    m_size->setFixedWidth(130);
    connect(m_size, &NumberBox::misread, &open(), &OpenDocument::refuse);
    connect(m_size, &NumberBox::entered, this, [this](int axis, double cells) {
        if (cells < 1 || cells > limits::gridSide || cells != std::floor(cells)) {
            update();
            open().refuse(tr("A grid's side is a whole number of cells from 1 to %1.").arg(limits::gridSide));
            return;
        }
        Cell size{grid().width(), grid().height()};
        size[axis] = static_cast<int>(cells);
        open().apply(tr("Resize the grid"), with(resized(grid(), size)));
    });
}

void GridWorkspace::addViewCommands() {
    addGroup(
        *toolBar(),
        {commandList().addChoices(
            {tr("No overlay"), "overlays"},
            {tr("Cost from A"), tr("Who is first"), tr("Flow to B"), tr("Unreachable"), tr("Clearance"), tr("Traffic")},
            [this](std::size_t choice) {
                m_overlayKind = choice == 0 ? std::nullopt : std::optional{static_cast<GridOverlay::Kind>(choice - 1)};
                requestOverlay();
                redraw();
            })});
    commandList().add(
        {tr("Run until the cell opens"), "break-forward", {Qt::Key_F5}, tr("The cell that was last asked about.")},
        [this] { runToAskedCell(); });
    QAction* follow = commandList().addToggle(
        {tr("Follow"), "camera", {Qt::Key_C}, tr("Keep the cell being closed in view, near enough to read.")}, false,
        [this](bool follows) {
            m_follows = follows;
            emit m_playhead.changed();
        });
    toolBar()->addAction(follow);
    toolBar()->addAction(
        commandList().add({tr("Frame"), "frame", {Qt::Key_F}, tr("Show the whole grid.")}, [this, follow] {
            follow->setChecked(false);
            m_cells->fit();
        }));
    for (QAction* command : toolBar()->actions().last(2))
        command->setPriority(QAction::LowPriority);
    commandList().addSeparator();
}

void GridWorkspace::addCreators() {
    m_addGrid = addStockCreator(tr("Add a grid"), "grids");
    m_addRoute = addCreator(tr("Add a route"), [this](const Document& before) {
        const std::string name = freeName(before, gridPath() / "routes", "route");
        Grid changed = grid();
        changed.routes.edit(name) = longRoute(changed);
        return Added{with(changed), {gridPath() / "routes" / name}};
    });
    m_addTerrain = addCreator(tr("Add a terrain"), [this](const Document& before) {
        const auto symbol = freeSymbol(grid());
        if (!symbol) {
            open().refuse(tr("This grid has used every character that can stand for a terrain."));
            return Added{before};
        }
        Grid changed = grid();
        changed.legend.edit(std::string{*symbol}) = {.name = "rough " + std::string{*symbol}, .cost = 2};
        return Added{with(changed), {gridPath() / "legend" / std::string{*symbol}}};
    });
}

void GridWorkspace::keepVisit() {
    const std::string name = freeName(document(), gridPath() / "routes", m_visit->name);
    Grid changed = grid();
    changed.routes.edit(name) = std::exchange(m_visit, std::nullopt)->value.route;
    open().apply(m_keep->text(), {with(changed), Selection{gridPath() / "routes" / name}});
}

void GridWorkspace::takeSelection() {
    if (std::ranges::none_of(open().selection(), [](const Path& thing) { return thing.key(2) == "legend"; }))
        m_visit.reset();
    m_askedCell.reset();
    const bool paints = m_tools.inHand() && !dynamic_cast<const EraseTool*>(m_tools.inHand());
    if (!paints && !open().selection().empty() && open().selection().front().key(2) == "legend")
        m_tools.takeUsual();
}

void GridWorkspace::takeStudy() {
    const double steps = search() ? static_cast<double>(search()->stepCount()) : 0;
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
}

void GridWorkspace::runToAskedCell() {
    if (!m_askedCell || !search())
        open().refuse(tr("First Ctrl+click the cell to run to."));
    else if (const auto step =
                 search()->map().contains(*m_askedCell) ? search()->stepOpening(*m_askedCell) : std::nullopt)
        m_playhead.seek(static_cast<double>(*step));
    else
        open().refuse(tr("This search never opens that cell."));
}

void GridWorkspace::ask(std::optional<Cell> cell) {
    m_askedCell = cell == m_askedCell ? std::nullopt : cell;
    redraw();
}

void GridWorkspace::drawHeading() {
    m_routeName->setText(qt(shownRoute().empty() ? m_grid.name() : shownRoute()).simplified());
    m_keep->setVisible(m_visit.has_value());
    const auto shown = search();
    if (!shown) {
        m_summary->setText(shownRoute().empty() ? tr("Add a route to search this grid.") : QString{});
        return;
    }
    const QString outcome =
        shown->result().found()
            ? tr("cost %1").arg(costText(*m_study.now(), m_study.before().get(), m_study.now()->setup.steppedRoute))
            : tr("no path: %1").arg(qt(shown->result().cause()));
    const auto& optimum = m_study.now()->optimum;
    const QString warning =
        optimum ? tr("  ·  h can overestimate: the optimum is %1").arg(numberText(optimum->cost)) : "";
    setRole(m_summary, optimum ? "warning" : "dim");
    m_summary->setText(tr("%1  ·  %2 open  ·  %3 closed")
                           .arg(outcome + warning)
                           .arg(m_openList->cells().size())
                           .arg(m_playhead.tick()));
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
