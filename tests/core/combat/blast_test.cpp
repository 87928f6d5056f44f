#include "core/analysis/explain/explain_event.h"
#include "core/analysis/levels/blast_map.h"
#include "core/analysis/levels/problem_report.h"
#include "core/analysis/replay/scene_analysis.h"
#include "tests/core/recordings.h"

namespace sightline::test {

// The slots are defined below the class, because moc loses its way in raw strings like theirs.
class BlastTest : public QObject {
    Q_OBJECT
private slots:
    void aHoleEndsBetweenEightyAndAHundredPercentOfTheReach();
    void aWallIsBreachedOnlyWhereItIsExposed();
    void aBarricadeSavesFromItsOwnBlastButNotFromTheNext();
    void bulletsSightAndWalkersPassThroughAHole();
    void whatIsLeftUnattachedFallsAndScrubsBack();
    void aBlastPushesARigidBodyByItsImpulse();
    void anEmpDisablesWhatItsRaysReach();
    void aFlashBlindsThoseWhoLookUnlessSmokeIsBetween();
    void aProximityChargeWaitsForAnEnemyInItsShape();
    void weatherLimitsSight();
    void theMapGivesWhatAnActorTakesOnEveryStorey();
    void theReverseMapGivesWhatAChargeThereDoes();
    void aChargeDeepInABlockerIsAWarning();
    void aSheetShieldsWhatStandsOnIt();
    void theGroundKeepsAllButItsHole();
    void aBlockIsHoledFromTheSideThatTheChargeIsAt();
    void aShallowBoxCutsItsOutlineAndOnlyForward();
    void aTripwireHurtsWhoeverCrossesIt();
    void bodiesTipFallSlowlyAndBearAnyPush();
};

namespace {

Document siegeWith(std::string_view members) {
    return documentWith(fmt::format(R"(
        "materials": {{"brick": {{"destructible": true}}}},
        "weapons": {{"gun": {{"damage": 25}}}},
        "machines": {{"watch": {{"states": {{"idle": {{}}}}}}}},
        "explosives": {{"frag": {{"radius": 10, "damage": [[0, 100], [10, 0]]}},
                        "c4": {{"radius": 5, "destruction_radius": 2, "damage": 30, "impulse": 40}},
                        "mine": {{"shape": "cone", "angle": 30, "radius": 4, "damage": 60}},
                        "emp": {{"effect": "emp", "duration": [[0, 10], [5, 0]]}},
                        "flash": {{"effect": "flash", "radius": 10, "duration": 2}},
                        "smoke": {{"effect": "smoke", "radius": 1, "duration": 1}}}},
        "scenes": {{"s": {{"duration": 3, {}}}}})",
                                    members));
}

std::shared_ptr<const SceneRun> siegeOf(const Document& document) {
    const SceneAnalysis analysis = SceneAnalysis::of({document, "s"});
    if (analysis.stoppedBy)
        throw std::runtime_error{analysis.stoppedBy->toError().message()};
    return analysis.run;
}

std::shared_ptr<const SceneRun> siege(std::string_view members) {
    return siegeOf(siegeWith(members));
}

/// Whether a ray northward through the wall at z = 0 meets nothing.
bool isOpenAt(const WorldState& level, double x, double y) {
    return !level.closestHit({{x, y, 0.11}, {0, 0, -1}, 1});
}

constexpr std::string_view floorAndWall = R"("floor": {"size": [30, 1, 30], "position": [0, -0.5, 0]},
    "wall": {"size": [20, 8, 0.2], "position": [0, 4, 0], "material": "brick"})";

} // namespace

