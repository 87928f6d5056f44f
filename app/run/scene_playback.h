#pragma once

#include "app/run/live_result.h"
#include "app/run/route_tracker.h"
#include "app/run/why_query.h"
#include "app/workspaces/current_thing.h"
#include "app/workspaces/workspace.h"
#include "core/analysis/diff/compared_scene.h"
#include "core/analysis/levels/level_analysis.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/analysis/replay/walker_search.h"
#include "widgets/scene/scene_frame.h"
#include "widgets/timeline/playhead.h"

namespace sightline {

class EventList;
class Timeline;

/// The current scene's run, its playhead, and what is being asked about it. Scene and AI share one.
class ScenePlayback : public QObject {
    Q_OBJECT
public:
    using Question = WhyQuery::Question;
    /// Its own run, or the one beside it: with the other blast rule, or of an attack of a trace that is run again.
    enum class Side : std::uint8_t { Own, Other };

    /// Another document, whose run of the same scene is laid over the open one's.
    struct Comparison {
        Document document;
        QString name; ///< Such as "the saved version".
    };

    explicit ScenePlayback(OpenDocument& document);

    /// Follows the selection to its scene, and runs that if it has changed.
    void refresh();
    void ask(Question question, Side side = Side::Own);
    void askEvent(EventId event);
    /// Or a plan, which is explained as a route is, or on a grid answered with `searchWanted`.
    void askRay(EventId ray, Side side);
    /// To the next event that a list would show, or with -1 to the one before.
    void stepByEvent(int direction);
    /// Shows one stage of the blast in view, until the playhead leaves it.
    void chooseStage(std::optional<BlastStage> stage);
    void setComparing(bool comparing);
    /// Until another scene is shown, or with none at once, it goes back to the scene's own.
    void setSeed(std::optional<std::int64_t> seed);
    /// Goes to a moment of another seed, and watches a player there. With a `victim`, its death then is in question.
    void showMoment(std::int64_t seed, double time, const std::string& player, const std::string& victim = {});
    void setCompared(std::optional<Comparison> compared);
    /// Shows the end of a run that is being played, in place of the scene's own, until it is given null.
    void setLive(std::shared_ptr<const SceneRun> live);
    /// From now on it plays this over the scene, and simulates nothing.
    void setTrace(std::shared_ptr<const Trace> trace);
    /// What to run beside a trace: see `resimulationOf`.
    void setResimulation(std::optional<Document> scripted);

    [[nodiscard]] const std::string& sceneName() const { return m_scene.name(); }
    [[nodiscard]] Path scenePath() const { return {"scenes", sceneName()}; }
    [[nodiscard]] bool hasOtherSide() const { return simulated().comparesRules || traced().again; }
    [[nodiscard]] bool isLive() const { return simulated().live != nullptr; }
    /// Empty while there is only one.
    [[nodiscard]] QString captionOf(Side side) const;
    [[nodiscard]] const std::optional<std::int64_t>& seed() const { return simulated().seed; }
    [[nodiscard]] const std::optional<Comparison>& compared() const { return simulated().compared; }
    /// Null until it has been run.
    [[nodiscard]] const std::shared_ptr<const ComparedScene>& comparedAnalysis() const {
        return m_comparedAnalysis.now();
    }
    /// The open document's, or else the bot or the trace's actor that was asked about.
    [[nodiscard]] Selection selection() const;
    /// The event that `answer` is about, or null.
    [[nodiscard]] const Event* askedEvent() const;
    [[nodiscard]] Side askedSide() const { return m_askedSide; }
    [[nodiscard]] std::optional<BlastStage> blastStage() const {
        return m_stepping ? std::optional{m_stepping->stage} : std::nullopt;
    }
    [[nodiscard]] SceneFrame frame(Side side = Side::Own) const;
    /// Null while there is none.
    [[nodiscard]] std::shared_ptr<const SceneRun> run(Side side = Side::Own) const;
    [[nodiscard]] std::optional<Problem> stoppedBy() const;
    [[nodiscard]] Playhead& playhead() { return m_playhead; }
    /// It is null at first, and may be an edit behind.
    [[nodiscard]] const std::shared_ptr<const LevelAnalysis>& levelAnalysis() const { return m_levelAnalysis.now(); }
    [[nodiscard]] RouteTracker& routes() { return m_routes; }
    [[nodiscard]] Timeline& timeline() const { return *m_timeline; }
    [[nodiscard]] double time() const { return m_playhead.position(); }
    [[nodiscard]] const Question& question() const { return m_question; }
    /// With no question, it is about the blast's stage, the selected charge, or else the latest damage.
    [[nodiscard]] Explanation answer() const;
    /// About the selected actor.
    [[nodiscard]] std::vector<InfoRow> facts() const;
    [[nodiscard]] QString clock() const;
    [[nodiscard]] std::vector<Page> pages() const;

signals:
    /// The run, the playhead or the question.
    void changed();
    /// The timeline has added an action that should now be pointed at something.
    void aimWanted();
    void searchWanted(const sightline::WalkerSearch& search, const std::string& name);

private:
    struct Stepping {
        EventKey blast;
        BlastStage stage{};
        double time = 0;
    };

