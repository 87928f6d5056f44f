#include "app/run/scene_playback.h"

#include "core/edit/machine_edits.h"
#include "core/edit/thing_edits.h"
#include "core/model/schema/enum_words.h"
#include "core/model/sides.h"
#include "core/trace/event_text.h"
#include "widgets/common/text.h"
#include "widgets/scene/tools/tools.h"
#include "widgets/timeline/event_list.h"
#include "widgets/timeline/timeline.h"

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

ScenePlayback::ScenePlayback(OpenDocument& document)
    : m_open(document), m_analysis(document, &SceneAnalysis::of, [this] { takeRun(); }),
      m_otherAnalysis(document, &SceneAnalysis::of, [this] { emit changed(); }),
      m_comparedAnalysis(document, &ComparedScene::of, [this] { emit changed(); }),
      m_levelAnalysis(document, &LevelAnalysis::of, [this] { emit changed(); }), m_routes(document),
      m_timeline(new Timeline{document, m_playhead}), m_events(new EventList) {
    connect(&document, &OpenDocument::loaded, this, [this] {
        m_scene = {};
        set(&Simulated::compared, {});
    });
    connect(&document, &OpenDocument::chosen, this, &ScenePlayback::takeSelection);
    connect(&m_playhead, &Playhead::changed, this, [this] {
        if (m_stepping && (m_playhead.isPlaying() || time() != m_stepping->time))
            m_stepping.reset();
        emit changed();
    });
    connect(&m_routes, &RouteTracker::changed, this, &ScenePlayback::changed);
    connect(this, &ScenePlayback::changed, this, &ScenePlayback::markEvent);
    connect(this, &ScenePlayback::changed, this, [this] {
        m_timeline->setDivergence(comparedAnalysis() && comparedAnalysis()->divergence
                                      ? std::optional{comparedAnalysis()->divergence->time}
                                      : std::nullopt);
    });
    connect(m_timeline, &Timeline::actorChosen, this, [this](const std::string& name) { ask(name); });
    connect(m_timeline, &Timeline::eventChosen, this, &ScenePlayback::askEvent);
    connect(m_timeline, &Timeline::actionAdded, this, [this](Verb verb) {
        if (isAimable(verb))
            emit aimWanted();
    });
    connect(m_events, &EventList::chosen, this, [this](EventId event) { askEvent(event); });
}

void ScenePlayback::refresh() {
    if (m_scene.follow({"scenes"}, m_open) || (sceneName().empty() && !isTraced())) {
        m_question = {};
        m_bot.clear();
        m_awaited.reset();
        set(&Simulated::seed, {});
        m_stepping.reset();
        m_analysis.clear();
        m_otherAnalysis.clear();
        m_levelAnalysis.clear();
        takeRun();
        if (!isTraced())
            m_playhead.seek(openingTime(openScene()));
    }
    if (!m_bot.empty() && !playersOf(openScene()).find(m_bot))
        m_bot.clear();
    if (const auto* actor = std::get_if<std::string>(&m_question);
        actor && !isTraced() && *actor != m_bot && !openScene().actors.find(*actor)) {
        m_question = {}; // It has been renamed or deleted.
        takeSelection();
    }
    if (!sceneName().empty() || isTraced())
        requestRuns();
    followRoutes();
    followBlast();
    m_timeline->viewport()->update();
}

void ScenePlayback::ask(Question question, Side side) {
    if (const auto* actor = std::get_if<std::string>(&question); actor && !isTraced())
        m_bot = openScene().actors.find(*actor) ? "" : *actor;
    m_askedSide = side;
    m_question = std::move(question);
    followRoutes();
    emit changed();
}

void ScenePlayback::askEvent(EventId event) {
    const Recording& recording = run()->recording;
    m_question = EventKey::of(recording, recording[event]);
    m_askedSide = Side::Own;
    followRoutes();
    m_playhead.seek(recording[event].time);
}

void ScenePlayback::askRay(EventId ray, Side side) {
    const Recording& recording = run(side)->recording;
    if (run(side)->isTraced())
        ask(ray, side);
    else if (!recording[ray].as<PlanEvent>())
        ask(questionAboutRay(recording, recording[ray]), side);
    else
        askPlan(*run(side), recording[ray]);
}

