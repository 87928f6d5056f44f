#include "app/workspaces/scene/scene_workspace.h"

#include "app/workspaces/scene/scene_palette.h"
#include "core/edit/scene_edits.h"
#include "core/model/prefabs/copies.h"
#include "core/model/schema/enum_words.h"
#include "widgets/common/text.h"
#include "widgets/scene/tools/tools.h"
#include "widgets/timeline/timeline.h"

#include <QToolBar>

namespace sightline {

SceneWorkspace::SceneWorkspace(OpenDocument& document, ScenePlayback& player)
    : SceneViewWorkspace(document, tr("Scene"), player, {}) {
    setContent(pane().widget());
    addGroup(*toolBar(), pane().addGizmos());
    m_palette = addBuildingTools(pane(), commandList());
    QAction* drawBox = m_palette.takeFirst();
    m_routes = std::make_unique<RouteControl>(document, player, pane(), commandList());
    QAction* measure =
        pane().addTool({tr("Measure"), "measure", {Qt::Key_U}, tr("Drag from one surface to another")}, measureTool());
    m_section = std::make_unique<SectionControl>(player, commandList());
    m_walk = std::make_unique<WalkControl>(document, player, pane(), commandList());

    m_heat = std::make_unique<HeatControl>(document, player, commandList());
    addGroup(*toolBar(), QList{m_routes->tool()} +
                             asIcons({drawBox, measure, m_section->toggle(), m_walk->brush(), m_heat->menu()}));
    addGroup(*toolBar(), pane().addScriptTools());
    toolBar()->addAction(addPlayCommand());
    m_blast = std::make_unique<BlastCommands>(document, player, commandList());
    addTools(*toolBar(), m_blast->ruleCommands());
    pane().addOtherView();
    pane().addFloating(m_blast->stageBar(), Qt::AlignHCenter);
    pane().addFloating(m_routes->bar(), Qt::AlignHCenter);
    pane().addFloating(m_walk->bar(), Qt::AlignHCenter);
    pane().addFloating(m_heat->bar(), Qt::AlignHCenter);
    pane().addFloating(m_section->bar(), Qt::AlignRight);
    addViewingCommands();
    addCreators();
    connect(m_section.get(), &SectionControl::changed, this, &SceneWorkspace::redraw);
    connect(&pane(), &ScenePane::sectionRecalled, m_section.get(), &SectionControl::restore);
    connect(m_heat.get(), &HeatControl::changed, this, &SceneWorkspace::redraw);
    connect(m_routes.get(), &RouteControl::steppingChanged, this, &SceneWorkspace::pagesChanged);
    connect(&player.routes(), &RouteTracker::measured, this, &SceneWorkspace::outlineChanged);
}

bool SceneWorkspace::shows(const Path& thing) const {
    return isIn(thing, ThingKind::Scene) || isIn(thing, ThingKind::Prefab) || isIn(thing, ThingKind::Material) ||
           isIn(thing, ThingKind::Explosive);
}

Selection SceneWorkspace::subjects() const {
    return {player().scenePath()};
}

QString SceneWorkspace::manualPage() const {
    switch (open().selection().empty() ? ThingKind::Scene : kindOf(open().selection().front())) {
    case ThingKind::Actor:
    case ThingKind::Action:
    case ThingKind::Charge:
    case ThingKind::Explosive:
    case ThingKind::Weather:
        return "scenes.md";
    case ThingKind::Link:
    case ThingKind::Marker:
    case ThingKind::Pickup:
    case ThingKind::SceneRoute:
        return "routes.md";
    default:
        return "blockout.md";
    }
}

std::vector<OutlineRow> SceneWorkspace::outline() const {
    OutlineRows rows{document()};
    rows.addTable(tr("Scenes"), {"scenes"}, m_addScene, player().sceneName());
    if (!player().sceneName().empty())
        listScene(rows);
    if (!document().prefabs.empty())
        rows.addTable(tr("Prefabs"), {"prefabs"}, nullptr);
    rows.addTable(tr("Explosives"), {"explosives"}, m_addExplosive);
    rows.addTable(tr("Materials"), {"materials"}, m_addMaterial);
    return std::move(rows).take();
}

PanelContents SceneWorkspace::contents() const {
    PanelContents contents{player().answer(),     tr("Click an actor's label, a route, a ray or an event to see why."),
                           player().facts(),      player().clock(),
                           hintOr(pane().hint()), isStill() ? &player().timeline() : nullptr};
    m_routes->amend(contents);
    return contents;
}

std::vector<Page> SceneWorkspace::pages() const {
    return player().routes().isStepping() ? std::vector{m_routes->openListPage()} : SceneViewWorkspace::pages();
}

Playhead* SceneWorkspace::playhead() {
    return player().routes().isStepping() ? &player().routes().playhead() : SceneViewWorkspace::playhead();
}

std::vector<Check> SceneWorkspace::results() const {
    const std::vector<Check> ofRoute = m_routes->results();
    return ofRoute.empty() ? SceneViewWorkspace::results() : ofRoute;
}

bool SceneWorkspace::putToolDown() {
    const bool wasStepping = player().routes().isStepping();
    player().routes().setStepping(false);
    return wasStepping || SceneViewWorkspace::putToolDown();
}

bool SceneWorkspace::isStill() const {
    const Scene& scene = document().scenes.findOrDefault(player().sceneName());
    const auto thinks = [](const NamedEntry<Actor>& actor) { return !actor.value.machine.empty(); };
    const auto run = player().run();
    return !scene.match && scene.script.empty() && scene.charges.empty() &&
           std::ranges::none_of(scene.actors, thinks) && (!run || run->recording.notable().empty());
}

void SceneWorkspace::refresh() {
    player().refresh();
    const bool hasScene = !player().sceneName().empty();
    setEmpty(!hasScene, inviting(tr("This design has no scene."), m_addScene));
    m_addAction->setEnabled(hasScene);
}

void SceneWorkspace::draw() {
    pane().setHeatMap(m_heat->map());
    const SceneFrame& frame = drawFrame(m_section->height());
    m_section->reflect(frame);
    m_routes->reflect(frame);
    m_walk->reflect(frame);
    m_blast->reflect(frame, !pane().hasSelectingTool());
}

void SceneWorkspace::reset() {
    SceneViewWorkspace::reset();
    m_heat->turnOff();
}

void SceneWorkspace::rest() {
    player().routes().setStepping(false);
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

QString SceneWorkspace::folderOf(const Scene& scene, ThingKind kind, std::size_t index) {
    if (kind == ThingKind::Marker)
        return qt(wordFor(scene.markers[index].value.kind)) + 's';
    if (kind == ThingKind::Link)
        return qt(wordFor(scene.links[index].value.kind)) + 's';
    if (kind != ThingKind::Pickup)
        return {};
    const Pickup& pickup = scene.pickups[index].value;
    return !pickup.weapon.empty() ? tr("weapons")
           : pickup.armor > 0     ? tr("armour")
           : pickup.health > 0    ? tr("health")
                                  : tr("ammunition");
}

void SceneWorkspace::listScene(OutlineRows& rows) const {
    const Path scene = player().scenePath();
    const Scene& shown = document().scenes.at(player().sceneName());
    m_routes->listRoutes(rows);
    for (const ThingKindInfo& info : thingKinds())
        if (info.table.size() == 3 && info.table.front() == "scenes" && info.kind != ThingKind::SceneRoute &&
            info.kind != ThingKind::Object && info.kind != ThingKind::Copy && info.kind != ThingKind::Action)
            rows.addByFolder(scene / std::string{info.table.back()},
                             [&](std::size_t index) { return folderOf(shown, info.kind, index); });
    if (const Selection& selected = open().selection(); !shown.copies.empty())
        rows.addCopies(tr("Copies"), player().sceneName(),
                       selected.empty() ? Path{} : copyHolding(document(), selected.front()).value_or(Path{}));
    if (!shown.objects.empty())
        rows.addObjects(tr("Objects"), player().sceneName());
    rows.addHeading(tr("Script"), m_addAction);
    for (std::size_t index = 0; index < shown.script.size(); ++index)
        rows.addThing(scene / "script" / index).note = numberText(shown.script[index].time) + " s";
}

} // namespace sightline
