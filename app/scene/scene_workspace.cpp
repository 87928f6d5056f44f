#include "app/scene/scene_workspace.h"

#include "app/document/library.h"
#include "core/model/edits/scene_edits.h"
#include "core/model/scene_names.h"
#include "widgets/common/text.h"
#include "widgets/scene/doorway_tool.h"
#include "widgets/scene/placing_tools.h"
#include "widgets/timeline/timeline.h"

#include <QToolBar>

namespace sightline {

SceneWorkspace::SceneWorkspace(OpenDocument& document, ScenePlayer& player)
    : StagedWorkspace(document, tr("Scene"), player, {}) {
    setContent(pane().widget());
    addGroup(*toolBar(), pane().addGizmos());
    QAction* drawBox = addDrawingTools();
    addPlacingTools();
    QAction* measure = pane().addTool({tr("Measure"), "measure", {Qt::Key_U}, tr("Drag from one surface to another")},
                                      std::make_unique<MeasureTool>());
    m_section = std::make_unique<SectionControl>(player, commandList());
    m_walk = std::make_unique<WalkControl>(document, player, pane(), commandList());
    m_palette += asIcons({m_walk->linkTool()});
    m_heat = std::make_unique<HeatControl>(document, player, commandList());
    addGroup(*toolBar(), QList{drawBox} + asIcons({measure, m_section->toggle(), m_walk->brush(), m_heat->menu()}));
    addGroup(*toolBar(), pane().addScriptTools());
    toolBar()->addAction(addPlayCommand());
    m_blast = std::make_unique<BlastCommands>(document, player, commandList());
    addTools(*toolBar(), m_blast->ruleCommands());
    pane().addOtherView();
    pane().addFloating(m_blast->stageBar(), Qt::AlignHCenter);
    pane().addFloating(m_walk->bar(), Qt::AlignHCenter);
    pane().addFloating(m_heat->bar(), Qt::AlignHCenter);
    pane().addFloating(m_section->bar(), Qt::AlignRight);
    addViewingCommands();
    addCreators();
    connect(m_section.get(), &SectionControl::changed, this, &SceneWorkspace::redraw);
    connect(&pane(), &ScenePane::sectionRecalled, m_section.get(), &SectionControl::restore);
    connect(m_heat.get(), &HeatControl::changed, this, &SceneWorkspace::redraw);
}

bool SceneWorkspace::shows(const Path& thing) const {
    const std::string& table = thing.key(0);
    return table == "scenes" || table == "materials" || table == "explosives";
}

Selection SceneWorkspace::subjects() const {
    return {player().scenePath()};
}

std::vector<OutlineRow> SceneWorkspace::outline() const {
    OutlineRows rows{document()};
    rows.addTable(tr("Scenes"), {"scenes"}, m_addScene, player().sceneName());
    if (!player().sceneName().empty())
        listScene(rows);
    rows.addTable(tr("Explosives"), {"explosives"}, m_addExplosive);
    rows.addTable(tr("Materials"), {"materials"}, m_addMaterial);
    return std::move(rows).take();
}

Readout SceneWorkspace::readout() const {
    return {player().answer(),     tr("Click an actor's label, a ray or an event to see why."),
            player().facts(),      player().clock(),
            hintOr(pane().hint()), isStill() ? &player().timeline() : nullptr};
}

bool SceneWorkspace::isStill() const {
    const Scene& scene = document().scenes.findOrDefault(player().sceneName());
    const auto thinks = [](const NamedEntry<Actor>& actor) { return !actor.value.machine.empty(); };
    const auto run = player().run();
    return scene.script.empty() && scene.charges.empty() && std::ranges::none_of(scene.actors, thinks) &&
           (!run || run->recording.notable().empty());
}

void SceneWorkspace::refresh() {
    player().refresh();
    const bool hasScene = !player().sceneName().empty();
    setEmpty(!hasScene, inviting(tr("This design has no scene."), m_addScene));
    m_addAction->setEnabled(hasScene);
}

void SceneWorkspace::draw() {
    pane().setHeatMap(m_heat->map());
    const Stage& stage = drawStage(m_section->height());
    m_section->reflect(stage);
    m_walk->reflect(stage);
    m_blast->reflect(stage, !pane().hasSelectingTool());
}

void SceneWorkspace::reset() {
    StagedWorkspace::reset();
    m_heat->turnOff();
}

QAction* SceneWorkspace::addDrawingTools() {
    using enum DrawTool::Figure;
    const auto add = [this](Command command, DrawTool::Figure figure) {
        command.help += tr("  ·  Shift: draw several");
        const Path wall{"scenes", prefabScene, "objects", "wall"};
        return m_palette.emplace_back(pane().addTool(command, std::make_unique<DrawTool>(figure, library(), wall)));
    };
    commandList().addMenu({tr("Draw"), "draw-box"}, [&] {
        add({tr("Draw box"), "draw-box", {Qt::Key_B}, tr("Drag out a box's footprint on a surface")}, Box);
        add({tr("Draw wall"), "line", {Qt::Key_V}, tr("Drag from one end of a wall to the other")}, Wall);
        add({tr("Draw floor"), "floor", {}, tr("Drag out a slab, on the ground or from the top of a wall")}, Floor)
            ->setPriority(QAction::LowPriority);
        add({tr("Draw room"), "room", {Qt::Key_O}, tr("Drag out four walls and a ceiling  ·  X: see inside")}, Room);
        const Command doorway{tr("Cut a doorway"),
                              "doorway",
                              {Qt::SHIFT | Qt::Key_O},
                              tr("Click a wall, or drag along it for another width  ·  Shift: cut several")};
        m_palette.emplace_back(pane().addTool(doorway, std::make_unique<DoorwayTool>()))->setIconText(tr("Doorway"));
    });
    return m_palette.takeFirst();
}

void SceneWorkspace::addPlacingTools() {
    const QStringList rare{"sphere", "cylinder", "ramp", "breacher", "rain", "pickup"};
    commandList().addMenu({tr("Place"), "place-crate"}, [&] {
        for (const char* table : nameSharingKeys) {
            const Path prefabs{"scenes", prefabScene, table};
            for (const std::string& name : namesIn(library(), prefabs)) {
                const QString noun = qt(name);
                QAction* tool =
                    pane().addTool({tr("Place %1").arg(noun),
                                    "place-" + noun.toLower(),
                                    {},
                                    tr("Click a surface to place the %1  ·  Shift: place several").arg(noun)},
                                   std::make_unique<PlaceTool>(library(), prefabs / name));
                tool->setIconText(noun.front().toUpper() + noun.mid(1));
                tool->setPriority(rare.contains(noun) ? QAction::LowPriority : QAction::NormalPriority);
                if (name != "capsule") // The palette has one row of icons.
                    m_palette.push_back(tool);
            }
        }
    });
}

void SceneWorkspace::addCreators() {
    commandList().addSeparator();
    m_addScene = addStockCreator(tr("Add a scene"), "scenes");
    m_addAction = addCreator(tr("Add a script action"), [this](const Document& before) {
        const Scene& scene = before.scenes.at(player().sceneName());
        std::string actor = selectedActor(open().selection());
        if (actor.empty() && !scene.actors.empty())
            actor = scene.actors[0].name;
        return withActions(before, player().sceneName(),
                           {actionFor(scene, Verb::Fire, actor, scriptTime(player().time()))});
    });
    m_addExplosive = addStockCreator(tr("Add an explosive"), "explosives");
    m_addMaterial = addStockCreator(tr("Add a material"), "materials");
}

void SceneWorkspace::listScene(OutlineRows& rows) const {
    const Path scene = player().scenePath();
    const Scene& shown = document().scenes.at(player().sceneName());
    if (!shown.actors.empty())
        rows.addTable(tr("Actors"), scene / "actors", nullptr);
    if (!shown.charges.empty())
        rows.addTable(tr("Charges"), scene / "charges", nullptr);
    if (!shown.pickups.empty())
        rows.addTable(tr("Pickups"), scene / "pickups", nullptr);
    if (!shown.weather.empty())
        rows.addTable(tr("Weather"), scene / "weather", nullptr);
    if (!shown.links.empty())
        rows.addTable(tr("Links"), scene / "links", nullptr);
    if (!shown.objects.empty())
        rows.addObjects(tr("Objects"), player().sceneName());
    rows.addHeading(tr("Script"), m_addAction);
    for (std::size_t index = 0; index < shown.script.size(); ++index)
        rows.addThing(scene / "script" / index).note = numberText(shown.script[index].time) + " s";
}

} // namespace sightline
