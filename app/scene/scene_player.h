#pragma once

#include "app/document/live.h"
#include "app/workspace/current.h"
#include "app/workspace/workspace.h"
#include "core/analysis/event_key.h"
#include "core/analysis/scene_study.h"
#include "core/analysis/thoughts.h"
#include "widgets/scene/stage.h"
#include "widgets/timeline/playhead.h"

namespace sightline {

class EventList;
class Timeline;

/// The current scene's run, its playhead, and what is being asked about it. Scene and AI share one.
class ScenePlayer : public QObject {
    Q_OBJECT
public:
    /// An actor's name, an event or a ray. Each outlives the run that it was asked about.
    using Question = std::variant<std::monostate, std::string, EventKey, BlastRayKey>;
    /// The scene's own blast rule, or the other one, with which it is also run while the two are compared.
    enum class Rule : std::uint8_t { Own, Other };

    explicit ScenePlayer(OpenDocument& document);

    /// Follows the selection to its scene, and runs that if it has changed.
    void refresh();
    void ask(Question question, Rule rule = Rule::Own);
    void askEvent(EventId event);
    /// Or a plan, which is answered with `searchWanted`.
    void askRay(EventId ray, Rule rule);
    /// To the next event that a list would show, or with -1 to the one before.
    void stepByEvent(int direction);
    /// Shows one stage of the blast in view, until the playhead leaves it.
    void chooseStage(std::optional<BlastStage> stage);
    void setComparing(bool comparing);

    [[nodiscard]] const std::string& sceneName() const { return m_scene.name(); }
    [[nodiscard]] Path scenePath() const { return {"scenes", sceneName()}; }
    [[nodiscard]] bool isComparing() const { return m_isComparing; }
    [[nodiscard]] std::optional<BlastStage> blastStage() const {
        return m_stepping ? std::optional{m_stepping->stage} : std::nullopt;
    }
    [[nodiscard]] Stage stage(Rule rule = Rule::Own) const;
    /// Null while there is none.
    [[nodiscard]] std::shared_ptr<const SceneRun> run(Rule rule = Rule::Own) const;
    [[nodiscard]] std::optional<Problem> stoppedBy() const;
    [[nodiscard]] Playhead& playhead() { return m_playhead; }
    [[nodiscard]] Timeline& timeline() const { return *m_timeline; }
    [[nodiscard]] double time() const { return m_playhead.position(); }
    [[nodiscard]] const Question& question() const { return m_question; }
    /// With no question, it is about the blast's stage, the selected charge, or else the latest damage.
    [[nodiscard]] Explanation answer() const;
    /// About the selected actor.
    [[nodiscard]] std::vector<Fact> facts() const;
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

    void requestRuns();
    void askPlan(const SceneRun& asked, const Event& plan);
    /// Keeps the playhead on the blast that is being stepped through, wherever an edit puts that.
    void followBlast();
    /// The selected charge's, the one being stepped through or asked about, or else the nearest in time.
    [[nodiscard]] const Event* blastInView(const Recording& recording) const;
    void takeSelection();
    void takeRun();
    void markEvent();
    /// Among the notable events, that of the one in question, if it is at the playhead. Several may share an instant.
    [[nodiscard]] std::optional<std::ptrdiff_t> askedPlace(const Recording& recording) const;
    [[nodiscard]] const Event* eventInQuestion(const Recording& recording) const;

    OpenDocument& m_open;
    Current m_scene;
    Question m_question;
    Rule m_askedRule = Rule::Own;
    std::optional<Stepping> m_stepping;
    bool m_isComparing = false;
    Playhead m_playhead;
    std::shared_ptr<const World> m_world;
    Live<SceneStudy::Setup, SceneStudy> m_study;
    Live<SceneStudy::Setup, SceneStudy> m_otherStudy;
    Timeline* m_timeline;
    EventList* m_events;
};

} // namespace sightline
