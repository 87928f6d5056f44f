// The Grid workspace's tools and commands, in the order of its toolbar.
#include "app/workspaces/grid/grid_pane.h"
#include "app/workspaces/grid/grid_workspace.h"
#include "core/path/long_route.h"

#include <QToolBar>

namespace sightline {

void GridWorkspace::addTools() {
    toolBar()->addAction(
        m_tools.add({tr("Brush"), "brush", {Qt::Key_B}, tr("Drag to paint  ·  Shift: line  ·  Ctrl+click: why")},
                    std::make_unique<BrushTool>()));
    toolBar()->addActions(asIcons({
        m_tools.add({tr("Line"), "line", {Qt::Key_L}, tr("Drag to paint a line")}, std::make_unique<LineTool>()),
        m_tools.add({tr("Rectangle"), "rectangle", {Qt::Key_R}, tr("Drag to paint a rectangle")},
                    std::make_unique<RectangleTool>()),
        m_tools.add({tr("Fill"), "fill", {Qt::Key_G}, tr("Click to fill a region")}, std::make_unique<FillTool>()),
        m_tools.add({tr("Erase"), "erase", {Qt::Key_E}, tr("Drag to turn cells to floor")},
                    std::make_unique<EraseTool>()),
        m_tools.add({tr("Picker"), "picker", {Qt::Key_I}, tr("Click a cell to paint with its terrain")},
                    std::make_unique<PickTool>()),
        m_select = m_tools.add({tr("Select"),
                                "select",
                                {Qt::Key_S},
                                tr("Drag round cells, then drag, copy or delete them  ·  Ctrl+drag: leave a copy")},
                               std::make_unique<SelectTool>()),
        m_tools.add(
            {tr("Ruler"), "measure", {Qt::Key_U}, tr("Drag between two cells for the walk's metres and seconds")},
            std::make_unique<RulerTool>()),
        m_tools.add({tr("Ask"), "ask", {Qt::Key_Q}, tr("Click a cell to see how its g, h and f came about")},
                    std::make_unique<AskTool>()),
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