void ScenePlayback::stepByEvent(int direction) {
    if (!run())
        return;
    const Recording& recording = run()->recording;
    const auto ids = recording.notable();
    const auto passed = std::ssize(recording.upTo(ids, time() + (direction - 1) * tolerance));
    const std::ptrdiff_t from = query().notablePlaceIn(recording).value_or(passed - (direction > 0 ? 1 : 0));
    if (const auto next = from + direction; next >= 0 && next < std::ssize(ids))
        askEvent(ids[static_cast<std::size_t>(next)]);
}

void ScenePlayback::chooseStage(std::optional<BlastStage> stage) {
    const Event* blast = stage && run() ? blastInView(run()->recording) : nullptr;
    m_stepping = blast ? std::optional{Stepping{EventKey::of(run()->recording, *blast), *stage}} : std::nullopt;
    m_question = {};
    m_askedSide = Side::Own;
    followRoutes();
    followBlast();
    emit changed();
}

void ScenePlayback::setComparing(bool comparing) {
    set(&Simulated::comparesRules, comparing);
    m_askedSide = Side::Own;
    m_otherAnalysis.clear();
    refresh();
    emit changed();
}

void ScenePlayback::setSeed(std::optional<std::int64_t> seed) {
    set(&Simulated::seed, seed == openScene().seed ? std::nullopt : seed);
    m_analysis.dropGhost();
    refresh();
    emit changed();
}

void ScenePlayback::showMoment(std::int64_t seed, double time, const std::string& player, const std::string& victim) {
    m_playhead.pause();
    m_open.select({scenePath() / "actors" / player});
    if (!player.empty())
        ask(player);
    m_awaited = {seed, time, victim};
    setSeed(seed);
    goToAwaited();
}

void ScenePlayback::setCompared(std::optional<Comparison> compared) {
    set(&Simulated::compared, std::move(compared));
    m_comparedAnalysis.clear();
    requestCompared();
    emit changed();
}

void ScenePlayback::setLive(std::shared_ptr<const SceneRun> live) {
    // *Why* follows the latest hit, and until the first is about the player.
    const bool hasHit = live && !live->recording.all<DamageEvent>().empty();
    m_question = hasHit || selectedActor(selection()).empty() ? Question{} : Question{selectedActor(selection())};
    set(&Simulated::live, std::move(live));
    takeRun();
    if (isLive())
        m_playhead.seek(run()->recording.info().duration);
}

void ScenePlayback::setTrace(std::shared_ptr<const Trace> trace) {
    if (isTraced() && trace) {
        std::get<Traced>(m_source).trace = std::move(trace);
        return;
    }
    if (trace)
        m_source = Traced{std::move(trace)};
    else
        m_source = Simulated{};
    m_question = {};
    m_analysis.clear();
    takeRun();
}

void ScenePlayback::setResimulation(std::optional<Document> scripted) {
    if (isTraced())
        std::get<Traced>(m_source).again = std::move(scripted);
    if (!traced().again) {
        m_otherAnalysis.clear();
        m_question = std::exchange(m_askedSide, Side::Own) == Side::Own ? m_question : Question{};
    }
    if (isTraced())
        requestRuns();
}

QString ScenePlayback::captionOf(Side side) const {
    if (traced().again)
        return side == Side::Own ? tr("In the trace, with all damage so far") : tr("This attack alone, run again here");
    const bool isLegacy = (openScene().blastRule == BlastRule::Legacy) == (side == Side::Own);
    return !simulated().comparesRules ? QString{} : isLegacy ? tr("Legacy rule") : tr("Shrapnel rule");
}

Selection ScenePlayback::selection() const {
    if (!m_bot.empty())
        return {scenePath() / "actors" / m_bot};
    const auto* actor = std::get_if<std::string>(&m_question);
    if (!isTraced() || !actor || !run() || !run()->scene().actors.find(*actor))
        return m_open.selection();
    return {{"scenes", run()->recording.info().scene, "actors", *actor}};
}

const Event* ScenePlayback::askedEvent() const {
    const auto asked = run(m_askedSide);
    return asked ? query().focusIn(asked->recording) : nullptr;
}

