#pragma once

#include "app/workspaces/weapon/weapon_setup.h"
#include "app/workspaces/workspace.h"

namespace sightline {

class NumberBox;

/// One way to look at the setup's weapon: a view, with its own tools and pages.
class WeaponMode : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] QWidget* view() const { return m_view; }
    /// For the toolbar.
    [[nodiscard]] const QList<QAction*>& tools() const { return m_tools; }
    /// Its tools and commands are there only while it is in use.
    virtual void setInUse(bool isInUse);

    /// Asks for the results that it needs beside the setup's.
    virtual void refresh() {}
    virtual void draw() = 0;
    /// Another weapon has come onto the setup.
    virtual void reset() {}
    [[nodiscard]] virtual PanelContents contents() const = 0;
    [[nodiscard]] virtual std::vector<Page> pages() const = 0;
    /// Such a mode needs a character, and no weapon.
    [[nodiscard]] virtual bool isAboutTarget() const { return false; }

protected:
    /// Its commands go into `commands`.
    WeaponMode(WeaponSetup& setup, CommandList& commands) : m_setup(setup), m_commands(commands) {}

    void setView(QWidget* view) { m_view = view; }
    /// Takes the commands that `add` puts in the list as this mode's own.
    void addCommands(const std::function<void(CommandList&)>& add);
    void addTool(QAction* command);
    void addTool(QWidget* control);
    void addLine();
    /// A box on the toolbar, after its label.
    NumberBox* addNumber(const QString& label, const QString& unit, std::function<void(double)> entered);
    void addRangeSlider();
    /// Has the workspace call `draw` and `contents` again.
    void redraw() const { emit m_setup.resultsChanged(); }
    /// The same, after `refresh`.
    void update() const { emit m_setup.setupChanged(); }
    [[nodiscard]] WeaponSetup& setup() const { return m_setup; }

private:
    WeaponSetup& m_setup;
    CommandList& m_commands;
    QWidget* m_view = nullptr;
    QList<QAction*> m_tools;
    QList<QAction*> m_ownCommands;
};

} // namespace sightline
