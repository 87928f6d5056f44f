#include "core/analysis/explain/explain_event.h"
#include "core/analysis/machines/coverage.h"
#include "core/analysis/replay/carried_weapons.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/combat/scoreboard.h"
#include "core/model/problems.h"
#include "core/sim/bots.h"
#include "core/sim/simulation.h"
#include "tests/support/matches.h"
#include "tests/support/runs.h"

#include <set>

namespace sightline::test {

class MatchTest : public QObject {
    Q_OBJECT

    /// The turret kills the dummy with its first shot, whenever that is there.
    static Document gallery(const std::vector<std::string>& more = {}) {
        std::vector<std::string> changes{
            "duration=9", "match.bots=0",
            R"(actors.a={"position": [0, 0, 3], "yaw": 180, "machine": "turret", "weapons": ["cannon"]})",
            R"(actors.b={"position": [0, 0, 9]})"};
        changes.insert(changes.end(), more.begin(), more.end());
        return matchYard(changes);
    }

    static Simulation played(const Document& document) {
        Simulation simulation = required(Simulation::start(document, "yard"));
        while (!simulation.isFinished())
            simulation.tick();
        return simulation;
    }

private slots:
    void theDeadComeBackWhereTheyWerePlaced() {
        const Recording run = required(simulate(gallery(), "yard"));
        const auto deaths = eventsOf<DeathEvent>(run);
        const auto rises = eventsOf<RiseEvent>(run);
        QCOMPARE(deaths.size(), 5U); // They come at 0, 2, 4, 6 and 8 s.
        COMPARE_NEAR(rises.front()->time - deaths.front()->time, 2, 0.02);
        QCOMPARE(run.name(deaths.front()->as<DeathEvent>()->killer), "a");
        QCOMPARE(run.name(deaths.front()->as<DeathEvent>()->weapon), "cannon");
        COMPARE_NEAR(glm::distance(run.poseAt(run.idOf("b"), 8).position, Vec3(0, 0, 9)), 0, 1e-6);
    }

    void aScoreEndsTheMatch() {
        const Simulation simulation = played(gallery({"match.score=2"}));
        COMPARE_NEAR(simulation.time(), 2, 0.1);
        QCOMPARE(simulation.scoreboard().leader()->name, "a");
    }

    void eliminationEndsWithTheLastSideAndNobodyComesBack() {
        const Simulation won = played(gallery({"match.mode=elimination"}));
        QVERIFY(won.time() < 0.1);
        QCOMPARE(won.scoreboard().leader()->name, "a");
        const Simulation drawn = played(gallery({"match.mode=elimination", "actors.b.position=[0, 0, -3]"}));
        QCOMPARE(drawn.time(), 9.0);
        QVERIFY(!drawn.scoreboard().leader());
    }

    void controlCountsOnlyTheSecondsAlone() {
        const Simulation simulation = played(gallery(
            {"match.mode=control", "actors.a.weapons=[]",
             R"(markers.point={"kind": "objective", "position": [0, 0, 4], "size": [4, 2, 4]})",
             R"(script=[{"time": 3, "do": "teleport", "actor": "b", "to": [1, 0, 5]}, {"time": 7, "do": "teleport", "actor": "a", "to": [9, 0, 9]}])"}));
        COMPARE_NEAR(simulation.scoreboard().find("a")->seconds, 3, 0.02);
        COMPARE_NEAR(simulation.scoreboard().find("b")->seconds, 2, 0.02);
        QCOMPARE(simulation.scoreboard().leader()->name, "a");
    }

    void killingAnAllyScoresNothing() {
        const Simulation simulation =
            played(matchYard({"duration=1", "actors.a.team=green", "actors.b.team=green", "actors.a.position=[9, 0, 5]",
                              "actors.b.position=[9, 0, 9]",
                              R"(script=[{"do": "damage", "actor": "a", "target": "b", "amount": 500}])"}));
        QCOMPARE(simulation.scoreboard().find("green")->kills, 0);
        QCOMPARE(simulation.scoreboard().find("green")->deaths, 1);
    }

