#include "app/commands/command_list.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

namespace sightline {

QAction* CommandList::add(const Command& command, std::function<void()> run) {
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

QAction* CommandList::addToggle(const Command& command, bool isOn, std::function<void(bool)> run) {
    QAction* action = add(command, [] {});
    action->setCheckable(true);
    action->setChecked(isOn);
    connect(action, &QAction::toggled, this, std::move(run));
    return action;
}

void CommandList::addSeparator() {
    m_actions.emplace_back(new QAction{this})->setSeparator(true);
}

} // namespace sightline
