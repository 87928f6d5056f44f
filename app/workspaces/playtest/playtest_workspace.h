#pragma once

#include "app/workspaces/playtest/match_runner.h"
#include "app/workspaces/playtest/score_pages.h"
#include "app/workspaces/scene/scene_view_workspace.h"
#include "core/analysis/levels/heat_map.h"
#include "core/analysis/playtest/timings.h"

class QLabel;

namespace sightline {

class HeatControl;
class LevelPanel;
class LineupControl;
class NumberBox;

/// What a level will play like: its timings, its match played by bots or by a game's players, and the findings.
class PlaytestWorkspace final : public SceneViewWorkspace {
    Q_OBJECT

public:
    PlaytestWorkspace(OpenDocument& document, ScenePlayback& player);
    ~PlaytestWorkspace() override;

    /// Takes a game's traces, to be shown in place of the bots' matches.
    void openTraces(const QStringList& files);

    [[nodiscard]] bool shows(const Path& thing) const override { return isIn(thing, ThingKind::Scene); }
    [[nodiscard]] Selection subjects() const override { return {player().scenePath()}; }
    [[nodiscard]] QString manualPage() const override { return "playtests.md"; }
    [[nodiscard]] std::vector<OutlineRow> outline() const override { return {}; }
    [[nodiscard]] QWidget* sidePanel() const override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;
    [[nodiscard]] std::vector<Check> results() const override;

signals:
    /// The player is at a death, which should be seen through the killer's eyes, beside its machine.
    void killerWanted();
    void traceWanted(const QString& file, double time);

private:
    /// The deaths near a place, or the kills that were made from there.
    struct Spot {
        Vec3 place{0};
    };
    /// What Why is about, unless the player has a question. A text is the name of a side or a player.
    using Focus = std::variant<std::monostate, Finding, SpawnPair, Spot, std::string>;

    void refresh() override;
    void draw() override;
    void reset() override;
    void rest() override;

    void addCommands();
    void addMatchCommands();
    void connectPanels();
    void inspect(const SceneFrame& frame, const ScenePointer& down);
    void setFocus(Focus focus);
    void showFinding(const Finding& finding);
    /// With a victim, it is that one's death.
    void showMoment(std::int64_t seed, double time, const std::string& watched, const std::string& victim = {});
    void showStatus();
    void chooseFirstMap();

    [[nodiscard]] bool showsTraces() const;
    /// Returns the bots' or the traces'. It may be null.
    [[nodiscard]] const std::shared_ptr<const Playtest>& shown() const {
        return showsTraces() ? m_traced.now() : m_runner.now();
    }
    [[nodiscard]] std::vector<Tally::Death> deathsInFocus() const;
    /// Returns the pair's that is in focus, or else the earliest of those that are not exposed. It may be null.
    [[nodiscard]] const Contact* contactInView() const;
    [[nodiscard]] DrawList annotations() const;

    Document m_design; ///< The open one, without what changes no run.
    std::shared_ptr<const World> m_world;
    LiveResult<Timings::Setup, Timings> m_timings;
    MatchRunner m_runner;
    std::vector<std::filesystem::path> m_traces;
    LiveResult<Playtest::Setup, Playtest> m_traced;
    Focus m_focus;
    bool m_isResting = true;
    std::optional<HeatKind> m_offeredMap; ///< The last that it chose itself.
    ScorePages m_scores;
    LevelPanel* m_panel;
    std::unique_ptr<HeatControl> m_heat;
    std::unique_ptr<LineupControl> m_lineups;
    NumberBox* m_seeds;
    QLabel* m_status;
    QAction* m_addMatch = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_showTraces = nullptr;
    QAction* m_addScene = nullptr;
    QList<QAction*> m_matchTools;       ///< They show only while there is a match.
    std::array<QAction*, 4> m_layers{}; ///< Each shows one kind of annotation.
};

} // namespace sightline