SceneFrame ScenePlayback::frame(Side side) const {
    // The other rule's figures show their difference from the scene's own.
    const auto& before = side == Side::Own ? m_analysis.before() : m_analysis.now();
    SceneFrame frame{.document = m_open.document(),
                     .sceneName = sceneName(),
                     .run = run(side),
                     .ghost = before && !isTraced() ? before->run : nullptr,
                     .time = time(),
                     .bot = m_bot,
                     .selection = isTraced() ? selection() : m_open.selection(),
                     .isDragging = m_open.isDragging(),
                     .levelAnalysis = m_levelAnalysis.now(),
                     .showsGhostActors = side == Side::Own && comparedAnalysis(),
                     .isReadOnly = isTraced()};
    if (frame.showsGhostActors)
        frame.ghost = comparedAnalysis()->run;
    if (isTraced() && frame.run) {
        const Recording& recording = frame.run->recording;
        frame.document = frame.run->document;
        frame.sceneName = recording.info().scene;
        if (side == Side::Other)
            frame.time = recording.notable().empty() ? 0 : recording[recording.notable().back()].time;
    }
    frame.blast = frame.run && !frame.isTraced() ? blastInView(frame.run->recording) : nullptr;
    if (const auto* key = std::get_if<EventKey>(&m_question);
        key && frame.run && !frame.isTraced() && side == m_askedSide)
        if (const Event* asked = key->in(frame.run->recording))
            frame.shot = frame.run->recording.origin<ShotEvent>(*asked);
    if (frame.blast && m_stepping) {
        frame.blastStage = m_stepping->stage;
        frame.time = frame.blast->time;
    }
    m_routes.addTo(frame);
    frame.setWorld(World::reusing(m_world, frame.scene().objects, frame.document.meshes));
    return frame;
}

std::shared_ptr<const SceneRun> ScenePlayback::run(Side side) const {
    if (side == Side::Own && isLive())
        return simulated().live;
    const auto& analysis = (side == Side::Own ? m_analysis : m_otherAnalysis).now();
    return analysis ? analysis->run : nullptr;
}

std::optional<Problem> ScenePlayback::stoppedBy() const {
    return m_analysis.now() ? m_analysis.now()->stoppedBy : std::nullopt;
}

Explanation ScenePlayback::answer() const {
    const SceneFrame shown = frame(m_askedSide);
    Explanation why = query().answerOn(shown);
    if (simulated().comparesRules && !why.title.empty() && !shown.isTraced())
        why.title += tr(" (%1)").arg(qt(wordFor(shown.run->scene().blastRule))).toStdString();
    return why;
}

std::vector<InfoRow> ScenePlayback::facts() const {
    const std::string actor = selectedActor(selection());
    const auto shown = run();
    const auto status =
        shown && !actor.empty() ? shown->recording.statusAt(shown->recording.idOf(actor), time()) : std::nullopt;
    if (!status)
        return {};
    std::vector<InfoRow> facts{{m_bot.empty() ? tr("health") : tr("its health"),
                                numberText(status->health, 1) + (status->isAlive() ? "" : tr(", dead"))}};
    if (!m_bot.empty())
        facts.insert(facts.begin(), {tr("watching"), qt(m_bot)});
    if (status->armor > 0)
        facts.push_back({tr("armour"), numberText(status->armor, 1)});
    if (status->shieldRefill.most > 0)
        facts.push_back({tr("shield"), numberText(status->shield, 1)});
    return facts;
}

QString ScenePlayback::clock() const {
    if (!run())
        return {};
    const RunInfo& info = run()->recording.info();
    return tr("%1    tick %2    seed %3").arg(qt(clockText(time()))).arg(m_playhead.tick()).arg(info.seed) +
           (info.cutShort ? tr("    stopped at the recording's size limit") : "");
}

std::vector<Page> ScenePlayback::pages() const {
    return {{tr("Timeline"), m_timeline}, {tr("Events"), m_events}};
}

const ScenePlayback::Simulated& ScenePlayback::simulated() const {
    static const Simulated none;
    return isTraced() ? none : std::get<Simulated>(m_source);
}

const ScenePlayback::Traced& ScenePlayback::traced() const {
    static const Traced none;
    return isTraced() ? std::get<Traced>(m_source) : none;
}

void ScenePlayback::requestRuns() {
    Document document = withoutDebugging(m_open.document());
    document.checks = {};
    const std::string scene = sceneName().empty() ? "trace" : sceneName();
    m_world = World::reusing(m_world, document.scenes.findOrDefault(scene).objects, document.meshes);
    m_analysis.request({document, scene, m_world, seed(), traced().trace});
    m_levelAnalysis.request({document, scene, m_world});
    if (traced().again)
        m_otherAnalysis.request({*traced().again, scene, m_world});
    if (!simulated().comparesRules)
        return;
    BlastRule& rule = document.scenes.edit(scene).blastRule;
    rule = rule == BlastRule::Legacy ? BlastRule::Shrapnel : BlastRule::Legacy;
    m_otherAnalysis.request({document, scene, m_world, seed()});
}

