#include "app/workspaces/scene/arrange_menu.h"

#include "app/run/scene_playback.h"
#include "app/workspaces/scene/array_dialog.h"
#include "core/edit/arranging.h"
#include "core/edit/groups.h"
#include "core/edit/prefab_edits.h"
#include "core/edit/scene_edits.h"
#include "core/model/schema/properties.h"
#include "widgets/scene/tools/tools.h"

#include <set>

namespace sightline {
namespace {

/// Adds commands that edit the scene in view.
struct SceneCommands {
    CommandList& commands;
    OpenDocument& open;
    const ScenePlayback& player;

    /// `ifIdle` says why, when the edit changes nothing.
    void add(const CommandSpec& command, const std::function<Edit(const SceneFrame&)>& edit,
             const QString& ifIdle) const {
        commands.add(command, [*this, label = command.name, edit, ifIdle] {
            if (player.sceneName().empty())
                return;
            if (Edit edited = edit(player.frame()); edited.document != open.document())
                open.apply(label, std::move(edited));
            else
                open.refuse(ifIdle);
        });
    }
};

Edit selecting(AddedThings added) {
    return {std::move(added.document), std::move(added.things)};
}

Edit grouped(const SceneFrame& frame) {
    return withThingsGrouped(frame.document, frame.sceneName, frame.selectedThings(), "group");
}

Edit ungrouped(const SceneFrame& frame) {
    return withGroupSet(frame.document, frame.sceneName, thingsToMove(frame), {});
}

/// Inside a copy, it goes to the prefab as any edit does.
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
        outermostOf(frame.document, flagged)};
}

/// A prefab that has a copy in the selection stays in view, since its copies are shown or hidden together.
Edit isolated(const SceneFrame& frame) {
    const Scene& scene = frame.scene();
    const Selection shown = thingsToMove(frame);
    const auto prefabOf = [&](const Path& thing) {
        return scene.copies
            .findOrDefault(thing.key(2) == "copies" ? thing.name()
                                                    : copyHolding(frame.document, thing).value_or(Path{}).key(3))
            .prefab;
    };
    std::set<std::string> prefabs;
    std::ranges::transform(shown, std::inserter(prefabs, prefabs.end()), prefabOf);
    const std::set<Path> isShown{shown.begin(), shown.end()};
    Selection others =
        objectsWhere(frame.document, frame.sceneName, [&](const SceneObject& /*object*/) { return !shown.empty(); });
    std::erase_if(others, [&](const Path& thing) {
        return isShown.contains(thing) || (!prefabOf(thing).empty() && prefabs.contains(prefabOf(thing)));
    });
    return withObjectsEdited(frame.document, frame.sceneName, others,
                             [](SceneObject& object) { object.hidden = true; });
}

void addSelectingCommands(const SceneCommands& scene) {
    scene.commands.add({QObject::tr("Select all of the level"), {}, {QKeySequence::SelectAll}}, [scene] {
        const auto isFree = [](const SceneObject& object) { return !object.hidden && !object.locked; };
        const Document& document = scene.open.document();
        Selection things = objectsWhere(document, scene.player.sceneName(), isFree);
        for (const char* key : {"markers", "pickups", "charges", "links"})
            for (const Path table{"scenes", scene.player.sceneName(), key};
                 const std::string& name : namesIn(document, table))
                things.push_back(table / name);
        scene.open.select(outermostOf(document, things));
    });
    scene.commands.add({QObject::tr("Select the same"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_A}}, [scene] {
        const Selection things = scene.player.sceneName().empty() ? Selection{} : scene.player.frame().selectedThings();
        if (things.empty())
            return scene.open.refuse(QObject::tr("First select a thing in the scene."));
        scene.open.select(thingsLike(scene.open.document(), scene.player.sceneName(), things));
    });
}

void addAligningCommands(const SceneCommands& scene) {
    const std::array<std::array<QString, 3>, 3> names{
        {{QObject::tr("Align the west sides"), QObject::tr("Align the middles, west to east"),
          QObject::tr("Align the east sides")},
         {QObject::tr("Align the bottoms"), QObject::tr("Align the middles in height"), QObject::tr("Align the tops")},
         {QObject::tr("Align the north sides"), QObject::tr("Align the middles, north to south"),
          QObject::tr("Align the south sides")}}};
    for (int axis = 0; const auto& ofAxis : names) {
        for (double share = 0; const QString& name : ofAxis) {
            scene.add(
                {name},
                [axis, share](const SceneFrame& frame) {
                    return withThingsAligned(frame.document, frame.sceneName, frame.selectedThings(), axis, share);
                },
                QObject::tr("First select two or more things that are out of line."));
            share += 0.5;
        }
        ++axis;
    }
}

/// Returns the selected copy, or the one that the selection is in.
std::optional<Path> copyInHand(const SceneFrame& frame) {
    const Selection outermost = outermostOf(frame.document, frame.selectedThings());
    return outermost.size() == 1 && kindOf(outermost.front()) == ThingKind::Copy ? std::optional{outermost.front()}
                                                                                 : std::nullopt;
}

} // namespace

