#include "app/run/scene_player.h"

#include "core/edit/machine_edits.h"
#include "core/edit/things.h"
#include "core/model/schema/words.h"
#include "core/trace/event_text.h"
#include "widgets/common/text.h"
#include "widgets/scene/tools/script_tools.h"
#include "widgets/timeline/event_list.h"
#include "widgets/timeline/timeline.h"

#include <ranges>
#include <utility>

namespace sightline {
namespace {

/// A scene opens on its first explosion, since that is what there is to see.
double openingTime(const Scene& scene) {
    double first = infinity;
    for (const auto& [name, charge] : scene.charges)
        first = std::min(first, charge.time.value_or(infinity));
    return first < infinity ? first : 0;
}

} // namespace

ScenePlayer::ScenePlayer(OpenDocument& document)
    : m_open(document), m_study(document, &SceneStudy::of, [this] { takeRun(); }),
      m_otherStudy(document, &SceneStudy::of, [this] { emit changed(); }),
      m_rivalStudy(document, &RivalStudy::of, [this] { emit changed(); }),
      m_levelStudy(document, &LevelStudy::of, [this] { emit changed(); }), m_routes(document),
      m_timeline(new Timeline{document, m_playhead}), m_events(new EventList) {
    connect(&document, &OpenDocument::loaded, this, [this] {
        m_scene = {};
        m_rival.reset();
    });
    connect(&document, &OpenDocument::chosen, this, &ScenePlayer::takeSelection);
    connect(&m_playhead, &Playhead::changed, this, [this] {
        if (m_stepping && (m_playhead.isPlaying() || time() != m_stepping->time))
            m_stepping.reset();
        emit changed();
    });
    connect(&m_routes, &RouteTracker::changed, this, &ScenePlayer::changed);
    connect(this, &ScenePlayer::changed, this, &ScenePlayer::markEvent);
    connect(this, &ScenePlayer::changed, this, [this] {
        m_timeline->setParting(rivalStudy() && rivalStudy()->parting ? std::optional{rivalStudy()->parting->time}
                                                                     : std::nullopt);
    });
    connect(m_timeline, &Timeline::actorChosen, this, [this](const std::string& name) { ask(name); });
    connect(m_timeline, &Timeline::eventChosen, this, &ScenePlayer::askEvent);
    connect(m_timeline, &Timeline::actionAdded, this, [this](Verb verb) {
        if (isAimable(verb))
            emit aimWanted();
    });
    connect(m_events, &FigureTable::chosen, this,
            [this](std::size_t index) { askEvent(run()->recording.notable()[index]); });
}

void ScenePlayer::refresh() {
    if (m_scene.follow({"scenes"}, m_open) || (sceneName().empty() && !m_trace)) {
        m_question = {};
        m_seed.reset();
        m_stepping.reset();
        m_study.clear();
        m_otherStudy.clear();
        m_levelStudy.clear();
        takeRun();
        if (!m_trace)
            m_playhead.seek(openingTime(m_open.document().scenes.findOrDefault(sceneName())));
    }
    if (const auto* actor = std::get_if<std::string>(&m_question);
        actor && !m_trace && !m_open.document().scenes.findOrDefault(sceneName()).actors.find(*actor)) {
        m_question = {}; // It has been renamed or deleted.
        takeSelection();
    }
    if (!sceneName().empty() || m_trace)
        requestRuns();
    followRoutes();
    followBlast();
    m_timeline->viewport()->update();
}

void ScenePlayer::ask(Question question, Side side) {
    m_askedSide = side;
    m_question = std::move(question);
    followRoutes();
    emit changed();
}

void ScenePlayer::askEvent(EventId event) {
    const Recording& recording = run()->recording;
    m_question = EventKey::of(recording, recording[event]);
    m_askedSide = Side::Own;
    followRoutes();
    m_playhead.seek(recording[event].time);
}

void ScenePlayer::askRay(EventId ray, Side side) {
    const Recording& recording = run(side)->recording;
    if (run(side)->isTraced())
        ask(ray, side);
    else if (recording[ray].as<RayEvent>())
        ask(questionAboutRay(recording, recording[ray]), side);
    else
        askPlan(*run(side), recording[ray]);
}

void ScenePlayer::stepByEvent(int direction) {
    if (!run())
        return;
    const Recording& recording = run()->recording;
    const auto ids = recording.notable();
    const auto passed = std::ssize(recording.upTo(ids, time() + (direction - 1) * tolerance));
    const std::ptrdiff_t from = inquiry().notablePlaceIn(recording).value_or(passed - (direction > 0 ? 1 : 0));
    if (const auto next = from + direction; next >= 0 && next < std::ssize(ids))
        askEvent(ids[static_cast<std::size_t>(next)]);
}

void ScenePlayer::chooseStage(std::optional<BlastStage> stage) {
    const Event* blast = stage && run() ? blastInView(run()->recording) : nullptr;
    m_stepping = blast ? std::optional{Stepping{EventKey::of(run()->recording, *blast), *stage}} : std::nullopt;
    m_question = {};
    m_askedSide = Side::Own;
    followRoutes();
    followBlast();
    emit changed();
}

void ScenePlayer::setComparing(bool comparing) {
    m_isComparing = comparing;
    m_askedSide = Side::Own;
    m_otherStudy.clear();
    refresh();
    emit changed();
}

void ScenePlayer::setSeed(std::optional<std::int64_t> seed) {
    m_seed = seed == m_open.document().scenes.findOrDefault(sceneName()).seed ? std::nullopt : seed;
    m_study.dropGhost();
    refresh();
    emit changed();
}

void ScenePlayer::setRival(std::optional<Rival> rival) {
    m_rival = std::move(rival);
    m_rivalStudy.clear();
    requestRival();
    emit changed();
}

void ScenePlayer::setTrace(std::shared_ptr<const Trace> trace) {
    const bool isOther = !m_trace || !trace;
    m_trace = std::move(trace);
    if (!isOther)
        return;
    m_question = {};
    m_study.clear();
    takeRun();
}

void ScenePlayer::setAgain(std::optional<Document> staged) {
    m_again = std::move(staged);
    if (!m_again) {
        m_otherStudy.clear();
        m_question = std::exchange(m_askedSide, Side::Own) == Side::Own ? m_question : Question{};
    }
    if (m_trace)
        requestRuns();
}

QString ScenePlayer::captionOf(Side side) const {
    if (m_again)
        return side == Side::Own ? tr("In the trace, with all damage so far") : tr("This attack alone, run again here");
    const bool isLegacy =
        (m_open.document().scenes.findOrDefault(sceneName()).blastRule == BlastRule::Legacy) == (side == Side::Own);
    return !m_isComparing ? QString{} : isLegacy ? tr("Legacy rule") : tr("Shrapnel rule");
}

Selection ScenePlayer::selection() const {
    const auto* actor = std::get_if<std::string>(&m_question);
    if (!m_trace || !actor || !run() || !run()->scene().actors.find(*actor))
        return m_open.selection();
    return {{"scenes", run()->recording.info().scene, "actors", *actor}};
}

const Event* ScenePlayer::askedEvent() const {
    const auto asked = run(m_askedSide);
    return asked ? inquiry().focusIn(asked->recording) : nullptr;
}

Stage ScenePlayer::stage(Side side) const {
    // The other rule's figures show their difference from the scene's own.
    const auto& before = side == Side::Own ? m_study.before() : m_study.now();
    Stage stage{.document = m_open.document(),
                .sceneName = sceneName(),
                .run = run(side),
                .ghost = before && !m_trace ? before->run : nullptr,
                .time = time(),
                .selection = selection(),
                .isDragging = m_open.isDragging(),
                .levelStudy = m_levelStudy.now(),
                .showsGhostActors = side == Side::Own && rivalStudy(),
                .isReadOnly = m_trace != nullptr};
    if (stage.showsGhostActors)
        stage.ghost = rivalStudy()->run;
    if (m_trace && stage.run) {
        const Recording& recording = stage.run->recording;
        stage.document = stage.run->document;
        stage.sceneName = recording.info().scene;
        if (side == Side::Other)
            stage.time = recording.notable().empty() ? 0 : recording[recording.notable().back()].time;
    }
    stage.blast = stage.run && !stage.isTraced() ? blastInView(stage.run->recording) : nullptr;
    if (const auto* key = std::get_if<EventKey>(&m_question);
        key && stage.run && !stage.isTraced() && side == m_askedSide)
        if (const Event* asked = key->in(stage.run->recording))
            stage.shot = stage.run->recording.origin<ShotEvent>(*asked);
    if (stage.blast && m_stepping) {
        stage.blastStage = m_stepping->stage;
        stage.time = stage.blast->time;
    }
    m_routes.dress(stage);
    stage.dress(World::reusing(m_world, stage.scene().objects, stage.document.meshes));
    return stage;
}

std::shared_ptr<const SceneRun> ScenePlayer::run(Side side) const {
    const auto& study = (side == Side::Own ? m_study : m_otherStudy).now();
    return study ? study->run : nullptr;
}

std::optional<Problem> ScenePlayer::stoppedBy() const {
    return m_study.now() ? m_study.now()->stoppedBy : std::nullopt;
}

Explanation ScenePlayer::answer() const {
    const Stage shown = stage(m_askedSide);
    Explanation why = inquiry().answerOn(shown);
    if (m_isComparing && !why.title.empty() && !shown.isTraced())
        why.title += tr(" (%1)").arg(qt(wordFor(shown.run->scene().blastRule))).toStdString();
    return why;
}

std::vector<Fact> ScenePlayer::facts() const {
    const std::string actor = selectedActor(selection());
    const auto shown = run();
    const auto status =
        shown && !actor.empty() ? shown->recording.statusAt(shown->recording.idOf(actor), time()) : std::nullopt;
    if (!status)
        return {};
    std::vector<Fact> facts{{tr("health"), numberText(status->health, 1) + (status->isAlive() ? "" : tr(", dead"))}};
    if (status->armor > 0)
        facts.push_back({tr("armour"), numberText(status->armor, 1)});
    return facts;
}

QString ScenePlayer::clock() const {
    if (!run())
        return {};
    const RunInfo& info = run()->recording.info();
    return tr("%1    tick %2    seed %3").arg(qt(clockText(time()))).arg(m_playhead.tick()).arg(info.seed) +
           (info.cutShort ? tr("    stopped at the recording's size limit") : "");
}

std::vector<Page> ScenePlayer::pages() const {
    return {{tr("Timeline"), m_timeline}, {tr("Events"), m_events}};
}

void ScenePlayer::requestRuns() {
    Document document = withoutDebugging(m_open.document());
    document.checks = {};
    const std::string scene = sceneName().empty() ? "trace" : sceneName();
    m_world = World::reusing(m_world, document.scenes.findOrDefault(scene).objects, document.meshes);
    m_study.request({document, scene, m_world, m_seed, m_trace});
    m_levelStudy.request({document, scene, m_world});
    if (m_again)
        m_otherStudy.request({*m_again, scene, m_world});
    if (!m_isComparing)
        return;
    BlastRule& rule = document.scenes.edit(scene).blastRule;
    rule = rule == BlastRule::Legacy ? BlastRule::Shrapnel : BlastRule::Legacy;
    m_otherStudy.request({document, scene, m_world, m_seed});
}

void ScenePlayer::requestRival() {
    if (m_rival && run())
        m_rivalStudy.request({m_rival->document, run(), m_seed});
    else
        m_rivalStudy.clear();
}

void ScenePlayer::followRoutes() {
    const Named<SceneRoute>& routes = m_open.document().scenes.findOrDefault(sceneName()).routes;
    const Selection& selected = m_open.selection();
    const std::string route =
        selected.size() == 1 && selected.front().parent() == scenePath() / "routes" ? selected.front().name() : "";
    if (std::exchange(m_selectedRoute, route) != route && !route.empty())
        m_question = RouteKey{route};
    if (const auto* key = std::get_if<RouteKey>(&m_question); key && !key->plan && !routes.find(key->name))
        m_question = {};
    m_routes.follow(m_trace ? "" : sceneName(), m_world, std::get_if<RouteKey>(&m_question));
}

void ScenePlayer::askPlan(const SceneRun& asked, const Event& plan) {
    const std::vector<Vec3>& points = plan.as<PlanEvent>()->points;
    if (asked.scene().grids.empty())
        ask(RouteKey{
            freeName(m_open.document(), scenePath() / "routes", asked.recording.name(plan.subject()) + "'s path"),
            SceneRoute{
                .from = points.front(), .to = points.back(), .character = asked.actor(plan.subject()).character}});
    else if (const auto search = WalkerSearch::of(asked, plan))
        emit searchWanted(*search, asked.recording.name(plan.subject()) + " at " + clockText(plan.time));
    else
        m_open.refuse(tr("It walks straight, because there is no grid under it."));
}

void ScenePlayer::followBlast() {
    const Event* blast = m_stepping && run() ? blastInView(run()->recording) : nullptr;
    if (!blast) {
        m_stepping.reset();
        return;
    }
    m_stepping = {EventKey::of(run()->recording, *blast), m_stepping->stage, blast->time};
    m_playhead.seek(blast->time);
}

const Event* ScenePlayer::blastInView(const Recording& recording) const {
    for (const Path& thing : m_open.selection())
        if (thing.key(2) == "charges")
            return explosionOf(recording, thing.name());
    if (const Event* stepped = m_stepping ? m_stepping->blast.in(recording) : nullptr)
        return stepped;
    if (const Event* asked = inquiry().eventIn(recording); asked && std::abs(asked->time - time()) <= tolerance)
        if (const Event* blast = recording.origin<ExplosionEvent>(*asked))
            return blast;
    const auto all = recording.all<ExplosionEvent>();
    const auto past = recording.all<ExplosionEvent>(time());
    return all.empty() ? nullptr : &recording[past.empty() ? all.front() : past.back()];
}

void ScenePlayer::takeSelection() {
    m_askedSide = Side::Own;
    m_selectedRoute.clear();
    // An actor or a route stays in question, so that its figures can be read while a wall is dragged.
    const bool stays = std::holds_alternative<std::string>(m_question) ||
                       (std::holds_alternative<RouteKey>(m_question) &&
                        std::ranges::none_of(m_open.selection(), [](const Path& thing) {
                            return thing.key(2) == "charges" || thing.key(0) == "machines";
                        }));
    if (const std::string actor = selectedActor(m_open.selection()); !actor.empty())
        m_question = actor;
    else if (!stays || m_open.selection().empty())
        m_question = {};
}

void ScenePlayer::takeRun() {
    const auto shown = run();
    m_timeline->setRun(shown);
    m_events->setRun(shown);
    const RunInfo info = shown ? shown->recording.info() : RunInfo{};
    m_playhead.setExtent({.end = info.duration, .ticksPerUnit = info.tickRate});
    requestRival();
    followBlast();
    emit changed();
}

void ScenePlayer::markEvent() {
    if (!run())
        return;
    const Recording& recording = run()->recording;
    const auto passed = std::ssize(recording.upTo(recording.notable(), time()));
    const std::ptrdiff_t marked = inquiry().notablePlaceIn(recording).value_or(passed - 1);
    m_events->setMarkedRow(marked >= 0 ? std::optional{static_cast<std::size_t>(marked)} : std::nullopt);
}

} // namespace sightline