void ScenePlayback::requestCompared() {
    if (compared() && run() && !isLive())
        m_comparedAnalysis.request({compared()->document, run(), seed()});
    else
        m_comparedAnalysis.clear();
}

void ScenePlayback::followRoutes() {
    const Named<SceneRoute>& routes = openScene().routes;
    const Selection& selected = m_open.selection();
    const std::string route =
        selected.size() == 1 && selected.front().parent() == scenePath() / "routes" ? selected.front().name() : "";
    if (std::exchange(m_selectedRoute, route) != route && !route.empty())
        m_question = RouteKey{route};
    if (const auto* key = std::get_if<RouteKey>(&m_question); key && !key->plan && !routes.find(key->name))
        m_question = {};
    m_routes.follow(isTraced() ? "" : sceneName(), m_world, std::get_if<RouteKey>(&m_question));
}

void ScenePlayback::askPlan(const SceneRun& asked, const Event& plan) {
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

void ScenePlayback::followBlast() {
    const Event* blast = m_stepping && run() ? blastInView(run()->recording) : nullptr;
    if (!blast) {
        m_stepping.reset();
        return;
    }
    m_stepping = {EventKey::of(run()->recording, *blast), m_stepping->stage, blast->time};
    m_playhead.seek(blast->time);
}

const Event* ScenePlayback::blastInView(const Recording& recording) const {
    for (const Path& thing : m_open.selection())
        if (isIn(thing, ThingKind::Charge))
            return explosionOf(recording, thing.name());
    if (const Event* stepped = m_stepping ? m_stepping->blast.in(recording) : nullptr)
        return stepped;
    if (const Event* asked = query().eventIn(recording); asked && std::abs(asked->time - time()) <= tolerance)
        if (const Event* blast = recording.origin<ExplosionEvent>(*asked))
            return blast;
    const auto all = recording.all<ExplosionEvent>();
    const auto past = recording.all<ExplosionEvent>(time());
    return all.empty() ? nullptr : &recording[past.empty() ? all.front() : past.back()];
}

void ScenePlayback::takeSelection() {
    m_askedSide = Side::Own;
    m_selectedRoute.clear();
    // A bot stays in view while its machine is read.
    if (m_open.selection().empty() || !isIn(m_open.selection().front(), ThingKind::Machine))
        m_bot.clear();
    // An actor or a route stays in question, so that its figures can be read while a wall is dragged.
    const bool stays = std::holds_alternative<std::string>(m_question) ||
                       (std::holds_alternative<RouteKey>(m_question) &&
                        std::ranges::none_of(m_open.selection(), [](const Path& thing) {
                            return isIn(thing, ThingKind::Charge) || isIn(thing, ThingKind::Machine);
                        }));
    if (const std::string actor = selectedActor(m_open.selection()); !actor.empty())
        m_question = actor;
    else if (!stays || m_open.selection().empty())
        m_question = {};
}

void ScenePlayback::takeRun() {
    const auto shown = run();
    m_timeline->setRun(shown);
    m_events->setRun(shown);
    const RunInfo info = shown ? shown->recording.info() : RunInfo{};
    m_playhead.setExtent({.end = info.duration, .ticksPerUnit = info.tickRate});
    requestCompared();
    followBlast();
    goToAwaited();
    emit changed();
}

void ScenePlayback::goToAwaited() {
    if (!m_awaited || !run() || run()->recording.info().seed != m_awaited->seed)
        return;
    const Awaited awaited = *std::exchange(m_awaited, std::nullopt);
    const Recording& recording = run()->recording;
    if (const Event* death = recording.latest<DeathEvent>(recording.idOf(awaited.victim), awaited.time))
        askEvent(recording.idOf(*death));
    else
        m_playhead.seek(awaited.time);
}

void ScenePlayback::markEvent() {
    if (!run())
        return;
    const Recording& recording = run()->recording;
    const auto passed = std::ssize(recording.upTo(recording.notable(), time()));
    const std::ptrdiff_t marked = query().notablePlaceIn(recording).value_or(passed - 1);
    m_events->mark(marked >= 0 ? std::optional{static_cast<std::size_t>(marked)} : std::nullopt);
}

} // namespace sightline
