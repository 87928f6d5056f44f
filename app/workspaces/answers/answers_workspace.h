#pragma once

#include "app/workspaces/answers/changes_pane.h"
#include "app/workspaces/current_thing.h"
#include "app/workspaces/workspace.h"
#include "core/model/things/thing_kind.h"

class QStackedWidget;

namespace sightline {

class SweepPane;
class TunePane;

/// The questions that take many runs: a check swept or solved, several tuned, and what has changed since another
/// version.
class AnswersWorkspace final : public Workspace {
    Q_OBJECT

public:
    AnswersWorkspace(OpenDocument& document, const CheckList& checks);

    /// Commands that belong to no one workspace, and are at home on this one's toolbar.
    void addToToolBar(const QList<QAction*>& commands) { addGroup(*toolBar(), commands); }

    /// Comes into view with a check solved, and its bound ready to be typed over.
    void solve(const Path& check);

    [[nodiscard]] bool shows(const Path& thing) const override { return isIn(thing, ThingKind::Check); }
    [[nodiscard]] Selection subjects() const override { return {{"checks", m_check.name()}}; }
    [[nodiscard]] QString manualPage() const override { return "answers.md"; }
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;

signals:
    /// `compared` may be null.
    void runWanted(const sightline::RunToShow& run, const sightline::ScenePlayback::Comparison* compared);
    void fieldWanted(const sightline::Path& field);

private:
    enum class Mode : std::uint8_t { Sweep, Solve, Tune, Changes };

    void refresh() override;
    void draw() override;
    void reset() override;
    void rest() override;

    const CheckList& m_checks;
    CurrentThing m_check;
    Mode m_mode = Mode::Sweep;
    QStackedWidget* m_panes;
    SweepPane* m_sweepPane;
    TunePane* m_tunePane;
    ChangesPane* m_changes;
    QAction* m_solveMode = nullptr;
    QAction* m_addCheck = nullptr;
};

} // namespace sightline