    struct Awaited {
        std::int64_t seed = 0;
        double time = 0;
        std::string victim;
    };
    /// What is played: the scene as it is simulated, or a game's trace.
    struct Simulated {
        std::optional<std::int64_t> seed; ///< In place of the scene's own.
        bool comparesRules = false;       ///< The other blast rule is run beside the scene's own.
        std::optional<Comparison> compared;
        std::shared_ptr<const SceneRun> live;
    };
    struct Traced {
        std::shared_ptr<const Trace> trace;
        std::optional<Document> again; ///< One of its attacks, to be run beside it.
    };

    [[nodiscard]] const Scene& openScene() const { return m_open.document().scenes.findOrDefault(sceneName()); }
    [[nodiscard]] bool isTraced() const { return std::holds_alternative<Traced>(m_source); }
    /// Each returns an empty one while the other is played.
    [[nodiscard]] const Simulated& simulated() const;
    [[nodiscard]] const Traced& traced() const;
    /// Changes a setting of the simulated scene. A trace has none.
    template <class T>
    void set(T Simulated::*setting, std::type_identity_t<T> value) {
        if (auto* settings = std::get_if<Simulated>(&m_source))
            settings->*setting = std::move(value);
    }

    void requestRuns();
    void requestCompared();
    /// Asks about a route that has just been selected, and has the routes measured.
    void followRoutes();
    void askPlan(const SceneRun& asked, const Event& plan);
    /// Keeps the playhead on the blast that is being stepped through, wherever an edit puts that.
    void followBlast();
    /// The selected charge's, the one being stepped through or asked about, or else the nearest in time.
    [[nodiscard]] const Event* blastInView(const Recording& recording) const;
    void takeSelection();
    void takeRun();
    void goToAwaited();
    void markEvent();
    [[nodiscard]] WhyQuery query() const { return {m_question, m_open.selection(), time()}; }

    OpenDocument& m_open;
    CurrentThing m_scene;
    Question m_question;
    std::string m_bot;
    std::optional<Awaited> m_awaited; ///< It is where to go once that seed has been run.
    Side m_askedSide = Side::Own;
    std::optional<Stepping> m_stepping;
    std::variant<Simulated, Traced> m_source{Simulated{{}, false, {}, {}}};
    Playhead m_playhead;
    std::shared_ptr<const World> m_world;
    LiveResult<SceneAnalysis::Setup, SceneAnalysis> m_analysis;
    LiveResult<SceneAnalysis::Setup, SceneAnalysis> m_otherAnalysis;
    LiveResult<ComparedScene::Setup, ComparedScene> m_comparedAnalysis;
    LiveResult<LevelAnalysis::Setup, LevelAnalysis> m_levelAnalysis;
    RouteTracker m_routes;
    std::string m_selectedRoute;
    Timeline* m_timeline;
    EventList* m_events;
};

} // namespace sightline
