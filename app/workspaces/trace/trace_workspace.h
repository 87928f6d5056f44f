#pragma once

#include "app/workspaces/scene/scene_pane.h"
#include "app/workspaces/scene/section_control.h"
#include "app/workspaces/trace/trace_follower.h"
#include "app/workspaces/workspace.h"

class QToolButton;

namespace sightline {

class ResultTable;

/// A game's trace, played over the design's level. Any of its shots and explosions can be run again here.
class TraceWorkspace final : public Workspace {
    Q_OBJECT

public:
    explicit TraceWorkspace(OpenDocument& document);

    /// With no time it goes to the end, and stays there as the file grows.
    void openTrace(const QString& path, double time = infinity);
    [[nodiscard]] bool hasTrace() const { return m_follower.isOpen(); }

    [[nodiscard]] bool shows(const Path& thing) const override;
    [[nodiscard]] Selection subjects() const override { return {m_player.scenePath()}; }
    [[nodiscard]] QString manualPage() const override { return "game.md#replay-a-games-trace"; }
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;
    [[nodiscard]] Playhead* playhead() override { return &m_player.playhead(); }
    bool putToolDown() override;

signals:
    void traceWanted();

private:
    void refresh() override;
    void draw() override;
    void reset() override;

    void addCommands();
    void takeTrace(bool isFirst);
    void showSummary();
    void runAgain(bool isOn);
    /// Stages the attack for the run that there is now, so that an edit of the design shows in it.
    void followAttack();
    /// Null while none is run again.
    [[nodiscard]] const Event* attack() const;

    TraceFollower m_follower;
    ScenePlayback m_player;
    ScenePane m_pane;
    std::optional<SectionControl> m_section;
    std::optional<double> m_wantedTime; ///< It is where to go once the trace has been read.
    std::optional<EventKey> m_attack;
    std::pair<std::shared_ptr<const SceneRun>, const Event*> m_resimulated; ///< What the other side was made from.
    std::optional<Error> m_refusal;                                         ///< Why it could not be.
    ResultTable* m_warnings;
    QToolButton* m_summary;
    QAction* m_openTrace = nullptr;
    QAction* m_again = nullptr;
};

} // namespace sightline