void BlastTest::aHoleEndsBetweenEightyAndAHundredPercentOfTheReach() {
    std::vector<double> areas;
    for (int seed = 1; seed <= 4; ++seed) {
        const auto run = siege(fmt::format(R"("seed": {}, "objects": {{{}}},
            "charges": {{"c": {{"explosive": "c4", "position": [0, 4, 0.1], "time": 1}}}})",
                                           seed, floorAndWall));
        const WorldState after = levelAt(*run, {1});
        for (int degrees = 0; degrees < 360; degrees += 3) {
            const Vec3 way = directionOf({degrees, 0});
            QVERIFY(isOpenAt(after, way.x * 1.59, 4 + way.z * 1.59));
            QVERIFY(!isOpenAt(after, way.x * 2.01, 4 + way.z * 2.01));
        }
        QVERIFY(!isOpenAt(levelAt(*run, {0.99}), 0, 4));
        areas.push_back(eventsOf<BreachEvent>(run->recording).at(0)->as<BreachEvent>()->area);
        COMPARE_NEAR(areas.back(), std::numbers::pi * 1.8 * 1.8, 1.0);
        QCOMPARE(std::ranges::count(areas, areas.back()), 1);
    }
}

void BlastTest::aWallIsBreachedOnlyWhereItIsExposed() {
    const auto run =
        siege(fmt::format(R"("objects": {{{}, "cover": {{"size": [5, 8, 0.1], "position": [2.5, 4, 0.25]}}}},
        "charges": {{"c": {{"explosive": "c4", "position": [0, 4, 0.6], "time": 0}}}})",
                          floorAndWall));
    QVERIFY(isOpenAt(levelAt(*run, {0}), -1, 4));
    QVERIFY(!isOpenAt(levelAt(*run, {0}), 1, 4));
}

void BlastTest::aBarricadeSavesFromItsOwnBlastButNotFromTheNext() {
    const auto run = siege(fmt::format(R"("objects": {{{}}}, "actors": {{"a": {{"position": [0, 0, -2.3]}}}},
        "charges": {{"first": {{"explosive": "c4", "position": [0, 1, 0.1], "time": 1}},
                     "second": {{"explosive": "frag", "position": [0, 1, 2], "time": 2}}}})",
                                       floorAndWall));
    QCOMPARE(healthOf(run->recording, "a", 1.5), 100.0);
    COMPARE_NEAR(healthOf(run->recording, "a"), 100 - 60, 1e-6); // The curve gives 60 at 4 m.
    const Explanation why = explainHealth(*run, run->recording.idOf("a"), 3);
    const auto hole = std::ranges::find(why.reasons, "through the hole in wall (brick)", &Reason::text);
    QVERIFY(hole != why.reasons.end() && (hole->field == Path{"materials", "brick", "destructible"}));
}

void BlastTest::bulletsSightAndWalkersPassThroughAHole() {
    const auto after = [](std::string_view explosive) {
        return siege(fmt::format(R"("objects": {{{}}},
            "actors": {{"a": {{"position": [0, 0, 6], "weapons": ["gun"]}}, "b": {{"position": [0, 0, -9], "yaw": 180, "machine": "watch"}}}},
            "charges": {{"c": {{"explosive": "{}", "position": [0, 1, 0.1], "time": 0.1}}}},
            "script": [{{"time": 0.2, "do": "aim", "actor": "a", "at": "b"}}, {{"time": 0.2, "do": "fire", "actor": "a"}},
                       {{"time": 0.3, "do": "move", "actor": "a", "to": [0, 0, -2]}}])",
                                 floorAndWall, explosive))
            ->recording;
    };
    const auto sees = [](const Recording& recording) {
        return recording.latest<LookEvent>(recording.idOf("b"), 1)->as<LookEvent>()->outcome == LookOutcome::Seen;
    };
    const Recording breached = after("c4");
    QCOMPARE(healthOf(breached, "b"), 75.0);
    QVERIFY(sees(breached));
    COMPARE_NEAR(positionOf(breached, "a", 3).z, -2, 0.01);
    const Recording whole = after("emp");
    QCOMPARE(healthOf(whole, "b"), 100.0);
    QVERIFY(!sees(whole));
    QVERIFY(std::abs(positionOf(whole, "a", 3).x) > 8); // It has gone 10.8 m of the 11.7 to the wall's end.
}

