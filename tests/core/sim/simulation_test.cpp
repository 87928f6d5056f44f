#include "core/analysis/explain/explain_event.h"
#include "core/analysis/replay/scene_analysis.h"
#include "tests/core/recordings.h"

namespace sightline::test {

// The slots are defined below the class, because moc loses its way in raw strings like theirs.
class SimulationTest : public QObject {
    Q_OBJECT
private slots:
    void aBlastIsStoppedByAWallAndReducedByWood();
    void whyNamesTheFieldThatReducedTheDamage();
    void aShotPiercesThinWoodAndLodgesInThickWood();
    void whyGivesTheArithmeticOfALodgedShot();
    void aBallisticShotFallsAsAParabola();
    void theTickRateChangesNoFireRate();
    void aSeedGivesTheSameTraceAndAnotherSeedDoesNot();
    void aChaserWalksRoundWhatTheGridBlocks();
    void aSceneWithAReferenceToNothingRefusesToRun();
};

namespace {

Document sceneWith(std::string_view members) {
    return documentWith(fmt::format(R"(
        "materials": {{"wood": {{"pierce": 0.5, "resistance": 2, "blocks_blast": false, "destructible": true}}}},
        "weapons": {{"gun": {{"damage": [[0, 40], [20, 20]], "projectile": {{"penetration": 1}}}},
                     "wild": {{"spread": {{"min": 5}}}}, "bow": {{"projectile": {{"speed": 20}}}}}},
        "explosives": {{"frag": {{"radius": 10, "damage": [[0, 100], [10, 0]]}}}},
        "scenes": {{"s": {{"duration": 2, {}}}}})",
                                    members));
}

Recording runWith(std::string_view members) {
    return required(simulate(sceneWith(members), "s"));
}

/// The nearest point of each capsule is 4 m from the charge, where the curve gives 60.
constexpr std::string_view threeKindsOfCover = R"(
    "objects": {"boards": {"size": [0.1, 4, 2], "position": [2, 1, 0], "material": "wood"},
                "wall": {"size": [0.1, 4, 2], "position": [-2, 1, 0]}},
    "actors": {"open": {"position": [0, 0, 4.3]}, "screened": {"position": [4.3, 0, 0]}, "safe": {"position": [-4.3, 0, 0]}},
    "charges": {"c": {"explosive": "frag", "position": [0, 1, 0], "time": 1}})";

} // namespace

void SimulationTest::aBlastIsStoppedByAWallAndReducedByWood() {
    const Recording recording = runWith(threeKindsOfCover);
    COMPARE_NEAR(healthOf(recording, "open"), 100 - 60, 1e-6);
    COMPARE_NEAR(healthOf(recording, "screened"), 100 - 60 * 0.7, 1e-6);
    QCOMPARE(healthOf(recording, "safe"), 100.0);
    QCOMPARE(healthOf(recording, "open", 0.99), 100.0);
}

void SimulationTest::whyNamesTheFieldThatReducedTheDamage() {
    const auto run = SceneAnalysis::of({sceneWith(threeKindsOfCover), "s"}).run;
    const Explanation why = explainHealth(*run, run->recording.idOf("screened"), 2);
    QCOMPARE(why.title, "screened took 42");
    QCOMPARE(std::ranges::count(why.reasons, Path{"materials", "wood", "shrapnel"}, &Reason::field), 1);
}

void SimulationTest::aShotPiercesThinWoodAndLodgesInThickWood() {
    const auto through = [](double thickness) {
        return runWith(
            fmt::format(R"("objects": {{"w": {{"size": [4, 4, {}], "position": [0, 1, -5], "material": "wood"}}}},
            "actors": {{"a": {{"weapons": ["gun"]}}, "b": {{"position": [0, 0.6, -10.3]}}}}, "script": [{{"do": "fire", "actor": "a"}}])",
                        thickness));
    };
    COMPARE_NEAR(healthOf(through(0.2), "b"), 100 - 30 * 0.5, 1e-6); // The curve gives 30 at 10 m.
    const Recording lodged = through(2);
    QCOMPARE(healthOf(lodged, "b"), 100.0);
    COMPARE_NEAR(eventsOf<ImpactEvent>(lodged).at(0)->as<ImpactEvent>()->exit.z, -4.5, 1e-6); // 1 ÷ 2 m in.
}

