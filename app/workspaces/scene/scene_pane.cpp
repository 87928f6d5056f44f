#include "app/workspaces/scene/scene_pane.h"

#include "app/document/library.h"
#include "app/workspaces/scene/arrange_menu.h"
#include "app/workspaces/scene/cutaway_control.h"
#include "app/workspaces/scene/view_menus.h"
#include "core/model/prefabs/copies.h"
#include "core/model/sides.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_view.h"
#include "widgets/scene/tools/tools.h"

#include <QGridLayout>

namespace sightline {

ScenePane::ScenePane(OpenDocument& document, ScenePlayback& player, CommandList& commands, Overlays overlays)
    : m_open(document), m_player(player), m_commands(commands), m_tools(commands, [this] { emit changed(); }),
      m_overlays(overlays), m_widget(new QWidget), m_viewRow(row(nullptr, {}, 1)), m_bars(column(nullptr, {}, 8)),
      m_layers(new QGridLayout{m_widget}), m_cutaway(new CutawayControl{document}) {
    m_widget->setObjectName("views");
    m_layers->setContentsMargins({});
    m_layers->addLayout(m_viewRow, 0, 0);

    m_bars->addStretch();
    addView(ScenePlayback::Side::Own);
    m_widget->setFocusProxy(&view());
    QHBoxLayout* side = row(nullptr, {8, 8, 8, 8}, 8);
    side->addWidget(m_cutaway->bar(), 0, Qt::AlignLeft | Qt::AlignTop);
    side->addLayout(m_bars, 1);
    m_layers->addLayout(side, 0, 0);
    m_cutaway->setParent(this);
    connect(m_cutaway, &CutawayControl::changed, this, &ScenePane::changed);
    connect(&view(), &Viewport::cameraChanged, this, &ScenePane::keepView);
    connect(&document, &OpenDocument::savedChanged, this, &ScenePane::changed, Qt::QueuedConnection);
}

QList<QAction*> ScenePane::addGizmos() {
    QList<QAction*> shown{
        addTool({tr("Move"),
                 "move",
                 {Qt::Key_W},
                 tr("Drag an arrow, or the thing itself, to move it  ·  Drag round things to select them")},
                moveTool()),
        addTool({tr("Rotate"), "rotate", {Qt::Key_E}, tr("Drag a ring to turn the selection")}, rotateTool()),
        addTool({tr("Scale"),
                 "scale",
                 {Qt::Key_R},
                 tr("Drag a square to move one face, or the hub to scale the whole selection")},
                resizeTool()),
        addSnapMenu(m_commands, m_snapping, [this] { emit changed(); })};
    addArrangeMenu(m_commands, m_open, m_player, *m_widget);
    addPrefabMenu(m_commands, m_open, m_player);
    m_commands.addSeparator();
    return shown;
}

QList<QAction*> ScenePane::addScriptTools() {
    m_commands.addMenu({tr("Direct an actor"), "route"}, [this] {
        m_patrolTool = addTool(
            {tr("Patrol"),
             "patrol",
             {Qt::SHIFT | Qt::Key_M},
             tr("Click the floor to add a patrol point  ·  Drag a point to move it  ·  Click its cross to remove it")},
            sightline::patrolTool());
        m_scriptTools = {
            addTool({tr("Walk"),
                     "route",
                     {Qt::Key_M},
                     tr("Click where the selected actor should walk, from the playhead on")},
                    walkTool()),
            m_patrolTool,
            addTool(
                {tr("Shoot"), "shoot", {Qt::Key_T}, tr("Click what the selected actor should shoot at the playhead")},
                shootTool()),
            addTool(
                {tr("Throw"), "throw", {Qt::Key_J}, tr("Click where the selected actor should throw at the playhead")},
                throwTool(library(), "frag grenade")),
            addTool(
                {tr("Aim"), "aim", {Qt::Key_A}, tr("Click what the selected action, or actor, should aim at or go to")},
                aimTool())};
    });
    connect(&m_player, &ScenePlayback::aimWanted, this, [this] {
        if (m_widget->isVisible())
            m_scriptTools.back()->trigger();
    });
    return asIcons(m_scriptTools);
}

QList<QAction*> ScenePane::addOverlays() {
    m_commands.addSeparator();
    return addOverlayMenus(m_commands, m_overlays, [this] { emit changed(); });
}

QList<QAction*> ScenePane::addCameraCommands() {
    const auto addLook = [this](const QString& name, Qt::Key key, Vec2 look, bool isFlat) {
        m_commands.add({name, {}, {key}}, [this, look, isFlat] {
            m_throughActor->setChecked(false);
            view().lookFrom(look, isFlat);
        });
    };
    m_commands.addSeparator();
    QAction* looks = m_commands.addMenu({tr("Look from"), "camera"}, [&] {
        addLook(tr("Look from an angle"), Qt::Key_5, Camera{}.look, false);
        addLook(tr("Look from the top"), Qt::Key_7, {0, -90}, true);
        addLook(tr("Look from the front"), Qt::Key_1, {0, 0}, true);
        addLook(tr("Look from the side"), Qt::Key_3, {-90, 0}, true);
        m_throughActor = m_commands.addToggle({tr("Look through the selected actor"), {}, {Qt::Key_0}}, false,
                                              [this](bool isOn) { lookThroughActor(isOn); });
        m_commands.addSeparator();
        m_cutaway->addCommands(m_commands);
    });
    return asIcons(
        {looks,
         m_commands.add({tr("Frame"), "frame", {Qt::Key_F}, tr("Show the selection, or the whole scene.")}, [this] {
             m_throughActor->setChecked(false);
             view().frameSelection();
         })});
}

QList<QAction*> ScenePane::addEventSteps() {
    m_commands.addSeparator();
    return asIcons({m_commands.add({tr("Previous event"), "event-back", {Qt::Key_BracketLeft}},
                                   [this] { m_player.stepByEvent(-1); }),
                    m_commands.add({tr("Next event"), "event-forward", {Qt::Key_BracketRight}},
                                   [this] { m_player.stepByEvent(1); })});
}

void ScenePane::addOtherView() {
    addView(ScenePlayback::Side::Other);
    SceneView& other = *m_views.back().view;
    other.setAccessibleName(tr("Scene with the other rule"));
    other.hide();
    m_cutaway->bar()->raise();
    other.follow(view());
    view().follow(other);
}

void ScenePane::addFloating(QWidget* bar, Qt::Alignment side) {
    m_bars->insertWidget(m_bars->count() - 1, bar, 0, side);
    bar->raise();
}

void ScenePane::cover(QWidget* widget) {
    m_layers->addWidget(widget, 0, 0);
}

const SceneFrame& ScenePane::draw(double section) {
    if (const std::string selected = selectedActor(m_player.selection()); !m_viewer.empty() && !selected.empty())
        m_viewer = selected;
    if (!m_viewer.empty() && !playersOf(m_player.frame().scene()).find(m_viewer))
        m_throughActor->setChecked(false);
    m_section = section;
    const std::optional<Camera> recalled = recallView();
    const std::size_t count = m_player.hasOtherSide() ? m_views.size() : 1;
    for (std::size_t index = 0; index < m_views.size(); ++index) {
        const auto& [shown, mapper] = m_views[index];
        shown->setVisible(index < count);
        if (index >= count)
            continue;
        SceneFrame frame = m_player.frame(static_cast<ScenePlayback::Side>(index));
        if (!m_showsRun) {
            frame.run = frame.ghost = nullptr;
            frame.blast = frame.shot = nullptr;
            frame.blastStage.reset();
        }
        frame.overlays = m_overlays;
        frame.overlays.grid = m_overlays.grid || m_tools.inHand()->showsGrids;
        frame.section = m_section;
        frame.viewer = m_viewer;
        frame.thinker = m_thinker;
        frame.heat = index == 0 ? m_heat : nullptr;
        frame.map = frame.heat || frame.isReadOnly ? nullptr : mapper->mapFor(frame);
        m_cutaway->applyTo(frame);
        shown->setCaption(m_player.captionOf(static_cast<ScenePlayback::Side>(index)));
        shown->setTool(*m_tools.inHand(), m_snapping);
        shown->setFrame(std::move(frame));
    }
    if (recalled)
        view().setCamera(*recalled);
    keepView();
    return view().frame();
}

void ScenePane::setAnnotations(DrawList annotations) {
    view().setAnnotations(std::move(annotations));
}

void ScenePane::lookThroughSelected() {
    m_throughActor->setChecked(!selectedActor(m_player.selection()).empty());
}

void ScenePane::zoomTo(std::span<const Vec3> points) {
    constexpr Vec3 surroundings{9, 1, 9};
    m_throughActor->setChecked(false);
    const Bounds bounds = Bounds::of(points);
    const auto corners = Bounds{bounds.low - surroundings, bounds.high + surroundings}.corners();
    view().zoomTo({corners.begin(), corners.end()});
}

bool ScenePane::putToolDown() {
    if (m_tools.selectDefault())
        return true;
    const bool wasThrough = !m_viewer.empty();
    m_throughActor->setChecked(false);
    return wasThrough;
}

void ScenePane::reset() {
    m_shownScene.clear();
    if (m_memory)
        m_memory->forgetUnsaved();
    m_throughActor->setChecked(false);
    view().setFrame({});
    view().lookFrom(Camera{}.look, false);
    putToolDown();
}

QString ScenePane::hint() const {
    if (!m_viewer.empty() && hasUsualTool())
        return tr("This is what %1 sees  ·  Space: play  ·  Esc: look from outside").arg(qt(m_viewer));
    const Path selected = m_open.selection().empty() || !hasSelectingTool() ? Path{} : m_open.selection().front();
    if (kindOf(selected) == ThingKind::Copy)
        return tr("Drag the copy to move it  ·  Double-click one of its things to edit that");
    if (const auto copy = copyHolding(m_open.document(), selected))
        return (m_open.copyEdits() == CopyEdits::ToPrefab
                    ? tr("An edit here changes every copy of the prefab  ·  Shift+I: only %1")
                    : tr("An edit here changes only %1  ·  Shift+I: every copy"))
                   .arg(qt(copy->name())) +
               tr("  ·  Esc: leave the copy");
    const bool aimsAction =
        !m_scriptTools.empty() && m_scriptTools.back()->isChecked() && view().frame().selectedAction();
    if (std::ranges::any_of(m_scriptTools, &QAction::isChecked) && selectedActor(m_open.selection()).empty() &&
        !aimsAction)
        return tr("First select one actor in the outline  ·  Esc: cancel");
    return m_tools.hint() + (hasUsualTool() ? tr("  ·  Click a label, a ray or a path: why") : QString{}) +
           tr("  ·  Middle button: orbit  ·  Right with WASD: fly  ·  Ctrl: reverse snap  ·  Esc: cancel");
}

std::filesystem::path ScenePane::homeOfScene() const {
    const Document& document = m_open.document();
    const auto& source = document.scenes.findOrDefault(m_player.sceneName()).source;
    return m_open.file().empty() && source ? document.sources.findOrDefault(source->file) : m_open.file();
}

std::optional<Camera> ScenePane::recallView() {
    const bool isOtherScene = std::exchange(m_shownScene, m_player.sceneName()) != m_player.sceneName();
    // A design learns its file just after it is opened, and again when it is saved under another name.
    const bool isOtherFile = std::exchange(m_shownHome, homeOfScene()) != homeOfScene();
    if (!isOtherScene && !isOtherFile)
        return std::nullopt;
    const auto recalled = m_memory ? m_memory->recall(m_shownHome, m_shownScene) : std::nullopt;
    if (!recalled && !isOtherScene)
        return std::nullopt;
    const SceneViewState state = recalled.value_or(SceneViewState{});
    m_cutaway->restart(state.isWhole, state.storeyFloor);
    if (m_memory) {
        m_section = state.section;
        emit sectionRecalled(m_section);
    }
    return state.camera;
}

void ScenePane::keepView() {
    if (m_memory && !m_shownScene.empty())
        m_memory->keep(m_shownHome, m_shownScene,
                       {view().movedCamera(), m_section, m_cutaway->floor(), m_cutaway->isWhole()});
}

void ScenePane::lookThroughActor(bool isOn) {
    m_viewer = isOn ? selectedActor(m_player.selection()) : "";
    if (isOn && m_viewer.empty()) {
        m_throughActor->setChecked(false);
        m_open.refuse(tr("First select the actor to look through."));
    }
    emit changed();
}

void ScenePane::addView(ScenePlayback::Side side) {
    auto* added = new SceneView{m_open};
    m_views.push_back({added, std::make_unique<BlastMapper>(m_open, [this] { emit changed(); })});
    m_viewRow->addWidget(added, 1);
    connect(added, &SceneView::actorAsked, this, [this, side](const std::string& actor) { m_player.ask(actor, side); });
    connect(added, &SceneView::rayAsked, this, [this, side](EventId ray) { m_player.askRay(ray, side); });
    connect(added, &SceneView::toolUsed, this, [this] { m_tools.selectDefault(); });
}

} // namespace sightline
