#pragma once

#include "app/commands/command_list.h"
#include "core/base/math.h"
#include "core/base/value.h"
#include "core/model/path.h"

namespace sightline {

class SubSelection;
class OpenDocument;
class Workbench;

/// The Edit menu: undo, the clipboard, and what can be done to any selected thing.
class EditCommands : public CommandList {
    Q_OBJECT
public:
    EditCommands(OpenDocument& document, Workbench& workbench);

    /// Those that suit a thing's context menu.
    [[nodiscard]] const QList<QAction*>& thingCommands() const { return m_thingCommands; }

private:
    /// Null unless it has something selected.
    [[nodiscard]] SubSelection* marked() const;
    [[nodiscard]] Value selected() const;
    void copy();
    void copyForCut();
    void paste(const QString& label, const Value& things);
    /// Says so, if the selection is inside a copy that is being edited alone. Such a copy cannot gain or lose a thing.
    bool refusesInCopy();
    void duplicate();
    void pasteClipboard();
    void remove(const QString& label);
    void escape();
    void showAvailability();

    OpenDocument& m_open;
    Workbench& m_workbench;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_rename = nullptr;
    QList<QAction*> m_thingCommands;
    std::vector<Path> m_duplicates; ///< The latest.
    Vec3 m_duplicatedFrom{0};       ///< Where their originals were.
};

} // namespace sightline
