#include "core/analysis/explain/explain_machine.h"
#include "core/analysis/machines/coverage.h"
#include "core/analysis/machines/live_guard.h"
#include "core/analysis/machines/thinker_view.h"
#include "core/io/files.h"
#include "core/world/world_state.h"
#include "tests/core/ai/thinking.h"

#include <set>

namespace sightline::test {

class TacticsTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoTakeOnePieceOfCover();
    void aPeekStepsOutAndBack();
    void aFlankEndsWithAViewFromAnotherSide();
    void aFlightEndsFartherOffAndOutOfSight();
    void aStrafeKeepsToItsWidthAndOffALedgeAndNeverShakes();
    void aRoamerFetchesWhatItNeedsAndThenLooksAbout();
    void aCallTellsAlliesWhereTheTargetWasAndGivesTheCallerAway();
    void theDebuggerReadsEachGuardAsTheRunDid();
    void whyNamesTheLastWriterTheShieldAndHeldFire();
    void theStockMachinesHoldFlankAndNeverFlicker();
};

namespace {

/// The thinker does something as soon as it has a target, who is 15 m north.
Document reactingWith(std::string_view state) {
    return facingAnEnemy(
        fmt::format(
            R"({{"states": {{"wait": {{"transitions": [{{"to": "act", "when": "has_target"}}]}}, "act": {}}}}})",
            state),
        15);
}

void addCrate(Document& document, const char* name, double x, double z) {
    document.scenes.edit("s").objects.push_back({name, {{.position = {x, 1, z}, .size = {1.5, 2, 1}}}});
}

bool isHiddenFromB(const SceneRun& run, const char* actor, double time = infinity) {
    return WorldState{run.world}
        .closestHit(Ray::between(positionOf(run.recording, "b") + worldUp * 1.6,
                                 positionOf(run.recording, actor, time) + worldUp * 1.6))
        .has_value();
}

std::string wordsOf(const Explanation& why) {
    std::string text = why.title;
    for (const Reason& reason : why.reasons)
        text += "; " + reason.text + ' ' + reason.value;
    return text;
}

SceneRun runOfSample(const char* name) {
    return firstSceneRun(required(parseFile(samplePath(name).toStdString(), parseDocument)));
}

} // namespace

void TacticsTest::noTwoTakeOnePieceOfCover() {
    Document document = reactingWith(R"({"do": "take_cover"})");
    addCrate(document, "near", 2.5, -2);
    addCrate(document, "far", -8, -2);
    document.scenes.edit("s").actors.push_back({"ally", {.position = {0, 0, 1.5}, .team = "red", .machine = "m"}});
    const SceneRun run = firstSceneRun(document);
    QVERIFY(isHiddenFromB(run, "a") && isHiddenFromB(run, "ally"));
    QVERIFY(glm::distance(positionOf(run.recording, "a"), positionOf(run.recording, "ally")) >= 5 - 0.1);
    VERIFY_CONTAINS(wordsOf(explainState(run, run.recording.idOf("ally"), 1)), "refused: taken by a");
}

void TacticsTest::aPeekStepsOutAndBack() {
    Document document = facingAnEnemy(R"({"states": {"wait": {"transitions": [{"to": "look", "when": "in_cover"}]},
        "look": {"do": "peek", "with": {"stay": 2}, "transitions": [{"to": "safe", "when": "done"}]}, "safe": {}}})",
                                      15);
    addCrate(document, "crate", 0, -1.2);
    document.scenes.edit("s").script = {{.verb = Verb::Noise, .actor = "b", .radius = 50}};
    const SceneRun run = firstSceneRun(document);
    QVERIFY(!isHiddenFromB(run, "a", 0.5) && !isHiddenFromB(run, "a", 2));
    QVERIFY(glm::length(positionOf(run.recording, "a", 3)) < 0.1);
    // Two seconds, and about a metre each way at 4 m/s.
    COMPARE_NEAR(timesOf<StateEvent>(run.recording).at(1), 2.5, 0.3);
}

void TacticsTest::aFlankEndsWithAViewFromAnotherSide() {
    Document document = reactingWith(R"({"do": "flank", "with": {"angle": 80}})");
    document.scenes.edit("s").objects.push_back({"wall", {{.position = {3, 1.5, -15}, .size = {0.3, 3, 14}}}});
    const SceneRun run = firstSceneRun(document);
    const Vec3 place = positionOf(run.recording, "a") - Vec3{0, 0, -15};
    QVERIFY(place.x < -7 && degreesBetween(place, {0, 0, 1}) >= 79);
}

void TacticsTest::aFlightEndsFartherOffAndOutOfSight() {
    Document document = reactingWith(R"({"do": "flee", "with": {"within": 12}})");
    document.scenes.edit("s").objects.push_back({"wall", {{.position = {4, 1.5, 6}, .size = {5, 3, 0.3}}}});
    const SceneRun run = firstSceneRun(document);
    QVERIFY(positionOf(run.recording, "a").z > 8 && isHiddenFromB(run, "a"));
}

void TacticsTest::aStrafeKeepsToItsWidthAndOffALedgeAndNeverShakes() {
    for (const double speed : {3, 12}) {
        Document document = reactingWith(R"({"do": ["strafe", "fight"], "with": {"width": 4}})");
        document.characters.edit("man").speed = speed;
        document.scenes.edit("s").objects.edit("floor").position.x = -29; // It ends 1 m to the east.
        const Recording run = required(simulate(document, "s"));
        Bounds covered;
        int turns = 0;
        double step = 0;
        for (Vec3 last{0}; const Pose& pose : run.trackOf(run.idOf("a"))) {
            covered.include({pose.position, pose.position});
            if (const double next = pose.position.x - std::exchange(last, pose.position).x; next != 0)
                turns += std::exchange(step, next) * next < 0 ? 1 : 0;
        }
        QVERIFY(covered.low.x >= -2.01 && covered.low.x < -1 && covered.low.y == 0);
        QVERIFY2(turns >= 4 && turns <= 15, qPrintable(QString::number(turns)));
        QVERIFY(run.history<DamageEvent>(run.idOf("b")).size() > 55);
    }
}