void BlastTest::whatIsLeftUnattachedFallsAndScrubsBack() {
    const auto run = siege(R"("objects": {"floor": {"size": [60, 1, 60], "position": [0, -0.5, 0]},
            "post": {"size": [1, 8, 0.2], "position": [0, 4, 0], "material": "brick"}},
        "charges": {"c": {"explosive": "c4", "position": [0, 4, 0.1], "time": 0}})");
    QVERIFY(isOpenAt(levelAt(*run, {0}), 0, 7.5)); // It has come loose, and debris stops no ray.
    QVERIFY(!isOpenAt(levelAt(*run, {3}), 0, 1));
    const auto heightAt = [&](double time) { return debrisAt(*run, {time}).at(0).solid.box().center.y; };
    COMPARE_NEAR(heightAt(0), 6.9, 0.15); // From about 5.8 m to 8 m.
    QVERIFY(heightAt(3) < 3.5 && heightAt(3) > 0);
    COMPARE_NEAR(heightAt(0) - heightAt(0.5), 9.81 / 2 * 0.5 * 0.5, 0.15);
}

void BlastTest::aBlastPushesARigidBodyByItsImpulse() {
    const auto run = siege(R"("gravity": 0, "objects": {"ball": {"shape": "sphere", "position": [3, 0, 0], "mass": 20}},
        "charges": {"c": {"explosive": "c4", "time": 1}})");
    QCOMPARE(levelAt(*run, {0.9}).solid(0)->center.x, 3.0);
    COMPARE_NEAR(levelAt(*run, {2}).solid(0)->center.x, 3 + 40.0 / 20, 0.1);
}

void BlastTest::anEmpDisablesWhatItsRaysReach() {
    const Recording recording =
        siege(fmt::format(R"("objects": {{{}, "radio": {{"position": [2.5, 1, 2], "electronic": true}},
            "crate": {{"position": [-2, 1, 2]}}, "sheltered": {{"position": [0, 1, -1], "electronic": true}}}},
        "charges": {{"e": {{"explosive": "emp", "position": [0, 1, 2], "time": 0}},
                     "bomb": {{"explosive": "frag", "position": [0, 1, 3], "time": 1}}}})",
                          floorAndWall))
            ->recording;
    QCOMPARE(eventsOf<DisabledEvent>(recording).size(), 2U);
    COMPARE_NEAR(recording.latest<DisabledEvent>(recording.idOf("radio"), 0)->as<DisabledEvent>()->duration, 10 - 2 * 2,
                 1e-6);
    QVERIFY(!explosionOf(recording, "bomb"));
}

void BlastTest::aFlashBlindsThoseWhoLookUnlessSmokeIsBetween() {
    const auto blindedAt = [](double time) {
        const Recording recording = siege(fmt::format(R"(
            "actors": {{"looks": {{"position": [0, 0, 5]}}, "away": {{"position": [0, 0, -5]}}, "far": {{"position": [11, 0, 0], "yaw": -90}}}},
            "charges": {{"s": {{"explosive": "smoke", "position": [0, 1.6, 2.5], "time": 0}},
                         "f": {{"explosive": "flash", "position": [0, 1.6, 0], "time": {}}}}})",
                                                      time))
                                        ->recording;
        std::string names;
        for (const Event* event : eventsOf<BlindedEvent>(recording))
            names += recording.name(event->subject());
        return names;
    };
    QCOMPARE(blindedAt(0.9), "");
    QCOMPARE(blindedAt(1.1), "looks");
}

void BlastTest::aProximityChargeWaitsForAnEnemyInItsShape() {
    const Recording recording = siege(R"(
        "actors": {"friend": {"position": [1, 0, -3], "team": "red"}, "behind": {"position": [0, 0, 2]}, "foe": {"position": [0, 0, -8.3]}},
        "charges": {"m": {"explosive": "mine", "position": [0, 1, 0], "team": "red", "proximity": true}},
        "script": [{"do": "move", "actor": "foe", "to": [0, 0, -1]}])")
                                    ->recording;
    COMPARE_NEAR(explosionOf(recording, "m")->time, 4.0 / 4, 2.0 / 60); // It has 4 m to go, at 4 m/s.
    QCOMPARE(healthOf(recording, "friend"), 40.0);
    QCOMPARE(healthOf(recording, "behind"), 100.0);
}

