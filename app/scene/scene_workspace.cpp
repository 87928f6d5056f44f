#include "app/scene/scene_workspace.h"

#include "app/document/library.h"
#include "app/scene/scene_player.h"
#include "widgets/common/text.h"
#include "widgets/scene/placing_tools.h"
#include "widgets/scene/scene_view.h"
#include "widgets/theme/thing_colors.h"

#include <QToolBar>

namespace sightline {

SceneWorkspace::SceneWorkspace(OpenDocument& document, ScenePlayer& player)
    : Workspace(document, tr("Scene")), m_player(player), m_pane(document, player, commandList(), {}) {
    setContent(m_pane.view());
    toolBar()->addActions(m_pane.addGizmos());
    toolBar()->addSeparator();
    toolBar()->addActions(m_pane.addScriptTools());
    for (const char* table : {"objects", "actors", "charges"}) {
        const Path prefabs{"scenes", prefabScene, table};
        for (const std::string& name : namesIn(library(), prefabs))
            m_prefabs.push_back({prefabs / name, m_pane.addPlaceTool(prefabs / name)});
    }
    for (const auto& group : {m_pane.addOverlays(), m_pane.addEventSteps(), m_pane.addCameraCommands()}) {
        toolBar()->addSeparator();
        toolBar()->addActions(group);
    }
    addCreators();

    connect(&player, &ScenePlayer::changed, this, &SceneWorkspace::redraw);
    connect(&m_pane, &ScenePane::changed, this, &Workspace::update);
}

bool SceneWorkspace::shows(const Path& thing) const {
    const std::string& table = thing.key(0);
    return table == "scenes" || table == "materials" || table == "explosives" || table == "checks";
}

Selection SceneWorkspace::subjects() const {
    return {m_player.scenePath()};
}

std::vector<OutlineRow> SceneWorkspace::outline() const {
    OutlineRows rows{document()};
    rows.addTable(tr("Scenes"), {"scenes"}, m_addScene, m_player.sceneName());
    if (!m_player.sceneName().empty())
        listScene(rows);
    rows.addTable(tr("Explosives"), {"explosives"}, m_addExplosive);
    rows.addTable(tr("Materials"), {"materials"}, m_addMaterial);
    if (!document().checks.empty())
        rows.addTable(tr("Checks"), {"checks"}, nullptr);
    return std::move(rows).take();
}

Readout SceneWorkspace::readout() const {
    return {m_player.answer(), tr("Click an actor's label, a ray or an event to see why."), m_player.facts(),
            m_player.clock(), m_pane.hint()};
}

std::vector<Page> SceneWorkspace::pages() const {
    return m_player.pages();
}

Playhead* SceneWorkspace::playhead() {
    return &m_player.playhead();
}

void SceneWorkspace::refresh() {
    m_player.refresh();
    const bool hasScene = !m_player.sceneName().empty();
    setEmpty(hasScene ? std::nullopt : std::optional{inviting(tr("This design has no scene."), m_addScene)});
    toolBar()->setEnabled(hasScene);
    m_addAction->setEnabled(hasScene);
}

void SceneWorkspace::draw() {
    m_pane.draw();
    setStoppedBy(m_player.stoppedBy());
}

void SceneWorkspace::addCreators() {
    commandList().addSeparator();
    m_addScene = addStockCreator(tr("Add a scene"), "scenes");
    m_addAction = addCreator(tr("Add a script action"), [this](Document edited) {
        Scene& scene = edited.scenes.edit(m_player.sceneName());
        Action action{.time = snapped(m_player.time(), 0.001), .actor = selectedActor(open().selection())};
        if (action.actor.empty() && !scene.actors.empty())
            action.actor = scene.actors[0].name;
        scene.script.push_back(std::move(action));
        const Path added = m_player.scenePath() / "script" / (scene.script.size() - 1);
        return Added{std::move(edited), {added}};
    });
    m_addExplosive = addStockCreator(tr("Add an explosive"), "explosives");
    m_addMaterial = addStockCreator(tr("Add a material"), "materials");
}

void SceneWorkspace::listScene(OutlineRows& rows) const {
    const Path scene = m_player.scenePath();
    const Scene& shown = document().scenes.at(m_player.sceneName());
    rows.addHeading(tr("Place"));
    for (const auto& [thing, tool] : m_prefabs) {
        const QString name = qt(thing.name());
        rows.addTool(name.front().toUpper() + name.mid(1), thingColor(library(), thing), tool);
    }
    if (!shown.actors.empty())
        rows.addTable(tr("Actors"), scene / "actors", nullptr);
    if (!shown.charges.empty())
        rows.addTable(tr("Charges"), scene / "charges", nullptr);
    if (!shown.objects.empty())
        rows.addTable(tr("Objects"), scene / "objects", nullptr);
    rows.addHeading(tr("Script"), m_addAction);
    for (std::size_t index = 0; index < shown.script.size(); ++index)
        rows.addThing(scene / "script" / index).note = numberText(shown.script[index].time) + " s";
}

} // namespace sightline
