#include "app/scene/scene_workspace.h"

#include "app/document/library.h"
#include "widgets/common/text.h"
#include "widgets/scene/placing_tools.h"
#include "widgets/scene/scene_view.h"
#include "widgets/theme/thing_colors.h"

#include <QToolBar>

namespace sightline {

SceneWorkspace::SceneWorkspace(OpenDocument& document, ScenePlayer& player)
    : StagedWorkspace(document, tr("Scene"), player, {}) {
    setContent(pane().view());
    toolBar()->addActions(pane().addGizmos());
    toolBar()->addSeparator();
    toolBar()->addActions(pane().addScriptTools());
    for (const char* table : {"objects", "actors", "charges"}) {
        const Path prefabs{"scenes", prefabScene, table};
        for (const std::string& name : namesIn(library(), prefabs))
            m_prefabs.push_back({prefabs / name, pane().addPlaceTool(prefabs / name)});
    }
    addViewingCommands();
    addCreators();
}

bool SceneWorkspace::shows(const Path& thing) const {
    const std::string& table = thing.key(0);
    return table == "scenes" || table == "materials" || table == "explosives" || table == "checks";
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
    if (!document().checks.empty())
        rows.addTable(tr("Checks"), {"checks"}, nullptr);
    return std::move(rows).take();
}

Readout SceneWorkspace::readout() const {
    return {player().answer(), tr("Click an actor's label, a ray or an event to see why."), player().facts(),
            player().clock(), pane().hint()};
}

void SceneWorkspace::refresh() {
    player().refresh();
    const bool hasScene = !player().sceneName().empty();
    setEmpty(!hasScene, inviting(tr("This design has no scene."), m_addScene));
    m_addAction->setEnabled(hasScene);
}

void SceneWorkspace::addCreators() {
    commandList().addSeparator();
    m_addScene = addStockCreator(tr("Add a scene"), "scenes");
    m_addAction = addCreator(tr("Add a script action"), [this](Document edited) {
        Scene& scene = edited.scenes.edit(player().sceneName());
        Action action{.time = snapped(player().time(), 0.001), .actor = selectedActor(open().selection())};
        if (action.actor.empty() && !scene.actors.empty())
            action.actor = scene.actors[0].name;
        scene.script.push_back(std::move(action));
        const Path added = player().scenePath() / "script" / (scene.script.size() - 1);
        return Added{std::move(edited), {added}};
    });
    m_addExplosive = addStockCreator(tr("Add an explosive"), "explosives");
    m_addMaterial = addStockCreator(tr("Add a material"), "materials");
}

void SceneWorkspace::listScene(OutlineRows& rows) const {
    const Path scene = player().scenePath();
    const Scene& shown = document().scenes.at(player().sceneName());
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
