#include "app/window/edit_commands.h"

#include "app/window/workbench.h"
#include "app/workspaces/workspace.h"
#include "core/edit/arranging.h"
#include "core/edit/groups.h"
#include "core/io/json.h"
#include "core/model/prefabs/copies.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sightline {

EditCommands::EditCommands(OpenDocument& document, Workbench& workbench)
    : m_open(document), m_workbench(workbench),
      m_undo(add({tr("Undo"), "undo", QKeySequence::keyBindings(QKeySequence::Undo)}, [this] { m_open.undo(); })),
      m_redo(add({tr("Redo"), "redo", QKeySequence::keyBindings(QKeySequence::Redo)}, [this] { m_open.redo(); })) {
    if (const QKeySequence common{Qt::CTRL | Qt::Key_Y}; !m_redo->shortcuts().contains(common))
        m_redo->setShortcuts(m_redo->shortcuts() << common);
    addSeparator();
    m_thingCommands << add({tr("Cut"), {}, {QKeySequence::Cut}}, [this] {
        copyForCut();
        remove(tr("Cut"));
    });
    m_thingCommands << add({tr("Copy"), {}, {QKeySequence::Copy}}, [this] { copy(); });
    add({tr("Paste"), {}, {QKeySequence::Paste}}, [this] { pasteClipboard(); });
    m_thingCommands << add({tr("Duplicate"), "duplicate", {Qt::CTRL | Qt::Key_D}}, [this] { duplicate(); });
    m_thingCommands << (m_rename = add({tr("Rename"), {}, {Qt::Key_F2}}, [this] { m_workbench.beginRename(); }));
    m_thingCommands << add({tr("Delete"), "delete", {Qt::Key_Delete}}, [this] { remove(tr("Delete")); });
    addSeparator();
    add({tr("Pin as a check…"), "pin", {Qt::CTRL | Qt::Key_P}}, [this] { m_workbench.offerToPin(); });
    add({tr("Cancel or deselect"), {}, {Qt::Key_Escape}}, [this] { escape(); });

    connect(&document, &OpenDocument::changed, this, &EditCommands::showAvailability);
    connect(&workbench, &Workbench::hintChanged, this, &EditCommands::showAvailability); // As a marking changes.
    connect(&document.history(), &QUndoStack::indexChanged, this, &EditCommands::showAvailability);
}

SubSelection* EditCommands::marked() const {
    SubSelection* subSelection = m_workbench.active().subSelection();
    return subSelection && !subSelection->isEmpty() ? subSelection : nullptr;
}

Value EditCommands::selected() const {
    return marked() ? marked()->copy() : copied(m_open.document(), m_open.selection(), m_open.folder());
}

void EditCommands::copy() {
    QGuiApplication::clipboard()->setText(qt(toJson(selected())));
}

/// An actor's actions go when it does, so they must come back with it.
void EditCommands::copyForCut() {
    if (marked())
        return copy();
    Selection things = m_open.selection();
    for (Path& action : actionsNeeding(m_open.document(), m_open.selection()))
        if (std::ranges::count(m_open.selection(), action) == 0)
            things.push_back(std::move(action));
    QGuiApplication::clipboard()->setText(qt(toJson(copied(m_open.document(), things, m_open.folder()))));
}

void EditCommands::paste(const QString& label, const Value& things) {
    if (SubSelection* subSelection = m_workbench.active().subSelection();
        subSelection && subSelection->paste(label, things))
        return;
    auto added = pasted(m_open.document(), things, m_workbench.active().subjects(), m_open.folder());
    if (!added) {
        m_open.refuse(tr("Nothing was added: %1").arg(sentenceOf(added.error().cause)));
        return;
    }
    if (!added->things.empty())
        m_workbench.activateFor(added->things.front());
    m_open.apply(label, {added->document, added->things});
}

bool EditCommands::refusesInCopy() {
    const auto isInCopy = [this](const Path& thing) { return copyHolding(m_open.document(), thing).has_value(); };
    const bool refuses =
        m_open.copyEdits() == CopyEdits::ToOverrides && std::ranges::any_of(m_open.selection(), isInCopy);
    if (refuses)
        m_open.refuse(tr("One copy cannot gain or lose a thing. Detach it, or press Shift+I to change every copy."));
    return refuses;
}

/// In a scene, the duplicate of a duplicate that has been moved goes as far again.
void EditCommands::duplicate() {
    const Document& document = m_open.document();
    const Selection& selection = m_open.selection();
    const auto isPlaced = [&](const Path& thing) {
        return thing.size() == 4 && thing.key(0) == "scenes" && thing.key(1) == selection.front().key(1) &&
               !thing.position();
    };
    if (marked() || selection.empty() || !std::ranges::all_of(selection, isPlaced))
        return paste(tr("Duplicate"), selected());
    if (refusesInCopy())
        return;
    const std::string scene = selection.front().key(1);
    const Selection things = withCarried(document, scene, selection);
    const Bounds bounds = boundsOfThings(document, scene, things);
    const Vec3 place = bounds.isEmpty() ? Vec3{0} : bounds.center();
    const auto added =
        withThingsDuplicated(document, scene, things, selection == m_duplicates ? place - m_duplicatedFrom : Vec3{0});
    if (!added)
        return m_open.refuse(tr("Nothing was added: %1").arg(sentenceOf(added.error().cause)));
    std::tie(m_duplicates, m_duplicatedFrom) = std::tie(added->things, place);
    m_open.apply(tr("Duplicate"), {added->document, added->things});
}

void EditCommands::pasteClipboard() {
    const auto things = parseJson(QGuiApplication::clipboard()->text().toStdString());
    paste(tr("Paste"), things ? *things : Value{});
}

void EditCommands::remove(const QString& label) {
    if (marked())
        return marked()->erase(label);
    if (refusesInCopy())
        return;
    Document rest = withoutThings(m_open.document(), m_open.selection());
    if (rest == m_open.document())
        m_open.refuse(tr("Every grid has a floor and a wall, so they cannot be removed."));
    else
        m_open.apply(label, {std::move(rest), Selection{}});
}

void EditCommands::escape() {
    if (m_open.isDragging())
        m_open.cancelDrag();
    else if (isTyping())
        m_workbench.active().view()->setFocus();
    else if (!m_workbench.active().putToolDown())
        m_open.select({});
}

void EditCommands::showAvailability() {
    const QUndoStack& history = m_open.history();
    const auto caption = [](const QString& verb, const QString& step) {
        return plainCaption(step.isEmpty() ? verb : verb + ": " + step);
    };
    m_undo->setEnabled(history.canUndo() || m_open.isDragging());
    m_undo->setText(caption(tr("Undo"), history.undoText()));
    m_redo->setEnabled(history.canRedo());
    m_redo->setText(caption(tr("Redo"), history.redoText()));
    for (QAction* command : std::as_const(m_thingCommands))
        command->setEnabled(!m_open.selection().empty() || (marked() && command != m_rename));
}

} // namespace sightline