void BlastTest::weatherLimitsSight() {
    const auto outcomeIn = [](double visibility) {
        const Recording recording =
            siege(fmt::format(R"("actors": {{"a": {{"machine": "watch"}}, "b": {{"position": [0, 0, -20]}}}},
            "weather": {{"fog": {{"position": [0, 0, -10], "size": [9, 9, 6], "visibility": {}}}}})",
                              visibility))
                ->recording;
        return recording.latest<LookEvent>(recording.idOf("a"), 1)->as<LookEvent>()->outcome;
    };
    QVERIFY(outcomeIn(5.5) == LookOutcome::Blocked);
    QVERIFY(outcomeIn(6.5) == LookOutcome::Seen);
}

void BlastTest::theMapGivesWhatAnActorTakesOnEveryStorey() {
    Document document = siegeWith(R"("objects": {"floor": {"size": [30, 1, 30], "position": [0, -0.5, 0]},
            "balcony": {"size": [4, 0.2, 30], "position": [4, 2.9, 0]}, "pillar": {"size": [1, 9, 1], "position": [-2, 4.5, 0]}},
        "links": {"ladder": {"from": [1, 0, 9], "to": [3, 3, 9]}},
        "charges": {"c": {"explosive": "frag", "position": [0, 4, 0], "time": 0}})");
    const BlastMap map = BlastMap::of({{.run = siegeOf(document), .explosive = "frag", .center = {0, 4, 0}}, 12});
    QVERIFY(std::ranges::count(map.spots, 1U, &FloorSpot::object) > 10);
    QVERIFY(std::ranges::count(map.spots, 0U, &FloorSpot::object) > 10);
    for (const FloorSpot& spot : map.spots) {
        document.scenes.edit("s").actors.edit("a").position = spot.position;
        COMPARE_NEAR(100 - healthOf(siegeOf(document)->recording, "a", 0), spot.value, 1e-6);
    }
}

void BlastTest::theReverseMapGivesWhatAChargeThereDoes() {
    const auto run =
        siege(fmt::format(R"("objects": {{{}}}, "actors": {{"a": {{"position": [0, 0, 3]}}}})", floorAndWall));
    const BlastMap map = BlastMap::of({{.run = run, .explosive = "frag", .center = {0, 0, 3}, .isReverse = true}, 16});
    QVERIFY(std::ranges::count(map.spots, 0U, &FloorSpot::object) > 30);
    for (const FloorSpot& spot : map.spots) {
        QVERIFY(spot.position.z > 0);
        // The middle of the capsule's lower cap is 0.3 m up, and its radius is 0.3 m.
        if (spot.object == 0)
            COMPARE_NEAR(spot.value, 100 - 10 * (glm::distance(spot.position + worldUp * 0.15, Vec3(0, 0.3, 3)) - 0.3),
                         1e-6);
    }
}

void BlastTest::aChargeDeepInABlockerIsAWarning() {
    const auto problemsAt = [](double z) {
        return ProblemReport::of(siegeWith(fmt::format(R"("objects": {{{}}},
            "charges": {{"c": {{"explosive": "frag", "position": [0, 1, {}]}}}})",
                                                       floorAndWall, z)))
            .problems;
    };
    QVERIFY(problemsAt(0.0995).empty());
    VERIFY_CONTAINS(problemsAt(0.05).at(0).cause, "\"wall\"");
}

void BlastTest::aSheetShieldsWhatStandsOnIt() {
    const auto breachesFrom = [](double height) {
        Document document = siegeWith(fmt::format(R"("objects": {{"deck": {{"shape": "mesh", "file": "deck.obj"}},
            "crate": {{"position": [0, 0.5, 0], "material": "brick"}}, "ball": {{"shape": "sphere", "position": [0, 0.5, 1.1], "material": "brick"}}}},
            "charges": {{"c": {{"explosive": "c4", "position": [0.8, {}, 0.8], "time": 0}}}})",
                                                  height));
        const Mesh::Triangles deck{{{{-9, 0, -9}, {0, 0, 9}, {9, 0, -9}}}};
        document.meshes.edit("deck.obj") =
            std::make_shared<MeshFile>(MeshFile{.parts = {{"", std::make_shared<Mesh>(deck)}}});
        return eventsOf<BreachEvent>(siegeOf(document)->recording).size();
    };
    QCOMPARE(breachesFrom(-1), 0U);
    QCOMPARE(breachesFrom(0), 2U);
}

