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
    [[nodiscard]] const std::vector<Page>& pages() const { return m_pages; }

    /// Asks for the results that it needs beside the setup's.
    virtual void refresh() {}
    virtual void draw() = 0;
    /// Another weapon has come onto the setup.
    virtual void reset() {}
    [[nodiscard]] virtual PanelContents contents() const = 0;
    /// Stops long work, because it is no longer in view.
    virtual void rest() {}
    /// Returns the results that it shows beside the setup's own, for pinning.
    [[nodiscard]] virtual std::vector<Check> results() const { return {}; }
    /// Returns whether it has brought into view what a check measures.
    virtual bool showResult(const Check& /*check*/) { return false; }
    [[nodiscard]] virtual QString manualPage() const { return "weapons.md"; }
    /// Such a mode needs a character, and no weapon.
    [[nodiscard]] virtual bool isAboutTarget() const { return false; }

signals:
    void importWanted();
    void thingWanted(const sightline::Path& thing);
    void thinkerWanted(const sightline::Path& actor);

protected:
    explicit WeaponMode(WeaponSetup& setup) : m_setup(setup) {}

    void setView(QWidget* view) { m_view = view; }
    void addPage(const QString& title, QWidget* page) { m_pages.push_back({title, page}); }
    void addTool(QAction* command) { m_tools << command; }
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
    QWidget* m_view = nullptr;
    QList<QAction*> m_tools;
    std::vector<Page> m_pages;
};

// Each adds its commands to `commands`.
std::unique_ptr<WeaponMode> makeTuneMode(WeaponSetup& setup, CommandList& commands);
std::unique_ptr<WeaponMode> makeArsenalMode(WeaponSetup& setup, CommandList& commands);
std::unique_ptr<WeaponMode> makeDuelMode(WeaponSetup& setup, CommandList& commands);
std::unique_ptr<WeaponMode> makeTrajectoryMode(WeaponSetup& setup, CommandList& commands);
std::unique_ptr<WeaponMode> makeHitboxMode(WeaponSetup& setup, CommandList& commands);
std::unique_ptr<WeaponMode> makeRangeMode(WeaponSetup& setup, CommandList& commands);

} // namespace sightline
