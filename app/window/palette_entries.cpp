#include "app/window/palette_entries.h"

#include "app/window/workbench.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"
#include "widgets/inspector/inspector_rows.h"

#include <QMenu>
#include <QMenuBar>

namespace sightline {
namespace {

CommandPalette::Entry entryFor(QAction* command, const QString& place) {
    const QString key = command->shortcut().toString(QKeySequence::NativeText);
    return {command->text().replace("&&", "&"), key.isEmpty() ? place : place + "  ·  " + key,
            [command] { command->trigger(); }};
}

void addCommands(std::vector<CommandPalette::Entry>& entries, const QList<QAction*>& actions, const QString& place,
                 bool isInView) {
    for (QAction* action : actions) {
        if (!action->isVisible())
            continue;
        if (const QMenu* menu = QMenu::menuInAction(action))
            addCommands(entries, menu->actions(), isInView ? action->iconText() : place, isInView);
        else if ((action->isEnabled() || !isInView) && !action->isSeparator())
            entries.push_back(entryFor(action, place));
    }
}

/// Such as an actor's character and weapons.
Selection thingsNamedBy(const Document& document, const Path& thing) {
    Selection named;
    for (const InspectorRow& each : inspectorRows(document, {thing}, true).rows)
        for (const Reference& reference : referencesOf(document, each.property))
            named.push_back(reference.target);
    return named;
}

/// The first that is selected, then those that the workspace is about, and then those that the first names.
Selection thingsInView(const OpenDocument& open, const Workspace& workspace) {
    Selection things = workspace.subjects();
    if (!open.selection().empty()) {
        const Path selected = thingOwning(open.selection().front());
        std::erase(things, selected);
        things.insert(things.begin(), selected);
        for (const Path& named : thingsNamedBy(open.document(), selected))
            if (std::ranges::count(things, named) == 0)
                things.push_back(named);
    }
    std::erase_if(things, [&](const Path& thing) { return !hasThing(open.document(), thing); });
    return things;
}

void addFieldsOf(std::vector<CommandPalette::Entry>& entries, OpenDocument& open, const Path& thing) {
    const InspectorRows all = inspectorRows(open.document(), {thing}, true);
    for (const InspectorRow& each : all.rows)
        if (const Path& field = each.property.path; !each.isEntry)
            entries.push_back(
                {each.label, qt(placeOf(open.document(), field.parent())), [&open, field] { open.reveal(field); }});
}

} // namespace

std::vector<CommandPalette::Entry> menuEntries(const QMenuBar& menus) {
    std::vector<CommandPalette::Entry> entries;
    addCommands(entries, menus.actions(), {}, true);
    return entries;
}

std::vector<CommandPalette::Entry> paletteEntries(const QMenuBar& menus, Workbench& workbench, OpenDocument& open) {
    const Document& document = open.document();
    std::vector<CommandPalette::Entry> entries;
    for (const Path& thing : namedThings(document)) {
        const QString noun = qt(nounFor(thing));
        entries.push_back({qt(labelOf(document, thing)),
                           thing.size() > 2 ? QObject::tr("%1 in %2").arg(noun, qt(thing.key(1))) : noun,
                           [&workbench, thing] { workbench.goTo(thing); }});
    }
    addCommands(entries, menus.actions(), {}, true);
    for (std::size_t index = 0; index < workbench.workspaces().size(); ++index) {
        const Workspace& workspace = *workbench.workspaces()[index];
        const std::size_t first = entries.size();
        if (index != workbench.activeIndex())
            addCommands(entries, workspace.commands().actions(), workspace.title(), false);
        for (CommandPalette::Entry& entry : std::span{entries}.subspan(first)) {
            entry.run = [&workbench, index, run = entry.run] {
                workbench.activate(index);
                run();
            };
        }
    }
    for (const Page& page : workbench.active().pages())
        entries.push_back({page.title, QObject::tr("page"), [&workbench, page] { workbench.showPage(page.widget); }});
    for (const Path& thing : thingsInView(open, workbench.active()))
        addFieldsOf(entries, open, thing);
    return entries;
}

} // namespace sightline