void addArrangeMenu(CommandList& commands, OpenDocument& open, const ScenePlayback& player, QWidget& view) {
    const SceneCommands scene{commands, open, player};
    const QString noObject = QObject::tr("First select one or more objects.");
    commands.addMenu({QObject::tr("Arrange")}, [&] {
        addSelectingCommands(scene);
        commands.addSeparator();
        scene.add({QObject::tr("Group"), "folder", {Qt::CTRL | Qt::Key_G}}, grouped, noObject);
        scene.add({QObject::tr("Ungroup"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_G}}, ungrouped,
                  QObject::tr("No selected object is in a group."));
        scene.add({QObject::tr("Hide"), "hidden", {Qt::Key_H}}, withFlagSet<&SceneObject::hidden>, noObject);
        scene.add({QObject::tr("Isolate"), {}, {Qt::ALT | Qt::Key_I}, QObject::tr("Hide all but the selection.")},
                  isolated, QObject::tr("First select what should stay in view. Shift+H shows all again."));
        scene.add({QObject::tr("Show all"), "shown", {Qt::SHIFT | Qt::Key_H}}, withFlagCleared<&SceneObject::hidden>,
                  QObject::tr("Nothing is hidden."));
        scene.add({QObject::tr("Lock"), "locked", {Qt::Key_L}}, withFlagSet<&SceneObject::locked>, noObject);
        scene.add({QObject::tr("Unlock all"), "unlocked", {Qt::SHIFT | Qt::Key_L}},
                  withFlagCleared<&SceneObject::locked>, QObject::tr("Nothing is locked."));
        commands.addSeparator();
        scene.add({QObject::tr("Drop to the floor"), {}, {Qt::Key_End}}, withSelectionDropped,
                  QObject::tr("Nothing that is selected can drop any lower."));
        commands.add({QObject::tr("Array…"),
                      "duplicate",
                      {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                      QObject::tr("Repeat the selection in a row.")},
                     [scene, &view, noObject] {
                         const Selection things =
                             scene.player.sceneName().empty() ? Selection{} : thingsToMove(scene.player.frame());
                         things.empty() ? scene.open.refuse(noObject) : offerArray(scene.open, things, view);
                     });
        for (const int axis : {0, 2})
            scene.add(
                {axis == 0 ? QObject::tr("Mirror west to east") : QObject::tr("Mirror north to south"), "mirror"},
                [axis](const SceneFrame& frame) {
                    return withThingsMirrored(frame.document, frame.sceneName, thingsToMove(frame), axis);
                },
                QObject::tr("First select things that are not their own mirror image."));
        commands.addMenu({QObject::tr("Align")}, [&] { addAligningCommands(scene); });
    });
}

void addPrefabMenu(CommandList& commands, OpenDocument& open, const ScenePlayback& player) {
    const SceneCommands scene{commands, open, player};
    const auto addForCopy = [&](const CommandSpec& command,
                                const std::function<AddedThings(Document, const Path&)>& edit, const QString& ifIdle) {
        scene.add(
            command,
            [edit](const SceneFrame& frame) {
                const auto copy = copyInHand(frame);
                return copy ? selecting(edit(frame.document, *copy)) : Edit{frame.document};
            },
            ifIdle);
    };
    const QString noCopy = QObject::tr("First select one copy of a prefab.");
    commands.addMenu({QObject::tr("Prefabs"), "prefab"}, [&] {
        scene.add(
            {QObject::tr("Make a prefab"),
             "prefab",
             {Qt::CTRL | Qt::Key_B},
             QObject::tr("The selection becomes its first copy.")},
            [](const SceneFrame& frame) {
                return selecting(withPrefabMade(frame.document, frame.sceneName, thingsToMove(frame)));
            },
            QObject::tr("First select the objects, markers, pickups, charges or links that it should hold."));
        QAction* alone = commands.addToggle(
            {QObject::tr("Edit only this copy"),
             {},
             {Qt::SHIFT | Qt::Key_I},
             QObject::tr("Edits inside a copy become its overrides, and leave the prefab alone.")},
            false, [&open](bool isOn) { open.setCopyEdits(isOn ? CopyEdits::ToOverrides : CopyEdits::ToPrefab); });
        QObject::connect(&open, &OpenDocument::changed, alone,
                         [&open, alone] { alone->setChecked(open.copyEdits() == CopyEdits::ToOverrides); });
        addForCopy(
            {QObject::tr("Reset the copy's overrides"), "reset"},
            [](Document document, const Path& copy) {
                document.scenes.edit(copy.key(1)).copies.edit(copy.name()).set = {};
                return AddedThings{std::move(document), {copy}};
            },
            QObject::tr("First select one copy that has overrides."));
        addForCopy(
            {QObject::tr("Add a mirror image to the east"), "mirror"},
            [](Document document, const Path& copy) { return withMirrorImage(std::move(document), copy, 0); }, noCopy);
        addForCopy(
            {QObject::tr("Add a mirror image to the south"), "mirror"},
            [](Document document, const Path& copy) { return withMirrorImage(std::move(document), copy, 2); }, noCopy);
        addForCopy({QObject::tr("Detach the copy"), {}, {}, QObject::tr("Its things become the scene's own.")},
                   withCopyDetached, noCopy);
    });
}

} // namespace sightline
