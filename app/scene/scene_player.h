#pragma once

#include "app/document/live.h"
#include "app/workspace/current.h"
#include "app/workspace/workspace.h"
#include "core/analysis/event_key.h"
#include "core/analysis/scene_study.h"
#include "widgets/scene/stage.h"
#include "widgets/timeline/playhead.h"

namespace sightline {

class FigureTable;
class Timeline;

/// The current scene's run, its playhead, and what is being asked about it. Scene and AI share one.
class ScenePlayer : public QObject {
    Q_OBJECT
public:
    /// An actor's name, or an event. Either outlives the run that it was asked about.
    using Question = std::variant<std::monostate, std::string, EventKey>;

    explicit ScenePlayer(OpenDocument& document);

    /// Follows the selection to its scene, and runs that if it has changed.
    void refresh();
    void ask(Question question);
    void askEvent(EventId event);
    void askRay(EventId ray);
    /// To the next event that a list would show, or with -1 to the one before.
    void stepByEvent(int direction);

    [[nodiscard]] const std::string& sceneName() const { return m_scene.name(); }
    [[nodiscard]] Path scenePath() const { return {"scenes", sceneName()}; }
    [[nodiscard]] Stage stage() const;
    /// Null while there is none.
    [[nodiscard]] std::shared_ptr<const SceneRun> run() const { return m_study.now() ? m_study.now()->run : nullptr; }
    [[nodiscard]] std::optional<Problem> stoppedBy() const;
    [[nodiscard]] Playhead& playhead() { return m_playhead; }
    [[nodiscard]] double time() const { return m_playhead.position(); }
    [[nodiscard]] const Question& question() const { return m_question; }
    /// With no question, it is about the selected charge, or else the latest damage.
    [[nodiscard]] Explanation answer() const;
    /// About the selected actor.
    [[nodiscard]] std::vector<Fact> facts() const;
    [[nodiscard]] QString clock() const;
    [[nodiscard]] std::vector<Page> pages() const;

signals:
    /// The run, the playhead or the question.
    void changed();

private:
    void takeSelection();
    void takeRun();
    void markEvent();
    /// Among the notable events, that of the one in question, if it is at the playhead. Several may share an instant.
    [[nodiscard]] std::optional<std::ptrdiff_t> askedPlace(const Recording& recording) const;
    [[nodiscard]] const Event* eventInQuestion(const Recording& recording) const;

    OpenDocument& m_open;
    Current m_scene;
    Question m_question;
    Playhead m_playhead;
    Live<SceneStudy::Setup, SceneStudy> m_study;
    Timeline* m_timeline;
    FigureTable* m_events;
};

} // namespace sightline