void SimulationTest::whyGivesTheArithmeticOfALodgedShot() {
    const auto run =
        SceneAnalysis::of(
            {sceneWith(R"("objects": {"w": {"size": [4, 4, 2], "position": [0, 1, -5], "material": "wood"}},
        "actors": {"a": {"weapons": ["gun"]}}, "script": [{"do": "fire", "actor": "a"}])"),
             "s"})
            .run;
    const Explanation why = explainEvent(*run, *eventsOf<ImpactEvent>(run->recording).at(0));
    QCOMPARE(std::ranges::count(why.reasons, "0.5 m inside × resistance 2", &Reason::text), 1);
}

void SimulationTest::aBallisticShotFallsAsAParabola() {
    const Recording recording = runWith(R"("objects": {"w": {"size": [4, 9, 1], "position": [0, 0, -10.5]}},
        "actors": {"a": {"weapons": ["bow"]}}, "script": [{"do": "fire", "actor": "a"}])");
    const Event& impact = *eventsOf<ImpactEvent>(recording).at(0);
    COMPARE_NEAR(impact.time, 10.0 / 20, 1e-6);
    COMPARE_NEAR(impact.as<ImpactEvent>()->position.y, 1.6 - 9.81 / 2 * 0.5 * 0.5, 1e-3);
}

void SimulationTest::theTickRateChangesNoFireRate() {
    const Recording recording = runWith(R"("tick_rate": 7, "actors": {"a": {"weapons": ["gun"]}},
        "script": [{"do": "fire", "actor": "a", "shots": 4}])");
    COMPARE_NEAR(eventsOf<ShotEvent>(recording).at(3)->time, 3 * 60.0 / 600, 1e-9);
}

void SimulationTest::aSeedGivesTheSameTraceAndAnotherSeedDoesNot() {
    const Document document =
        sceneWith(R"("actors": {"a": {"weapons": ["wild"]}}, "script": [{"do": "fire", "actor": "a", "shots": 9}])");
    const auto shotsWith = [&](std::int64_t seed) {
        const std::string trace = traceTextOf(required(simulate(document, "s", {.seed = seed})));
        return trace.substr(trace.find('\n')); // The header names the seed.
    };
    QVERIFY(shotsWith(3) == shotsWith(3));
    QVERIFY(shotsWith(3) != shotsWith(4));
}

void SimulationTest::aChaserWalksRoundWhatTheGridBlocks() {
    const Recording recording = required(simulate(documentWith(R"(
        "grids": {"g": {"rows": ["..#..", "..#..", "....."], "diagonals": "never"}},
        "machines": {"m": {"states": {"go": {"do": "chase"}}}},
        "scenes": {"s": {"duration": 1, "grids": ["g"], "actors": {
            "hunter": {"position": [1.5, 0, 0.5], "yaw": 90, "machine": "m"}, "prey": {"position": [3.5, 0, 0.5]}}}})"),
                                                  "s"));
    // At 4 m/s: 2 m south, and then 1 m east into the gap. A tick is 0.07 m.
    const Vec3 position = positionOf(recording, "hunter", 0.75);
    COMPARE_NEAR(glm::distance(position, Vec3(2.5, 0, 2.5)), 0, 0.1);
}

void SimulationTest::aSceneWithAReferenceToNothingRefusesToRun() {
    const auto recording = simulate(sceneWith(R"("actors": {"a": {"weapons": ["gnu"]}})"), "s");
    QVERIFY(!recording);
    VERIFY_CONTAINS(recording.error().message(), "scenes.s.actors.a.weapons[0]");
}

const Suite<SimulationTest> simulationSuite{__FILE__};

} // namespace sightline::test

#include "simulation_test.moc"
