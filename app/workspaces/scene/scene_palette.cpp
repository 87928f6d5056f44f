#include "app/workspaces/scene/scene_palette.h"

#include "app/document/library.h"
#include "app/workspaces/scene/scene_pane.h"
#include "core/model/schema/access.h"
#include "widgets/common/text.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

Path stockIn(std::string_view table) {
    return {"scenes", stockScene, std::string{table}};
}

QList<QAction*> addDrawingTools(ScenePane& pane) {
    using enum DrawKind;
    const auto add = [&](CommandSpec command, DrawKind kind) {
        command.help += QObject::tr("  ·  Type lengths as you drag, such as 8x6x3  ·  Shift: draw several");
        return pane.addTool(command, drawTool(kind, library(), stockIn("objects") / "wall"));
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
        add({QObject::tr("Draw room"), "room", {Qt::Key_O}, QObject::tr("Drag out a floor, four walls and a ceiling")},
            Room),
        add({QObject::tr("Draw stairs"),
             "stairs",
             {Qt::SHIFT | Qt::Key_S},
             QObject::tr("Drag from the foot of the stairs to their head")},
            Stairs),
        add({QObject::tr("Draw ramp"), "place-ramp", {}, QObject::tr("Drag from the foot of the ramp to its head")},
            Ramp)};
    tools[tools.size() - 2]->setIconText(QObject::tr("Stairs"));
    tools.back()->setIconText(QObject::tr("Ramp"));
    const auto addOpening = [&](CommandSpec command, const QString& tile, SceneTool tool) {
        command.help += QObject::tr("  ·  Type lengths as you drag, such as 2x1  ·  Shift: make several");
        tools << pane.addTool(command, std::move(tool));
        tools.back()->setIconText(tile);
    };
    const QString alongWall = QObject::tr("Click a wall, or drag along it for another width");
    addOpening({QObject::tr("Cut a doorway"), "doorway", {Qt::SHIFT | Qt::Key_O}, alongWall}, QObject::tr("Doorway"),
               openingTool(OpeningKind::Doorway));
    addOpening({QObject::tr("Hang a door"), "door", {}, alongWall}, QObject::tr("Door"),
               openingTool(OpeningKind::Doorway, library(), stockIn("objects") / "door"));
    addOpening({QObject::tr("Cut a window"),
                "window",
                {Qt::SHIFT | Qt::Key_W},
                QObject::tr("Click a wall, or drag from corner to corner")},
               QObject::tr("Window"), openingTool(OpeningKind::Window));
    addOpening({QObject::tr("Cut an opening in a floor"),
                "opening",
                {},
                QObject::tr("Click a floor, or drag from corner to corner")},
               QObject::tr("Opening"), openingTool(OpeningKind::Hatch));
    return tools;
}

QAction* addStockTool(ScenePane& pane, const Path& stock) {
    const char* icon = kindInfoOf(stock).icon;
    const QString noun = qt(stock.name());
    CommandSpec command{QObject::tr("Place %1").arg(noun),
                        icon ? QString{icon} : "place-" + noun.toLower(),
                        {},
                        QObject::tr("Click a surface to place the %1  ·  Shift: place several").arg(noun)};
    // A thing that the library lacks has all the defaults.
    SceneTool tool = placeTool(withEntry(library(), stock), stock);
    if (isIn(stock, ThingKind::Link)) {
        if (stock.name() == "walkway")
            command.keys = {Qt::SHIFT | Qt::Key_Y};
        command.help = QObject::tr("Click the floor where the %1 starts, and then where it ends").arg(noun);
        tool = linkTool({stock.name(), library().scenes.at(stockScene).links.at(stock.name())});
    }
    QAction* action = pane.addTool(command, std::move(tool));
    action->setIconText(noun.front().toUpper() + noun.mid(1));
    return action;
}

QList<QAction*> addPlacingTools(ScenePane& pane, CommandList& commands) {
    const auto add = [&](const char* table, std::initializer_list<const char*> names) {
        QList<QAction*> added;
        for (const char* name : names)
            added << addStockTool(pane, stockIn(table) / name);
        return added;
    };
    const auto addMenu = [&](const CommandSpec& command, const char* table, std::initializer_list<const char*> names) {
        return commands.addMenu(command, [&] { add(table, names); });
    };
    QList<QAction*> tools = add("objects", {"wall", "barricade", "crate"});
    tools << asIcons(add("objects", {"shield", "sphere", "cylinder", "capsule"}));
    tools << asIcons({pane.addTool({QObject::tr("Place a copy"),
                                    "prefab",
                                    {Qt::SHIFT | Qt::Key_B},
                                    QObject::tr("Click the floor for a copy of the selected prefab, or of the latest  "
                                                "·  Ctrl+B makes a prefab  ·  Shift: place several")},
                                   copyTool())});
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
            tools << addStockTool(pane, stockIn(kind.table.back()) / std::string{kind.noun});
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