void TacticsTest::aRoamerFetchesWhatItNeedsAndThenLooksAbout() {
    Document document = thinkingWith(R"({"states": {"about": {"do": "roam"}}})");
    Scene& scene = document.scenes.edit("s");
    scene.duration = 30;
    scene.actors.edit("a").health = 20;
    scene.pickups = {{"ammunition", {.position = {-3, 0, 0}, .ammo = 1}},
                     {"kit", {.position = {12, 0, 0}, .health = 80}}};
    const Recording run = required(simulate(document, "s"));
    COMPARE_NEAR(timesOf<SupplyEvent>(run).at(0), (12 - 0.6) / 4, 0.05);
    std::set<std::pair<double, double>> patches;
    for (const Pose& pose : run.trackOf(run.idOf("a")))
        patches.emplace(std::floor(pose.position.x / 4), std::floor(pose.position.z / 4));
    QVERIFY(patches.size() >= 20); // It walks 120 m.
}

void TacticsTest::aCallTellsAlliesWhereTheTargetWasAndGivesTheCallerAway() {
    Document document = facingAnEnemy(
        R"({"states": {"calm": {"transitions": [{"to": "come", "when": "called"}, {"to": "shout", "when": "sees_target"}]},
        "shout": {"do": "call"}, "come": {"do": "search"}}})",
        10);
    Scene& scene = document.scenes.edit("s");
    scene.actors.push_back({"ally", {.position = {0, 0, 5}, .yaw = 180, .team = "red", .machine = "m"}});
    scene.actors.edit("b").machine = "m";
    scene.script = {{.time = 0.01, .verb = Verb::Teleport, .actor = "b", .to = Vec3{0, 0, -12}}};
    const Recording run = required(simulate(document, "s"));
    QCOMPARE(run.name(run.statusAt(run.idOf("ally"), 0.02)->state), "come");
    QCOMPARE(run.name(run.statusAt(run.idOf("b"), 0.02)->state), "shout"); // It had its back to the caller.
}

void TacticsTest::theDebuggerReadsEachGuardAsTheRunDid() {
    for (const char* sample : {"stealth", "skirmish"}) {
        const SceneRun run = runOfSample(sample);
        const RunInfo& info = run.recording.info();
        for (const NameId actor : thinkersOf(run, run.document.machines[0].name)) {
            for (std::size_t tick = 0; tick < 700; ++tick) {
                const ThinkerView view =
                    ThinkerView::at(run, actor, info.timeOf(tick), ThinkerView::Phase::Deciding).value();
                const std::map<Path, LiveGuard> guards = liveGuardsOf(view);
                const auto first = std::ranges::find_if(view.chart.transitions(), [&](const StateChart::Edge& edge) {
                    return guards.contains(edge.path) && guards.at(edge.path).holds;
                });
                QCOMPARE(first == view.chart.transitions().end() ? "" : first->path.text(),
                         view.changesNow ? transitionOf(run, *view.lastChange->as<StateEvent>()).text() : "");
            }
        }
    }
}

void TacticsTest::whyNamesTheLastWriterTheShieldAndHeldFire() {
    Document document = facingAnEnemy(
        R"({"states": {"all": {"do": "fight", "transitions": [{"to": "rest", "when": "team.seen"}], "states": {
        "busy": {"interruptible": false, "during": ["team.seen = sees_target"]}}}, "rest": {}}})",
        10);
    document.scenes.edit("s").actors.push_back({"ally", {.position = {0, 0, -5}, .yaw = 180, .team = "red"}});
    const SceneRun run = firstSceneRun(document);
    const NameId actor = run.recording.idOf("a");
    const std::string whyNot =
        wordsOf(explainTransition(run, actor, {"machines", "m", "states", "all", "transitions", std::size_t{0}}, 1));
    VERIFY_CONTAINS(whyNot, "busy cannot be interrupted");
    VERIFY_CONTAINS(whyNot, "a last changed team.seen at 0.000 s; by team.seen = sees_target 1");
    VERIFY_CONTAINS(wordsOf(explainVariable(run, actor, "team.seen", 0)), "is 0");
    VERIFY_CONTAINS(wordsOf(explainState(run, actor, 1)), "stays in all › busy");
    VERIFY_CONTAINS(wordsOf(explainState(run, actor, 1)), "it might hit its ally ally");
}

void TacticsTest::theStockMachinesHoldFlankAndNeverFlicker() {
    for (const auto& [sample, states] : {std::pair{"stealth", std::array{"search", "alarm", "cover", "peek"}},
                                         {"skirmish", {"engage", "flank", "cover", "hunt"}}}) {
        const SceneRun run = runOfSample(sample);
        const Coverage coverage = Coverage::of(run, run.document.machines[0].name);
        QVERIFY(coverage.flickers.empty());
        for (const char* state : states)
            QVERIFY2(std::ranges::any_of(
                         coverage.states,
                         [&](const Coverage::Use& use) { return use.thing.name() == state && use.seconds > 0.4; }),
                     state);
    }
}

const Suite<TacticsTest> tacticsSuite{__FILE__};

} // namespace sightline::test

#include "tactics_test.moc"
