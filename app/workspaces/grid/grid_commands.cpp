// The Grid workspace's tools and commands, in the order of its toolbar.
#include "app/workspaces/editing_slider.h"
#include "app/workspaces/grid/grid_pane.h"
#include "app/workspaces/grid/grid_workspace.h"
#include "core/model/limits.h"
#include "core/path/long_route.h"
#include "widgets/common/number_box.h"
#include "widgets/common/number_slider.h"

#include <QToolBar>

namespace sightline {

void GridWorkspace::addTools() {
    const auto add = [this](const CommandSpec& command, GridTool tool) {
        return m_tools.add(command, std::make_unique<GridTool>(tool));
    };
    toolBar()->addAction(
        add({tr("Brush"), "brush", {Qt::Key_B}, tr("Drag to paint  ·  Shift: line  ·  Ctrl+click: why")},
            {.press = pressBrush, .hasWidth = true}));
    toolBar()->addActions(asIcons({
        add({tr("Line"), "line", {Qt::Key_L}, tr("Drag to paint a line")}, {.press = pressLine, .hasWidth = true}),
        add({tr("Rectangle"), "rectangle", {Qt::Key_R}, tr("Drag to paint a rectangle")}, {.press = pressRectangle}),
        add({tr("Fill"), "fill", {Qt::Key_G}, tr("Click to fill a region")}, {.press = pressFill}),
        add({tr("Erase"), "erase", {Qt::Key_E}, tr("Drag to turn cells to floor")},
            {.press = pressEraser, .paints = false, .hasWidth = true}),
        add({tr("Picker"), "picker", {Qt::Key_I}, tr("Click a cell to paint with its terrain")},
            {.press = pressPicker, .paints = false, .yieldsToEnds = false}),
        m_select = add({tr("Select"),
                        "select",
                        {Qt::Key_S},
                        tr("Drag round cells, then drag, copy or delete them  ·  Ctrl+drag: leave a copy")},
                       {.press = pressSelect, .paints = false, .yieldsToEnds = false}),
        add({tr("Ruler"), "measure", {Qt::Key_U}, tr("Drag between two cells for the walk's metres and seconds")},
            {.press = pressRuler, .paints = false, .yieldsToEnds = false}),
        add({tr("Ask"), "ask", {Qt::Key_Q}, tr("Click a cell to see how its g, h and f came about")},
            {.press = pressAsk, .paints = false}),
    }));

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
    m_diagonal = new NumberSlider{tr("Diagonal cost"), {}, {.low = 0.5, .high = 4, .step = 0.05}};
    m_size = new NumberBox{tr("Size"), 2, tr("cells")};
    toolBar()->addSeparator();
    toolBar()->addWidget(m_diagonal);
    toolBar()->addSeparator();
    toolBar()->addWidget(m_size);
    m_size->setFixedWidth(124);
    m_size->setToolTip(tr("The grid's width and height. It grows or is cut to the east and south."));

    editBySlider(*m_diagonal, open(), tr("Set the diagonal cost"),
                 [this](Document& edited, double cost) { edited.grids.edit(m_grid.name()).costs.diagonal = cost; });
    connect(m_size, &NumberBox::misread, &open(), &OpenDocument::refuse);
    connect(m_size, &NumberBox::entered, this, [this](int axis, double cells) {
        if (cells < 1 || cells > limits::gridSide || cells != std::floor(cells)) {
            showSettings();
            return open().refuse(tr("A grid's side is a whole number of cells from 1 to %1.").arg(limits::gridSide));
        }
        Cell size = grid().size();
        size[axis] = static_cast<int>(cells);
        open().apply(tr("Resize the grid"), with(resized(grid(), size)));
    });
}

void GridWorkspace::showSettings() {
    m_diagonal->setNumber(grid().costs.diagonal);
    m_size->setNumbers(std::array{1.0 * grid().width(), 1.0 * grid().height()});
}

void GridWorkspace::addViewCommands() {
    QAction* overlays = commandList().addChoices(
        {tr("No overlay"), "overlays"},
        {tr("Cost from A"), tr("Who is first"), tr("Flow to B"), tr("Unreachable"), tr("Clearance"), tr("Traffic")},
        [this](std::size_t choice) {
            m_overlayKind = choice == 0 ? std::nullopt : std::optional{static_cast<GridOverlay::Kind>(choice - 1)};
            requestOverlay();
            redraw();
        });
    m_compare = commandList().addToggle(
        {tr("Compare"), "compare", {Qt::Key_V}, tr("Step the search under other settings beside this one.")}, false,
        [this](bool isOn) { compare(isOn); });
    commandList().add(
        {tr("Run until the cell opens"), "break-forward", {Qt::Key_F5}, tr("The cell that was last asked about.")},
        [this] { runToAskedCell(); });
    QAction* follow = commandList().addToggle(
        {tr("Follow"), "camera", {Qt::Key_C}, tr("Keep the cell being closed in view, near enough to read.")}, false,
        [this](bool follows) {
            m_follows = follows;
            emit m_playhead.changed();
        });
    QAction* frame = commandList().add({tr("Frame"), "frame", {Qt::Key_F}, tr("Show the whole grid.")}, [this, follow] {
        follow->setChecked(false);
        m_pane->view().fit();
        m_comparedPane->view().fit();
    });
    commandList().addSeparator();
    addGroup(*toolBar(), QList{overlays, m_compare} + asIcons({follow, frame}));
    addGroup(*toolBar(), asIcons(m_files.addCommands(commandList())));
    commandList().addSeparator();
}

void GridWorkspace::addCreators() {
    m_addGrid = addStockCreator(tr("Add a grid"), "grids");
    m_addRoute = addCreator(tr("Add a route"), [this](const Document& before) {
        const std::string name = freeName(before, gridPath() / "routes", "route");
        Grid changed = grid();
        changed.routes.edit(name) = longRoute(changed);
        return AddedThings{with(changed), {gridPath() / "routes" / name}};
    });
    m_addTerrain = addCreator(tr("Add a terrain"), [this](const Document& before) {
        const auto symbol = freeSymbol(grid());
        if (!symbol) {
            open().refuse(tr("This grid has used every character that can stand for a terrain."));
            return AddedThings{before};
        }
        Grid changed = grid();
        changed.legend.edit(std::string{*symbol}) = {.name = "rough " + std::string{*symbol}, .cost = 2};
        return AddedThings{with(changed), {gridPath() / "legend" / std::string{*symbol}}};
    });
}

} // namespace sightline