void BlastTest::theGroundKeepsAllButItsHole() {
    const auto run =
        siege(R"("objects": {"ground": {"size": [40, 0.2, 40], "position": [0, -0.1, 0], "material": "brick"},
            "crate": {"size": [0.4, 0.4, 0.4], "position": [0.6, 0.2, 0]}},
        "charges": {"c": {"explosive": "c4", "position": [0, 0.1, 0], "time": 0}})");
    const double area = eventsOf<BreachEvent>(run->recording).at(0)->as<BreachEvent>()->area;
    QVERIFY(area > 0.75 * std::numbers::pi * 1.6 * 1.6 && area < std::numbers::pi * 2 * 2); // Less the crate's shadow.
}

void BlastTest::aBlockIsHoledFromTheSideThatTheChargeIsAt() {
    const auto run = siege(R"("objects": {"block": {"size": [20, 6, 8], "position": [0, 3, -4], "material": "brick"}},
        "charges": {"c": {"explosive": "c4", "position": [0, 1, 0], "time": 0}})");
    QVERIFY(isOpenAt(levelAt(*run, {0}), 0, 1) && !isOpenAt(levelAt(*run, {0}), 0, 5));
}

void BlastTest::aShallowBoxCutsItsOutlineAndOnlyForward() {
    const auto areaFacing = [](double yaw) {
        Document document = siegeWith(fmt::format(R"("objects": {{{}}},
            "charges": {{"c": {{"explosive": "c4", "position": [0, 4, 0.1], "rotation": [{}, 0, 0], "time": 0}}}})",
                                                  floorAndWall, yaw));
        document.explosives.edit("c4") = {.shape = BlastShape::Box, .destructionRadius = 0.01};
        const auto run = siegeOf(document);
        const auto breaches = eventsOf<BreachEvent>(run->recording);
        return breaches.empty() ? 0 : breaches[0]->as<BreachEvent>()->area;
    };
    COMPARE_NEAR(areaFacing(0), 1.8 * 1.8, 0.4);
    QCOMPARE(areaFacing(180), 0.0);
}

void BlastTest::aTripwireHurtsWhoeverCrossesIt() {
    for (const double z : {-1.0, -2.0, -3.0}) {
        const auto run = siege(fmt::format(
            R"("actors": {{"a": {{"position": [-4, 0, {0}]}}}}, "script": [{{"do": "move", "actor": "a", "to": [4, 0, {0}]}}],
            "charges": {{"m": {{"explosive": "mine", "position": [0, 1, 0], "proximity": true}}}})",
            z));
        QCOMPARE(healthOf(run->recording, "a"), 40.0);
    }
}

void BlastTest::bodiesTipFallSlowlyAndBearAnyPush() {
    const auto heightAtTheEnd = [](std::string_view gravity, std::string_view body) {
        const auto run = siege(fmt::format(R"("gravity": {}, "objects": {{"body": {{{}}}, {}}},
            "charges": {{"c": {{"explosive": "c4", "position": [0, 0.2, 14], "time": 0}}}})",
                                           gravity, body, floorAndWall));
        return levelAt(*run, {3}).solid(0)->center.y;
    };
    COMPARE_NEAR(heightAtTheEnd("0.4", R"("mass": 1, "position": [0, 5, 5])"), 5 - 0.4 / 2 * 3 * 3, 0.02);
    QVERIFY(heightAtTheEnd("9.81",
                           R"("mass": 1, "position": [0, 2, 5], "size": [0.1, 4, 0.1], "rotation": [0, 0, 4])") < 1);
    QVERIFY(std::isfinite(heightAtTheEnd("9.81", R"("mass": 1e-100, "position": [0, 0.5, 12])")));
}

const Suite<BlastTest> blastSuite{__FILE__};

} // namespace sightline::test

#include "blast_test.moc"
