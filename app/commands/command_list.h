#pragma once

#include <QAction>

#include <functional>

namespace sightline {

/// Declared once, and read by menus, toolbars, shortcuts and the finder.
struct Command {
    QString name;
    QString icon;
    QList<QKeySequence> keys;
    QString help;
};

/// Related commands, in the order of their menu.
class CommandList : public QObject {
    Q_OBJECT
public:
    QAction* add(const Command& command, std::function<void()> run);
    QAction* addToggle(const Command& command, bool isOn, std::function<void(bool)> run);
    void addSeparator();

    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }

private:
    QList<QAction*> m_actions;
};

} // namespace sightline
