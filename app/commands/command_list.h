#pragma once

#include <QAction>

#include <functional>

class QActionGroup;
class QToolBar;

namespace sightline {

/// Declared once, and read by menus, toolbars, shortcuts and the command palette.
struct CommandSpec {
    QString name;
    QString icon;
    QList<QKeySequence> keys;
    QString help;
};

/// Related commands, in the order of their menu.
class CommandList : public QObject {
    Q_OBJECT
public:
    QAction* add(const CommandSpec& command, std::function<void()> run);
    QAction* addToggle(const CommandSpec& command, bool isOn, std::function<void(bool)> run);
    /// One of a group, of which one is ticked at a time: to begin with, the first.
    QAction* addAlternative(QActionGroup& group, const CommandSpec& command, std::function<void()> run);
    void addSeparator();
    /// Puts the commands that `fill` adds in a menu of their own, and gives the command that opens it.
    QAction* addMenu(const CommandSpec& command, const std::function<void()>& fill);

    /// A menu of which one entry is ticked, and which bears that one's name. `command` gives the first entry's.
    QAction* addChoices(const CommandSpec& command, const QStringList& others,
                        const std::function<void(std::size_t)>& choose);

    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }

private:
    QList<QAction*> m_actions;
};

/// A toolbar shows these without their names.
QList<QAction*> asIcons(QList<QAction*> commands);
/// One that has a menu opens it at a click.
void addTools(QToolBar& bar, const QList<QAction*>& commands);
/// The same, after a line if they are not the first.
void addGroup(QToolBar& bar, const QList<QAction*>& commands);

} // namespace sightline
