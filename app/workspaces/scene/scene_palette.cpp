#include "app/workspaces/scene/scene_palette.h"

#include "app/document/library.h"
#include "app/workspaces/scene/scene_pane.h"
#include "core/model/schema/access.h"
#include "widgets/common/text.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

Path prefabsIn(std::string_view table) {
    return {"scenes", prefabScene, std::string{table}};
}

QList<QAction*> addDrawingTools(ScenePane& pane) {
    using enum DrawKind;
    const auto add = [&](CommandSpec command, DrawKind kind) {
        command.help += QObject::tr("  ·  Shift: draw several");
        return pane.addTool(command, drawTool(kind, library(), prefabsIn("objects") / "wall"));
    };
    QList<QAction*> tools{
        add({QObject::tr("Draw box"), "draw-box", {Qt::Key_B}, QObject::tr("Drag out a box's footprint on a surface")},
            Box),
        add({QObject::tr("Draw wall"), "line", {Qt::Key_V}, QObject::tr("Drag from one end of a wall to the other")},
            Wall),
        asIcons({add({QObject::tr("Draw floor"),
                      "floor",
                      {},
                      QObject::tr("Drag out a slab, on the ground or from the top of a wall")},
                     Floor)})
            .front(),
        add({QObject::tr("Draw room"), "room", {Qt::Key_O}, QObject::tr("Drag out four walls and a ceiling")}, Room)};
    const QString help = QObject::tr("Click a wall, or drag along it for another width  ·  Shift: make several");
    tools << pane.addTool({QObject::tr("Cut a doorway"), "doorway", {Qt::SHIFT | Qt::Key_O}, help}, doorwayTool());
    tools.back()->setIconText(QObject::tr("Doorway"));
    tools << pane.addTool({QObject::tr("Hang a door"), "door", {}, help},
                          doorwayTool(library(), prefabsIn("objects") / "door"));
    tools.back()->setIconText(QObject::tr("Door"));
    return tools;
}

QAction* addPrefabTool(ScenePane& pane, const Path& prefab) {
    const char* icon = kindInfoOf(prefab).icon;
    const QString noun = qt(prefab.name());
    CommandSpec command{QObject::tr("Place %1").arg(noun),
                        icon ? QString{icon} : "place-" + noun.toLower(),
                        {},
                        QObject::tr("Click a surface to place the %1  ·  Shift: place several").arg(noun)};
    // A prefab that the library lacks has all the defaults.
    SceneTool tool = placeTool(withEntry(library(), prefab), prefab);
    if (isIn(prefab, ThingKind::Link)) {
        if (prefab.name() == "walkway")
            command.keys = {Qt::SHIFT | Qt::Key_Y};
        command.help = QObject::tr("Click the floor where the %1 starts, and then where it ends").arg(noun);
        tool = linkTool({prefab.name(), library().scenes.at(prefabScene).links.at(prefab.name())});
    }
    QAction* action = pane.addTool(command, std::move(tool));
    action->setIconText(noun.front().toUpper() + noun.mid(1));
    return action;
}

QList<QAction*> addPlacingTools(ScenePane& pane, CommandList& commands) {
    const auto add = [&](const char* table, std::initializer_list<const char*> names) {
        QList<QAction*> added;
        for (const char* name : names)
            added << addPrefabTool(pane, prefabsIn(table) / name);
        return added;
    };
    const auto addMenu = [&](const CommandSpec& command, const char* table, std::initializer_list<const char*> names) {
        return commands.addMenu(command, [&] { add(table, names); });
    };
    QList<QAction*> tools = add("objects", {"wall", "barricade", "crate"});
    tools << asIcons(add("objects", {"shield", "sphere", "cylinder", "capsule", "ramp"}));
    tools << add("actors", {"soldier", "guard"});
    tools << add("charges", {"grenade"});
    tools << addMenu({QObject::tr("Charge"), "place-claymore"}, "charges",
                     {"breacher", "claymore", "EMP", "flash", "smoke"});
    tools << addMenu({QObject::tr("Marker"), "place-objective"}, "markers",
                     {"spawn", "objective", "hazard", "landmark"});
    tools << addMenu({QObject::tr("Pickup"), "place-health"}, "pickups", {"weapon", "health", "armour", "ammunition"});
    tools << addMenu({QObject::tr("Link"), "place-ladder"}, "links",
                     {"walkway", "ladder", "lift", "pad", "teleporter"});
    tools << asIcons(add("weather", {"rain"}));
    for (const ThingKindInfo& kind : thingKinds())
        if (kind.icon)
            tools << addPrefabTool(pane, prefabsIn(kind.table.back()) / std::string{kind.noun});
    return tools;
}

} // namespace

QList<QAction*> addBuildingTools(ScenePane& pane, CommandList& commands) {
    QList<QAction*> tools;
    commands.addMenu({QObject::tr("Draw"), "draw-box"}, [&] { tools << addDrawingTools(pane); });
    commands.addMenu({QObject::tr("Place"), "place-crate"}, [&] { tools << addPlacingTools(pane, commands); });
    return tools;
}

} // namespace sightline
