#include "core/analysis/explain/explain_event.h"
#include "core/analysis/explain/explain_noise.h"
#include "core/model/problems.h"
#include "tests/core/recordings.h"

namespace sightline::test {

/// Hearing, cover and healing. A guard stands at the origin with its back to a thief 4 m north.
class SensesTest : public QObject {
    Q_OBJECT

    static Machine machineThat(Behavior behavior, std::string when) {
        return {.states = {{"wait", {.transitions = {{.to = "act", .when = std::move(when)}}}},
                           {"act", {.behavior = behavior}}}};
    }

    static Document postWith(const Machine& machine, std::vector<Action> script) {
        Scene scene{.duration = 4};
        scene.actors = {{"guard", {.character = "man", .yaw = 180, .machine = "mind"}},
                        {"thief", {.character = "man", .position = {0, 0, -4}}}};
        for (Action& action : script)
            scene.script.push_back(std::move(action));
        return {.characters = {{"man", {}}}, .machines = {{"mind", machine}}, .scenes = {{"post", scene}}};
    }

    /// A wall over the three cells half way between them, on a grid whose cells' middles are whole metres.
    static Document walled(Document document) {
        document.grids = documentWith("\"grids\": {\"floor\": {\"origin\": [-2.5, 0, -4.5], \"rows\": "
                                      "[\".....\", \".....\", \".###.\", \".....\", \".....\"]}}")
                             .grids;
        Scene& scene = document.scenes.edit("post");
        scene.grids = {"floor"};
        scene.objects.push_back({"wall", {{.position = {0, 2, -2}, .size = {3, 4, 0.2}}}});
        return document;
    }

    static Action shout(double radius) {
        return {.time = 1, .verb = Verb::Noise, .actor = "thief", .position = Vec3{0, 1.6, -4}, .radius = radius};
    }

private slots:
    void aNoiseGoesRoundAWall() {
        // To each end of the wall a diagonal and a side, and two steps past it, since no corner is cut.
        const double way = 2 * (std::sqrt(2.0) + 1) + 2;
        const Machine machine = machineThat(Behavior::Idle, "has_target");
        const Recording loud = required(simulate(walled(postWith(machine, {shout(way + 0.01)})), "post"));
        COMPARE_NEAR(eventsOf<ListenEvent>(loud).at(0)->as<ListenEvent>()->value, way, 1e-9);
        QCOMPARE(eventsOf<StateEvent>(loud).at(0)->time, 1.0);

        const SceneRun soft = firstSceneRun(walled(postWith(machine, {shout(way - 0.01)})));
        QVERIFY(eventsOf<StateEvent>(soft.recording).empty());
        QCOMPARE(explainEvent(soft, *eventsOf<ListenEvent>(soft.recording).at(0)).reasons.back().text,
                 "the way round wall");
    }

    void anAmbusherOnlyLooksRound() {
        Document document = postWith(machineThat(Behavior::Idle, "has_target"), {shout(50)});
        document.scenes.edit("post").actors.edit("guard").ambush = true;
        QCOMPARE(eventsOf<StateEvent>(required(simulate(document, "post"))).size(), 1U);
        QCOMPARE(eventsOf<StateEvent>(required(simulate(walled(document), "post"))).size(), 0U);
    }

    void footstepsComeEveryHalfSecondOfRunning() {
        Document document = postWith(machineThat(Behavior::Idle, "heard"),
                                     {{.verb = Verb::Move, .actor = "thief", .to = Vec3{0, 0, -13}}});
        document.characters.edit("man").footsteps = 5;
        const Recording run = required(simulate(document, "post"));
        QCOMPARE(eventsOf<NoiseEvent>(run).size(), 5U); // 9 m at 4 m/s.
        QVERIFY(eventsOf<ListenEvent>(run).at(0)->as<ListenEvent>()->outcome == ListenOutcome::Heard);
        // The second step is out of earshot, which leaves no event, and is worked out for Why.
        QCOMPARE(eventsOf<ListenEvent>(run).size(), 1U);
        const Explanation why = explainNoise({document, run}, *eventsOf<NoiseEvent>(run).at(1));
        QCOMPARE(why.reasons.size(), 2U);
        QCOMPARE(why.reasons.back().value, "6.1 m"); // 4 m and 31 ticks at 4 m/s away, and 0.7 m below the eyes.
    }

    void aSearchWithNoTargetGoesToTheNoise() {
        const Action stone{.verb = Verb::Noise, .position = Vec3{0, 0, 6}, .radius = 10};
        const Recording run = required(simulate(postWith(machineThat(Behavior::Search, "heard"), {stone}), "post"));
        COMPARE_NEAR(positionOf(run, "guard").z, 6, 0.7);
    }

    void coverIsTheNearestCellOutOfSight() {
        Document document = postWith(machineThat(Behavior::TakeCover, "has_target"), {shout(50)});
        document.scenes.edit("post").actors.edit("guard").position = {2, 0, -3};
        // The line from the thief to (2, -1) meets the wall's plane at x = 1.33, inside its half width of 1.5.
        const Recording run = required(simulate(walled(document), "post"));
        COMPARE_NEAR(glm::distance(positionOf(run, "guard"), Vec3{2, 0, -1}), 0, 0.06);
    }

    void aBodyRisesOnlyIfItHasRoom() {
        Document document = postWith(machineThat(Behavior::Resurrect, "corpse_near"),
                                     {{.time = 1, .verb = Verb::Damage, .target = "thief", .amount = 150}});
        document.characters.edit("man").raisable = true;
        for (const auto& [apart, health] : {std::pair{0.5, -50.0}, {1.0, 100.0}, {2.0, -50.0}}) {
            document.scenes.edit("post").actors.edit("thief").position.z = -apart;
            QCOMPARE(healthOf(required(simulate(document, "post")), "thief"), health);
        }
    }

    void deadEndsAreFoundWithoutRunning() {
        Machine machine = machineThat(Behavior::Idle, "1 < 2");
        machine.states.edit("wait").transitions.push_back({.to = "flee", .when = "hurt > 0"});
        machine.states.edit("flee");
        const std::vector<Problem> problems = findProblems(postWith(machine, {}));
        const Path states{"machines", "mind", "states"};
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].path == states / "wait" / "transitions" / std::size_t{1});
        QVERIFY(problems[1].path == states / "flee");
        machine.states.edit("wait").transitions[0].when = "time < 2";
        QVERIFY(findProblems(postWith(machine, {})).empty());
    }
};

const Suite<SensesTest> sensesSuite{__FILE__};

} // namespace sightline::test

#include "senses_test.moc"
