#include "app/scene/scene_pane.h"

#include "app/document/library.h"
#include "app/scene/scene_player.h"
#include "widgets/common/text.h"
#include "widgets/scene/gizmos.h"
#include "widgets/scene/placing_tools.h"
#include "widgets/scene/scene_view.h"

namespace sightline {

ScenePane::ScenePane(OpenDocument& document, ScenePlayer& player, CommandList& commands, Overlays overlays)
    : m_open(document), m_player(player), m_commands(commands), m_tools(commands, [this] { emit changed(); }),
      m_overlays(overlays), m_view(new SceneView{document}) {
    connect(m_view, &SceneView::actorAsked, &player, [&player](const std::string& actor) { player.ask(actor); });
    connect(m_view, &SceneView::rayAsked, &player, &ScenePlayer::askRay);
    connect(m_view, &SceneView::toolUsed, this, &ScenePane::putToolDown);
}

QList<QAction*> ScenePane::addGizmos() {
    QList<QAction*> shown{
        m_tools.add({tr("Move"), "move", {Qt::Key_W}, tr("Drag an arrow, or the thing itself, to move it")},
                    std::make_unique<MoveTool>()),
        m_tools.add({tr("Rotate"), "rotate", {Qt::Key_E}, tr("Drag a ring to turn the selection")},
                    std::make_unique<RotateTool>()),
        m_tools.add({tr("Scale"), "scale", {Qt::Key_R}, tr("Drag a handle to move one face of the selected object")},
                    std::make_unique<ResizeTool>()),
        m_commands.addToggle({tr("Snap"), "snap", {}, tr("Keep to quarter metres and to 15°. Ctrl does the opposite.")},
                             m_snaps, [this](bool snaps) {
                                 m_snaps = snaps;
                                 emit changed();
                             })};
    m_commands.add({tr("Drop to the floor"), {}, {Qt::Key_End}},
                   [this] { m_open.apply(tr("Drop to the floor"), withSelectionDropped(m_player.stage())); });
    m_commands.addSeparator();
    return shown;
}

QList<QAction*> ScenePane::addScriptTools() {
    m_scriptTools = {
        m_tools.add(
            {tr("Walk"), "route", {Qt::Key_M}, tr("Click where the selected actor should walk, from the playhead on")},
            std::make_unique<WalkTool>()),
        m_tools.add({tr("Shoot"), "aim", {Qt::Key_T}, tr("Click what the selected actor should shoot at the playhead")},
                    std::make_unique<ShootTool>())};
    return m_scriptTools;
}

QAction* ScenePane::addPlaceTool(const Path& prefab) {
    const QString name = qt(prefab.name());
    const QString icon = prefab.key(2) == "objects" ? "box" : prefab.key(2) == "actors" ? "actor" : "grenade";
    return m_tools.add(
        {tr("Place a %1").arg(name), icon, {}, tr("Click a surface to place a %1  ·  Shift: place several").arg(name)},
        std::make_unique<PlaceTool>(library(), prefab));
}

QList<QAction*> ScenePane::addOverlays() {
    m_commands.addSeparator();
    const auto add = [this](const Command& command, bool Overlays::*overlay) {
        return m_commands.addToggle(command, m_overlays.*overlay, [this, overlay](bool on) {
            m_overlays.*overlay = on;
            emit changed();
        });
    };
    return {add({tr("Rays"), "rays", {}, tr("Show blast rays and the traces of shots.")}, &Overlays::rays),
            add({tr("View cones"), "cone", {}, tr("Show what each thinker can see.")}, &Overlays::viewCones),
            add({tr("Paths"), "walk", {}, tr("Show where actors mean to walk.")}, &Overlays::paths),
            add({tr("Walk grid"), "grid", {}, tr("Show the cells that actors cannot walk on.")}, &Overlays::grid)};
}

QList<QAction*> ScenePane::addCameraCommands() {
    m_commands.addSeparator();
    const auto addLook = [this](const QString& name, Qt::Key key, Vec2 look) {
        return m_commands.add({name, "camera", {key}}, [this, look] { m_view->lookFrom(look); });
    };
    QAction* frame = m_commands.add({tr("Frame"), "frame", {Qt::Key_F}, tr("Show the selection, or the whole scene.")},
                                    [this] { m_view->frameSelection(); });
    addLook(tr("Look from an angle"), Qt::Key_5, Camera{}.look);
    addLook(tr("Look from the top"), Qt::Key_7, {0, -90});
    addLook(tr("Look from the front"), Qt::Key_1, {0, 0});
    addLook(tr("Look from the side"), Qt::Key_3, {-90, 0});
    return {frame};
}

QList<QAction*> ScenePane::addEventSteps() {
    m_commands.addSeparator();
    return {m_commands.add({tr("Previous event"), "event-back", {Qt::Key_BracketLeft}},
                           [this] { m_player.stepByEvent(-1); }),
            m_commands.add({tr("Next event"), "event-forward", {Qt::Key_BracketRight}},
                           [this] { m_player.stepByEvent(1); })};
}

void ScenePane::draw() {
    Stage stage = m_player.stage();
    stage.overlays = m_overlays;
    m_view->setTool(*m_tools.inHand(), m_snaps);
    m_view->setStage(std::move(stage));
}

void ScenePane::reset() {
    m_view->setStage({});
    m_view->lookFrom(Camera{}.look);
    putToolDown();
}

QString ScenePane::hint() const {
    if (std::ranges::any_of(m_scriptTools, &QAction::isChecked) && selectedActor(m_open.selection()).empty())
        return tr("First select one actor in the outline  ·  Esc: cancel");
    return m_tools.hint() + tr("  ·  Click a label or a ray: why  ·  Middle button: orbit  ·  Right button with WASD: "
                               "fly  ·  Ctrl: snap  ·  Esc: cancel");
}

} // namespace sightline
