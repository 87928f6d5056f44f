#include "app/commands/command_list.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace sightline {

QAction* CommandList::add(const CommandSpec& command, std::function<void()> run) {
    auto* action = new QAction{plainCaption(command.name), this};

    action->setIcon(themedIcon(command.icon));
    action->setShortcuts(command.keys);
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(plainTip(command.name + (key.isEmpty() ? "" : "  (" + key + ")") +
                                (command.help.isEmpty() ? "" : "\n" + command.help)));
    connect(action, &QAction::triggered, this, [run = std::move(run)] {
        finishTyping();
        run();
    });
    m_actions.push_back(action);
    return action;
}

QAction* CommandList::addToggle(const CommandSpec& command, bool isOn, std::function<void(bool)> run) {
    QAction* action = add(command, [] {});
    action->setCheckable(true);
    action->setChecked(isOn);
    connect(action, &QAction::toggled, this, std::move(run));
    return action;
}

QAction* CommandList::addAlternative(QActionGroup& group, const CommandSpec& command, std::function<void()> run) {
    QAction* action = group.addAction(add(command, std::move(run)));
    action->setCheckable(true);
    action->setChecked(group.actions().size() == 1);
    return action;
}

void CommandList::addSeparator() {
    m_actions.emplace_back(new QAction{this})->setSeparator(true);
}

QAction* CommandList::addMenu(const CommandSpec& command, const std::function<void()>& fill) {
    auto* menu = new QMenu;
    connect(this, &QObject::destroyed, menu, [menu] { delete menu; });
    const QList<QAction*> outside = std::exchange(m_actions, {});
    fill();
    menu->addActions(std::exchange(m_actions, outside));
    QAction* opener = add(command, [] {});
    opener->setMenu(menu);
    return opener;
}

QAction* CommandList::addChoices(const CommandSpec& command, const QStringList& others,
                                 const std::function<void(std::size_t)>& choose) {
    auto* choices = new QActionGroup{this};
    QAction* opener = addMenu(command, [&] {
        for (std::size_t index = 0; const QString& name : QStringList{command.name} + others)
            addAlternative(*choices, {name}, [choose, chosen = index++] { choose(chosen); });
    });
    connect(choices, &QActionGroup::triggered, opener,
            [opener](const QAction* choice) { opener->setText(choice->text()); });
    return opener;
}

QList<QAction*> asIcons(QList<QAction*> commands) {
    for (QAction* command : commands)
        command->setPriority(QAction::LowPriority);
    return commands;
}

void addTools(QToolBar& bar, const QList<QAction*>& commands) {
    for (QAction* command : commands) {
        bar.addAction(command);
        if (auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(command)); command->menu()) {
            button->setPopupMode(QToolButton::InstantPopup);
            setRole(button, "menu");
        }
    }
}

void addGroup(QToolBar& bar, const QList<QAction*>& commands) {
    if (!bar.actions().empty())
        bar.addSeparator();
    addTools(bar, commands);
}

} // namespace sightline
