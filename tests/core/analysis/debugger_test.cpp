#include "core/analysis/explain/explain_machine.h"
#include "core/analysis/machines/machine_analysis.h"
#include "core/analysis/machines/sense_history.h"
#include "core/analysis/replay/walker_search.h"
#include "core/model/guards/guard.h"
#include "core/path/pathfinder.h"
#include "tests/core/recordings.h"
#include "tests/support/brawl.h"

namespace sightline::test {

/// At 10 ticks a second, a guard at the origin faces north, and a thief walks east at 1 m/s from 3 m north of it.
class DebuggerTest : public QObject {
    Q_OBJECT

    static Document postWith(const Machine& machine, const Character& guard = {}) {
        Scene scene{.duration = 6, .tickRate = 10};
        scene.actors = {{"guard", {.character = "guard", .machine = "mind"}},
                        {"thief", {.character = "thief", .position = {0, 0, -3}}}};
        scene.script = {{.verb = Verb::Move, .actor = "thief", .to = Vec3{20, 0, -3}}};
        return {.characters = {{"guard", guard}, {"thief", {.speed = 1}}},
                .machines = {{"mind", machine}},
                .scenes = {{"post", scene}}};
    }

    static Machine toggling(std::string there, std::string back) {
        return {.states = {
                    {"calm", {.transitions = {{.to = "alert", .when = std::move(there)}}}},
                    {"alert",
                     {.transitions = {{.to = "calm", .when = std::move(back)}, {.to = "gone", .when = "health <= 0"}}}},
                    {"gone", {}}}};
    }

    static std::shared_ptr<const SceneRun> runOf(const Document& document) {
        return std::make_shared<const SceneRun>(firstSceneRun(document));
    }

    static std::string whyNot(const Document& document, double time) {
        const auto run = runOf(document);
        std::string text;
        for (const Reason& reason :
             explainTransition(*run, run->recording.idOf("guard"),
                               {"machines", "mind", "states", "calm", "transitions", std::size_t{0}}, time)
                 .reasons)
            text += reason.text + ": " + reason.value + '\n';
        return text;
    }

private slots:
    void theSensesOfEveryTickDecideAsTheThinkerDid() {
        Document document = brawlOf(6, 48, 20);
        document.machines.edit("brawl").any = {
            {.to = "chase", .when = "heard && random < 0.3 || unseen > 0.7 && has_target"}};
        const auto run = runOf(document);
        const Recording& recording = run->recording;
        const Machine& machine = document.machines.at("brawl");
        QVERIFY(recording.all<StateEvent>().size() > 100);
        std::vector<double> values;
        for (const NameId actor : thinkersOf(*run, "brawl")) {
            std::string state = "roam";
            for (int tick = 0; tick <= 1200; ++tick) {
                const double time = tick / 60.0;
                std::vector<Transition> tried = machine.any;
                std::ranges::copy(machine.states.at(state).transitions, std::back_inserter(tried));
                const auto taken = std::ranges::find_if(tried, [&](const Transition& each) {
                    return parseGuard(each.when, {})->holds(sensesAt(recording, actor, time).value(), values);
                });
                const Event* change = recording.latest<StateEvent>(actor, time);
                QCOMPARE(change && change->time == time, taken != tried.end());
                state = taken == tried.end() ? state : taken->to;
                QCOMPARE(recording.name(recording.statusAt(actor, time)->state), state);
            }
        }
    }

    void aWalkIsRecordedAsChangesAndNotByTheTick() {
        const auto run = runOf(postWith(toggling("hurt > 0", "")));
        QCOMPARE(eventsOf<ThinkEvent>(run->recording).size(), 1U);
        QCOMPARE(eventsOf<RayEvent>(run->recording).size(), 3U);
        COMPARE_NEAR(sensesAt(run->recording, run->recording.idOf("guard"), 4).value()[Sense::Distance], 5, 1e-9);
    }

    void whyNotGivesTheFiguresOfTheTickThatIsAsked() {
        const Machine machine = toggling("sees_target", "");
        Character guard;
        guard.fov = 20;
        guard.reactionTime = 2;
        VERIFY_CONTAINS(whyNot(postWith(machine, guard), 0.3), "yet to react: 0.3 < 2 s");
        VERIFY_CONTAINS(whyNot(postWith(machine, guard), 3), "thief is out of view: 45° > 10°");
        guard.sightRange = 4;
        VERIFY_CONTAINS(whyNot(postWith(machine, guard), 4), "thief is out of range: 5 > 4 m");
    }

