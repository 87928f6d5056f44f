#pragma once

#include "app/run/live_result.h"
#include "app/workspaces/workspace.h"
#include "core/analysis/machines/machine_analysis.h"

#include <set>

namespace sightline {

class ResultTable;
class ScenePlayback;
class WatchPlot;

/// Breakpoints, watches and coverage, for one machine in the player's run.
class MachineDebugger : public QObject {
    Q_OBJECT

public:
    MachineDebugger(OpenDocument& document, ScenePlayback& player);

    /// Gives those that belong on a toolbar.
    QList<QAction*> addCommands(CommandList& commands);
    /// Call it whenever the document, the run or either name may have changed.
    void follow(const std::string& machine, const std::string& thinker);

    void addOutlineRows(OutlineRows& rows) const;
    /// Makes F9 and Why about a variable, until the selection changes.
    void chooseVariable(const std::string& variable);
    void plotVariable(const std::string& variable);
    [[nodiscard]] const std::string& chosenVariable() const { return m_variable; }
    [[nodiscard]] bool breaksOn(const std::string& variable) const;

    [[nodiscard]] std::vector<Page> pages() const;
    [[nodiscard]] QAction* breakpointCommand() const { return m_toggle; }
    /// The states and transitions that the run never used.
    [[nodiscard]] std::set<Path> unused() const;

signals:
    /// An analysis has arrived, or another variable has been chosen.
    void changed();
    void pageWanted(QWidget* page);

private:
    void toggleBreakpoint();
    void addWatch(Watch watch);
    /// Changes the watch that is just a variable, and adds one if there is none.
    void editWatchOf(const std::string& variable, const QString& label, const std::function<void(Watch&)>& change);
    /// Each goes on, or with -1 back.
    void runToBreak(int direction);
    void stepByTransition(int direction);
    /// Makes `actor` the thinker in view, at a time, and asks why of a thing.
    void goTo(const Path& thing, const std::string& actor, double time);
    void takeAnalysis();
    [[nodiscard]] const Machine& machine() const { return m_open.document().machines.findOrDefault(m_machine); }

    OpenDocument& m_open;
    ScenePlayback& m_player;
    std::string m_machine;
    std::string m_thinker;
    std::string m_variable;
    bool m_breaksForAll = true;
    LiveResult<MachineAnalysis::Setup, MachineAnalysis> m_analysis;
    std::vector<MachineAnalysis::Break> m_breaks;
    std::optional<std::size_t> m_lastBreak; ///< Among those, since several may share a tick.
    QWidget* m_watchPage;
    WatchPlot* m_watches;
    Notice* m_noWatches;
    ResultTable* m_coverage;
    QAction* m_toggle = nullptr;
    QAction* m_addWatch = nullptr;
    QAction* m_addCondition = nullptr;
};

} // namespace sightline
