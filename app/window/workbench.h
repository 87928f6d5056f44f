#pragma once

#include "app/run/scene_playback.h"
#include "app/window/keyboard.h"
#include "app/window/transport.h"

#include <QMainWindow>

class QStackedWidget;

namespace sightline {

class AiWorkspace;
class BottomPanel;
class CheckList;
class DesignExports;
class Outline;
class PinButton;
class ProblemList;
class TraceWorkspace;
class WhyPanel;
struct RunToShow;
struct CheckResult;

/// The workspaces, and the docked panels that they share.
class Workbench : public QMainWindow {
    Q_OBJECT
public:
    explicit Workbench(OpenDocument& document);
    ~Workbench() override;

    [[nodiscard]] const std::vector<std::unique_ptr<Workspace>>& workspaces() const { return m_workspaces; }
    [[nodiscard]] Workspace& active() const { return *m_workspaces[m_active]; }
    [[nodiscard]] std::size_t activeIndex() const { return m_active; }
    void activate(std::size_t index);
    /// Goes to a workspace that shows the thing, unless the active one does.
    void activateFor(const Path& thing);
    /// Goes to the workspace that has most to show of the open document.
    void activateLikeliest();
    /// Selects a thing, in a workspace that shows it.
    void goTo(const Path& thing);
    void beginRename();
    void showWhy();
    void showProblems();
    void showChecks();
    void showFirstFailure();
    /// Offers the results in view, to be kept as checks.
    void offerToPin();
    void openTrace(const QString& path, double time = infinity);
    /// Brings up one of the active workspace's.
    void showPage(QWidget* page);
    /// Lays a panel over a corner of whichever view is shown.
    void floatOverView(QWidget* panel);
    /// Returns the height of the bottom panel while that is folded down to its buttons, and otherwise 0.
    [[nodiscard]] int foldedHeight() const;
    /// Lays one over all of it.
    void coverView(QWidget* panel);

    [[nodiscard]] std::span<const Problem> problems() const;
    [[nodiscard]] std::span<const CheckResult> checkResults() const;
    [[nodiscard]] DesignExports& exports() const { return *m_exports; }
    [[nodiscard]] Transport& transport() { return m_transport; }
    [[nodiscard]] Outline& outline() const { return *m_outline; }
    /// Each shows or hides a panel.
    [[nodiscard]] QList<QAction*> panelToggles() const;
    void resetPanels();

signals:
    void activeChanged();
    void problemsChanged();
    void checkResultsChanged();
    void importWanted();
    void traceWanted();
    void hintChanged(const QString& hint);

private:
    /// Returns the number of workspaces if none shows it.
    [[nodiscard]] std::size_t firstShowing(const Path& thing) const;
    void addAnswers();
    void addPlaytest(AiWorkspace& debugger);
    void activate(const Workspace& workspace);
    /// Shows the active workspace's side panel, or else the outline.
    void showSidePanel();
    /// `compared` may be null.
    void showRun(const RunToShow& run, const ScenePlayback::Comparison* compared);
    void showField(const Path& field);
    void addWorkspace(std::unique_ptr<Workspace> workspace);
    QDockWidget* addDock(const char* name, const QString& title, QWidget* panel);
    void showPages();
    void showOutline();
    void showFields();
    void showContents();

    OpenDocument& m_open;
    ScenePlayback m_player;
    std::vector<std::unique_ptr<Workspace>> m_workspaces;
    TraceWorkspace* m_trace = nullptr;
    Workspace* m_playtest = nullptr;
    QSize m_usualPanels; ///< The outline's width and the bottom panel's height, while a side panel has more.
    std::unique_ptr<DesignExports> m_exports;
    std::size_t m_active = 0;
    Transport m_transport;
    ButtonKeys m_buttonKeys;

    QStackedWidget* m_toolBars;
    QStackedWidget* m_views;
    Outline* m_outline;
    Inspector* m_inspector;
    WhyPanel* m_why;
    ProblemList* m_problems;
    CheckList* m_checks;
    PinButton* m_pin;
    BottomPanel* m_bottom;
    QDockWidget* m_outlineDock;
    QDockWidget* m_inspectorDock;
    QDockWidget* m_whyDock;
    QDockWidget* m_bottomDock;
};

} // namespace sightline
