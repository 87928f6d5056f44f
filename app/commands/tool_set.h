#pragma once

#include "app/commands/command_list.h"

#include <QActionGroup>

#include <memory>

namespace sightline {

/// Mouse tools of which one is in hand. The first added is the usual one.
template <class Tool>
class ToolSet {
public:
    ToolSet(CommandList& commands, std::function<void()> changed)
        : m_commands(commands), m_changed(std::move(changed)) {}

    /// The command's help says what the mouse will do with it.
    QAction* add(const CommandSpec& command, std::unique_ptr<Tool> tool) {
        QAction* action = m_commands.addAlternative(m_group, command, [this, index = m_tools.size()] {
            m_inHand = index;
            m_changed();
        });
        m_tools.push_back({std::move(tool), command.help});
        return action;
    }

    [[nodiscard]] const Tool* inHand() const { return m_tools[m_inHand].tool.get(); }
    [[nodiscard]] const QString& hint() const { return m_tools[m_inHand].hint; }

    [[nodiscard]] bool hasUsual() const { return m_inHand == 0; }

    /// False if it was in hand already.
    bool selectDefault() {
        if (hasUsual())
            return false;
        m_group.actions().front()->trigger();
        return true;
    }

private:
    struct Entry {
        std::unique_ptr<Tool> tool;
        QString hint;
    };

    CommandList& m_commands;
    std::function<void()> m_changed;
    std::vector<Entry> m_tools;
    std::size_t m_inHand = 0;
    QActionGroup m_group{nullptr};
};

} // namespace sightline
