#include "app/workspaces/scene/arrange_menu.h"

#include "app/run/scene_playback.h"
#include "core/edit/scene_edits.h"
#include "widgets/scene/tools/gizmos.h"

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