    void botsAreSharedAmongTheTeamsAndWaitForAFreeSpawn() {
        const Document document = matchYard({"match.bots=6", "duration=2"});
        const Recording run = required(simulate(document, "yard"));
        const Named<Actor> cast = withBots(document, "yard").scenes.at("yard").actors;
        QCOMPARE(std::ranges::count(cast, "red", [](const auto& bot) { return bot.value.team; }), 3);
        std::set<std::pair<double, double>> taken;
        for (const ActorStatus& start : run.info().actors) {
            QCOMPARE(start.position.z, cast.at(run.name(start.name)).team == "red" ? -8.0 : 8.0);
            QVERIFY(!start.isAlive() || taken.emplace(start.position.x, start.position.z).second);
            QVERIFY(run.statusAt(start, 1).isAlive());
        }
        QCOMPARE(taken.size(), 4U);
        QCOMPARE(eventsOf<RiseEvent>(run).size(), 2U);
    }

    void stockThingsNeverReplaceTheDesigners() {
        Document document = matchYard({"player="});
        document.weapons.edit("rifle").damage = Curve{{{0, 1}}};
        document.machines.edit("bot").states.edit("nap");
        const Document cast = withBots(document, "yard");
        QCOMPARE(cast.weapons.at("rifle"), document.weapons.at("rifle"));
        QCOMPARE(cast.scenes.at("yard").actors.at("bot 1").weapons.front(), "stock rifle");
        QCOMPARE(cast.scenes.at("yard").actors.at("bot 1").machine, "stock bot");
        QVERIFY(findProblems(cast).empty());
        QVERIFY(withBots(cast, "yard") == cast);
    }

    void aWeaponIsTakenByWalkingOverItAndLostAtDeath() {
        const auto run =
            SceneAnalysis::of(
                {gallery(
                     {"actors.a.weapons=[]", R"(actors.b.weapons=["gun"])",
                      R"(pickups.prize={"weapon": "spare", "armor": 50, "position": [2, 0, 9]})",
                      R"(script=[{"do": "move", "actor": "b", "to": [4, 0, 9]}, {"time": 2, "do": "damage", "target": "b", "amount": 120},
                                                                {"time": 3, "do": "damage", "target": "b", "amount": 500}])"}),
                 "yard"})
                .run;
        const NameId b = run->recording.idOf("b");
        QCOMPARE(weaponsCarried(*run, "b", 1), (std::vector<std::string>{"spare", "gun"}));
        QCOMPARE(run->recording.statusAt(b, 1)->armor, 50.0);
        QCOMPARE(weaponsCarried(*run, "b", 6), std::vector<std::string>{"gun"});
        QCOMPARE(run->recording.statusAt(b, 6)->armor, 0.0);
        QCOMPARE(run->recording.statusAt(b, 6)->health, 100.0);
    }

    void everyEventOfAMatchCanBeExplained() {
        const auto run = SceneAnalysis::of({matchYard({"duration=25"}), "yard"}).run;
        const auto restarts = std::ranges::count_if(
            eventsOf<StateEvent>(run->recording), [](const Event* each) { return each->as<StateEvent>()->isRestart; });
        QVERIFY(restarts > 0);
        QCOMPARE(restarts, std::ssize(eventsOf<RiseEvent>(run->recording)));
        for (const EventId id : run->recording.notable())
            QVERIFY(!explainEvent(*run, run->recording[id]).title.empty());
        COMPARE_NEAR(Coverage::of(*run, "bot").seconds, 4 * 25, 1e-6);
    }

    void aMatchThatCannotBePlayedIsRefusedWithItsCause() {
        const auto refusalOf = [](const Document& document) {
            return Simulation::start(document, "yard").error().message();
        };
        VERIFY_CONTAINS(refusalOf(matchYard({"markers={}"})), "the scene has no spawn");
        VERIFY_CONTAINS(refusalOf(matchYard({"match.mode=control"})), "needs an objective zone");
        VERIFY_CONTAINS(refusalOf(matchYard({"match.bots=1"})), "a match needs two sides");
        VERIFY_CONTAINS(refusalOf(matchYard({"match.bots=100000"})), "256");
    }
};

const Suite<MatchTest> matchSuite{__FILE__};

} // namespace sightline::test

#include "match_test.moc"
