#include "app/workspaces/scene/view_menus.h"

#include "app/run/scene_playback.h"
#include "core/edit/scene_edits.h"
#include "widgets/scene/tools/tools.h"

#include <QAction>

namespace sightline {
namespace {

Edit grouped(const SceneFrame& frame) {
    return withObjectsGrouped(frame.document, frame.sceneName, frame.selection, "group");
}

Edit ungrouped(const SceneFrame& frame) {
    return withObjectsEdited(frame.document, frame.sceneName, frame.selection,
                             [](SceneObject& object) { object.group.clear(); });
}

template <bool SceneObject::*Flag>
Edit withFlagSet(const SceneFrame& frame) {
    return {withObjectsEdited(frame.document, frame.sceneName, frame.selection,
                              [](SceneObject& object) { object.*Flag = true; }),
            Selection{}};
}

/// Selects those that had it.
template <bool SceneObject::*Flag>
Edit withFlagCleared(const SceneFrame& frame) {
    const Selection flagged = objectsWhere(frame.document, frame.sceneName, Flag);
    return {
        withObjectsEdited(frame.document, frame.sceneName, flagged, [](SceneObject& object) { object.*Flag = false; }),
        flagged};
}

Edit dropped(const SceneFrame& frame) {
    return withSelectionDropped(frame);
}

} // namespace

QList<QAction*> addOverlayMenus(CommandList& commands, Overlays& overlays, const std::function<void()>& changed) {
    const auto add = [&](const CommandSpec& command, bool Overlays::*overlay) {
        commands.addToggle(command, overlays.*overlay, [&overlays, overlay, changed](bool on) {
            overlays.*overlay = on;
            changed();
        });
    };
    QAction* shown = commands.addMenu({QObject::tr("Overlays"), "overlays"}, [&] {
        add({QObject::tr("Blast map of the selected charge"), {}, {Qt::Key_G}}, &Overlays::blastMap);
        add({QObject::tr("Reverse map: what would kill the selected actor"), {}, {Qt::Key_K}}, &Overlays::killMap);
        commands.addSeparator();
        add({QObject::tr("Colour a picked shot by damage, not speed")}, &Overlays::pathByDamage);
        add({QObject::tr("Debris and shrapnel holes")}, &Overlays::debris);
        add({QObject::tr("Weather")}, &Overlays::weather);
        add({QObject::tr("View cones")}, &Overlays::viewCones);
        add({QObject::tr("Paths")}, &Overlays::paths);
        add({QObject::tr("Noise")}, &Overlays::noise);
        add({QObject::tr("Places that a thinker scores")}, &Overlays::places);
        add({QObject::tr("Third-person aim of the selected actor")}, &Overlays::aim);
        commands.addSeparator();
        add({QObject::tr("Routes")}, &Overlays::routes);
        add({QObject::tr("Walkable floor")}, &Overlays::navmesh);
        add({QObject::tr("Walk grid")}, &Overlays::grid);
    });
    QAction* rays = commands.addMenu({QObject::tr("Rays"), "rays"}, [&] {
        add({QObject::tr("Blast rays")}, &Overlays::blastRays);
        add({QObject::tr("Shot rays")}, &Overlays::shotRays);
        add({QObject::tr("Sight rays")}, &Overlays::sightRays);
        commands.addSeparator();
        add({QObject::tr("Rays that reached")}, &Overlays::reachedRays);
        add({QObject::tr("Rays that were reduced")}, &Overlays::reducedRays);
        add({QObject::tr("Rays that were stopped")}, &Overlays::stoppedRays);
        commands.addSeparator();
        add({QObject::tr("Sight and noise of every actor")}, &Overlays::sensesOfAll);
        add({QObject::tr("Only rays from or to the selection")}, &Overlays::onlyRaysOfSelected);
    });
    return {shown, rays};
}

QAction* addSnapMenu(CommandList& commands, Snapping& snapping, const std::function<void()>& changed) {
    static constexpr std::array steps{0.05, 0.1, 0.25, 0.5, 1.0};
    QStringList names;
    for (const double step : steps)
        names << QObject::tr("Snap %1 m").arg(step);
    const CommandSpec off{
        QObject::tr("Snap off"), "snap", {}, QObject::tr("Keep to a step, and to 15°. Ctrl does the opposite.")};
    return commands.addChoices(off, names, [&snapping, changed](std::size_t choice) {
        snapping = {choice > 0, choice > 0 ? steps.at(choice - 1) : snapping.step};
        changed();
    });
}

QAction* addArrangeMenu(CommandList& commands, OpenDocument& open, const ScenePlayback& player) {
    const auto add = [&](const CommandSpec& command, Edit (*edit)(const SceneFrame&), const QString& ifIdle) {
        commands.add(command, [&open, &player, label = command.name, edit, ifIdle] {
            if (player.sceneName().empty())
                return;
            if (Edit edited = edit(player.frame()); edited.document != open.document())
                open.apply(label, std::move(edited));
            else
                open.refuse(ifIdle);
        });
    };
    const QString noObject = QObject::tr("First select one or more objects.");
    return commands.addMenu({QObject::tr("Arrange")}, [&] {
        commands.add({QObject::tr("Select all objects"), {}, {QKeySequence::SelectAll}}, [&open, &player] {
            open.select(objectsWhere(open.document(), player.sceneName(),
                                     [](const SceneObject& object) { return !object.hidden && !object.locked; }));
        });
        add({QObject::tr("Group"), "folder", {Qt::CTRL | Qt::Key_G}}, grouped, noObject);
        add({QObject::tr("Ungroup"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_G}}, ungrouped,
            QObject::tr("No selected object is in a group."));
        add({QObject::tr("Hide"), "hidden", {Qt::Key_H}}, withFlagSet<&SceneObject::hidden>, noObject);
        add({QObject::tr("Show all"), "shown", {Qt::SHIFT | Qt::Key_H}}, withFlagCleared<&SceneObject::hidden>,
            QObject::tr("Nothing is hidden."));
        add({QObject::tr("Lock"), "locked", {Qt::Key_L}}, withFlagSet<&SceneObject::locked>, noObject);
        add({QObject::tr("Unlock all"), "unlocked", {Qt::SHIFT | Qt::Key_L}}, withFlagCleared<&SceneObject::locked>,
            QObject::tr("Nothing is locked."));
        add({QObject::tr("Drop to the floor"), {}, {Qt::Key_End}}, dropped,
            QObject::tr("Nothing that is selected can drop any lower."));
    });
}

} // namespace sightline