    void whyNotNamesWhatStopsTheRaysNow() {
        Document document = postWith(toggling("sees_target", ""));
        document.scenes.edit("post").objects = {{"crate", {{.position = {0, 1, -1.5}, .size = {2, 4, 0.1}}}},
                                                {"shed", {{.position = {3, 1, -1.5}, .size = {4, 4, 0.1}}}}};
        VERIFY_CONTAINS(whyNot(document, 1), "3 of 3 rays to thief stopped by: crate");
        VERIFY_CONTAINS(whyNot(document, 5), "3 of 3 rays to thief stopped by: shed");
    }

    void inTheTickOfATransitionWhyNotSaysWhichGuardsWereTried() {
        Machine machine = toggling("time >= 2", "time >= 0.5");
        const std::string justBack = whyNot(postWith(machine), 2.5);
        VERIFY_CONTAINS(justBack, "it entered calm only in this tick");
        VERIFY_CONTAINS(justBack, "time >= 2: 0  false");
        machine.any = {{.to = "gone", .when = "time >= 2"}};
        VERIFY_CONTAINS(whyNot(postWith(machine), 2), "an earlier transition won, to: gone");
        VERIFY_CONTAINS(whyNot(postWith(machine), 4), "guard is in another state: gone");
    }

    void whyNotSaysThatAGuardDividesByZero() {
        VERIFY_CONTAINS(whyNot(postWith(toggling("hurt / ammo", "")), 1), "division by zero: ammo");
    }

    void coverageAddsUpTheTimeAndFindsWhatWasNeverUsed() {
        const Coverage coverage = Coverage::of(*runOf(postWith(toggling("time >= 2", "time >= 0.5"))), "mind");
        QCOMPARE(coverage.states[0].count, 3U); // At 0, 2.5 and 5 s.
        COMPARE_NEAR(coverage.states[0].seconds, 5, 1e-9);
        COMPARE_NEAR(coverage.states[1].seconds, 1, 1e-9);
        COMPARE_NEAR(coverage.states[1].first, 2, 1e-9);
        QCOMPARE(coverage.states[2].count, 0U);
        QCOMPARE(coverage.transitions[1].count, 2U);
        QCOMPARE(coverage.transitions[2].count, 0U);
        QVERIFY(coverage.flickers.empty());
    }

    void overlappingGuardsFlicker() {
        // From 4 s, when it is 5 m away, to 4.6 s, the last tick before it is 5.5 m away.
        const auto run = runOf(postWith(toggling("distance >= 5", "distance < 5.5")));
        const auto flickers = Coverage::of(*run, "mind").flickers;
        QCOMPARE(flickers.size(), 1U);
        COMPARE_NEAR(run->recording[flickers[0].first].time, 4, 1e-9);
        COMPARE_NEAR(flickers[0].until, 4.6, 1e-9);
        QCOMPARE(flickers[0].changes, 7U);
    }

    void breaksComeInOrderAndAWatchBreaksOnlyAsItTurnsTrue() {
        Machine machine = toggling("time >= 2", "time >= 0.5");
        const auto run = runOf(postWith(machine));
        machine.states.edit("calm").breakpoint = machine.states.edit("alert").breakpoint = true;
        machine.states.edit("alert").transitions[0].breakpoint = true;
        machine.watches = {
            {.expression = "distance >= 5", .breakpoint = true}, {.expression = "distance"}, {.expression = "distnce"}};
        const MachineAnalysis analysis = MachineAnalysis::of({run, {"mind", machine}, "guard"});
        std::vector<long> ticks;
        std::ranges::transform(analysis.breaks, std::back_inserter(ticks),
                               [](const auto& each) { return std::lround(each.time * 10); });
        QCOMPARE(ticks, (std::vector<long>{0, 20, 25, 40, 45, 50}));
        COMPARE_NEAR(analysis.watches[1].values.at(30), std::sqrt(18.0), 1e-9);
        VERIFY_CONTAINS(analysis.watches[2].fault, "distance");
    }

    void everyPlanLeadsBackToTheSearchThatGaveIt() {
        const auto run = runOf(brawlOf(6, 48, 8));
        const WalkMap map{run->document.grids.at("floor")};
        int count = 0;
        for (const Event* plan : eventsOf<PlanEvent>(run->recording)) {
            const std::vector<Vec3>& points = plan->as<PlanEvent>()->points;
            if (points.size() < 3)
                continue;
            const Route route = WalkerSearch::of(*run, *plan).value().route;
            const std::vector<Cell> cells = Pathfinder{}.find(map, route.from, route.to).cells;
            for (const Vec3 point : points)
                QVERIFY(std::ranges::count(cells, map.grid().cellNearest(point)) == 1);
            ++count;
        }
        QVERIFY(count > 50);
    }
};

const Suite<DebuggerTest> debuggerSuite{__FILE__};

} // namespace sightline::test

#include "debugger_test.moc"
