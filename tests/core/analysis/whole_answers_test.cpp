#include "core/analysis/checks/check_results.h"
#include "core/analysis/checks/check_text.h"
#include "core/analysis/checks/solve.h"
#include "core/analysis/diff/difference.h"
#include "core/analysis/levels/heat_map.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/analysis/weapons/practical_kill.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/edit/thing_edits.h"
#include "core/model/attachments.h"
#include "core/model/problems.h"
#include "tests/core/recordings.h"
#include "tests/support/answers.h"

namespace sightline::test {

class WholeAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void timeToKillCountsTheBlastAsARunDoes();
    void aDiffSeesAnExplosivesShareOfATimeToKill();
    void aMultipliersKeyServesEachPartThatHasItAsAWord();
    void anAttachmentChangesOnlyWhatItNamesAndIsChecked();
    void aPathCostCheckFailsOnceAnObjectStandsOnItsPath();
    void aSolveLooksCloserWhereAllItsFirstValuesGiveTheSame();
    void aDeathMapSaysWhenItsSeedsChangeNothing();
    void smokeHidesTheFloorBehindItWhileItLasts();
    void aDeletedActorTakesItsActionsAndLeavesTheSceneRunning();
};

namespace {

constexpr const char* rocketRange = R"(
    "weapons": {"gun": {"damage": 20, "rpm": 60, "projectile": {"speed": 50, "gravity": 0, "explosive": "frag"}}},
    "explosives": {"frag": {"radius": 10, "damage": [[0, 100], [10, 0]]}},
    "characters": {"ogre": {"health": 240}},
    "scenes": {"s": {"actors": {"shooter": {"position": [0, -0.7, 0], "weapons": ["gun"]}, "target": {"character": "ogre", "position": [0, 0, -30]}},
                     "script": [{"do": "fire", "actor": "shooter", "shots": 4}]}})";

} // namespace

void WholeAnswersTest::timeToKillCountsTheBlastAsARunDoes() {
    const Document document = documentWith(rocketRange);
    const Character& ogre = document.characters.at("ogre");
    const Kill kill = killAt(document.weapons.at("gun"), document.explosives, ogre, usualPart(ogre), 30);
    // The blast is 2 mm from the body, so two hits fall just short of 240.
    COMPARE_NEAR(kill.damage, 20 + 100 - 10 * 0.002, 1e-9);
    QCOMPARE(kill.time, 2.0);
    // At 10 m/s, the best angle carries a throw 10.2 m.
    const Weapon stone{.projectile = {.speed = 10}};
    QVERIFY(killAt(stone, {}, ogre, usualPart(ogre), 10).time && !killAt(stone, {}, ogre, usualPart(ogre), 11).time);
    QCOMPARE(practicalKills(document.weapons.at("gun"), document.explosives, ogre, {}, {}, std::array{30.0})[0].median,
             2.0);
    COMPARE_NEAR(healthOf(required(simulate(document, "s")), "target"), 240 - 2 * kill.damage - 20,
                 1e-6); // The third hit kills before its blast.
}

void WholeAnswersTest::aDiffSeesAnExplosivesShareOfATimeToKill() {
    const Document before = documentWith(rocketRange);
    const Difference difference =
        Difference::of({before, required(withOverride(before, "explosives.frag.damage=300"))});
    QVERIFY(difference.effects.at(0).question.measure == Measure::TimeToKill);
    QVERIFY(difference.effects.at(0).before == Value{2} && difference.effects.at(0).after == Value{0});
}

void WholeAnswersTest::aMultipliersKeyServesEachPartThatHasItAsAWord() {
    const Named<BodyPart> parts{{"body armor", {}}, {"LeftArm", {}}, {"legs", {}}, {"head", {}}, {"head gear", {}}};
    const Weapon weapon{.partMultipliers = {{"arm", 0.5}, {"leg", 0.75}, {"head", 2}}};
    std::vector<double> multipliers;
    for (const auto& part : parts)
        multipliers.push_back(partMultiplier(weapon, parts, part));
    QCOMPARE(multipliers, (std::vector<double>{1, 0.5, 0.75, 2, 1}));
}

void WholeAnswersTest::anAttachmentChangesOnlyWhatItNamesAndIsChecked() {
    const Document document = documentWith(
        R"("weapons": {"gun": {"part_multipliers": {"head": 3}, "projectile": {"speed": 800, "gravity": 0}}},
        "attachments": {"mod": {"set": {"projectile": {"speed": 400}, "part_multipliers": {"leg": 0.5}}}})");
    const Weapon fitted = required(fittedWeapon(document, "gun+mod"));
    QVERIFY(fitted.projectile.speed == 400.0 && fitted.projectile.gravity == 0);
    QVERIFY(fitted.partMultipliers == (Named<double>{{"head", 3}, {"leg", 0.5}}));
    QVERIFY(findProblems(document).empty());
    for (const char* change :
         {R"("set": {"projectile": {"explosive": "farg"}})", R"("set": {"projectile.piercing": {"farg": 1}})",
          R"("scale": {"projectile.piercing.farg": 2})", R"("set": {"mode": "farg"})"}) {
        const auto problems = findProblems(documentWith(fmt::format(R"("attachments": {{"mod": {{{}}}}})", change)));
        QCOMPARE(problems.size(), 1U);
        VERIFY_CONTAINS(problems[0].toError().message(), "farg");
    }
}

void WholeAnswersTest::aPathCostCheckFailsOnceAnObjectStandsOnItsPath() {
    const Document open =
        documentWith(R"("grids": {"g": {"rows": ["....."], "routes": {"r": {"from": [0, 0], "to": [4, 0]}}}},
        "scenes": {"s": {"grids": ["g"], "objects": {"screen": {"position": [2, 1, 5], "size": [0.1, 2, 2]}}}},
        "checks": {"short": {"measure": "path_cost", "of": "r", "max": 4}})");
    const CheckResults before = CheckResults::of(open);
    QVERIFY(before.all[0].passed());
    const Document shut = required(withOverride(open, "scenes.s.objects.screen.position=[2, 1, 0.5]"));
    const CheckResult after = CheckResults::of(shut, &before).all[0];
    QVERIFY(!after.passed() && !after.fault);
    QCOMPARE(resultText(after), "passes through \"screen\"");
    QVERIFY(CheckResults::of(required(withOverride(shut, "scenes.s.objects.screen.door=1"))).all[0].passed());
}

void WholeAnswersTest::aSolveLooksCloserWhereAllItsFirstValuesGiveTheSame() {
    const Document document = documentWith(R"("weapons": {"gun": {"damage": 100}}, "scenes": {"s": {"duration": 0.1,
        "actors": {"shooter": {"position": [0, -0.7, 0], "weapons": ["gun"]}, "target": {"position": [7, 0, -40]}},
        "script": [{"do": "fire", "actor": "shooter"}]}})");
    const Solution solution =
        Solution::of({document,
                      {"dead", {.of = "target", .max = 0}},
                      {{{"scenes", "s", "actors", "shooter", "yaw"}}, -45, 45, Solution::usualSteps}});
    const double halfWidth = glm::degrees(std::asin(0.3 / std::hypot(7, 40)));
    COMPARE_NEAR(solution.spans.at(0).from, glm::degrees(std::atan2(7, 40)) - halfWidth, 1e-3);
}

void WholeAnswersTest::aDeathMapSaysWhenItsSeedsChangeNothing() {
    const auto titleWith = [](const char* spread) {
        const Document document = provingGroundWith(
            {"scenes.room.actors.victim.health=1", "scenes.room.charges.mine.time=9", spread,
             R"(scenes.room.script=[{"do": "aim", "actor": "watcher", "at": "victim"}, {"do": "fire", "actor": "watcher", "shots": 9}])"});
        return HeatMap::of({.run = SceneAnalysis::of({document, "room"}).run,
                            .heat = HeatKind::Deaths,
                            .cellSize = 2,
                            .runs = 20})
            .title;
    };
    VERIFY_CONTAINS(titleWith("weapons.gun.spread.min=0"), "all came out the same");
    QVERIFY(titleWith("weapons.gun.spread.min=3").ends_with("20 runs"));
}

void WholeAnswersTest::smokeHidesTheFloorBehindItWhileItLasts() {
    const Document document = documentWith(R"("explosives": {"smoke": {"effect": "smoke", "radius": 3, "duration": 2}},
        "scenes": {"s": {"duration": 4, "objects": {"floor": {"size": [4, 1, 24], "position": [0, -0.5, 0]}},
            "actors": {"guard": {"position": [0, 0, 10]}}, "charges": {"can": {"explosive": "smoke", "position": [0, 1, 0], "time": 0}}}})");
    const auto exposureAt = [&](double time) {
        const HeatMap map = HeatMap::of(
            {.run = SceneAnalysis::of({document, "s"}).run, .heat = HeatKind::Exposure, .time = time, .cellSize = 1});
        return map.spotAt({0.5, 0, -9.5})->value;
    };
    QCOMPARE(exposureAt(1), 0.0);
    QCOMPARE(exposureAt(3), 1.0);
}

void WholeAnswersTest::aDeletedActorTakesItsActionsAndLeavesTheSceneRunning() {
    const Document before = provingGroundWith(
        {"scenes.room.charges.mine.owner=watcher",
         R"(scenes.room.script=[{"do": "fire", "actor": "watcher"}, {"do": "aim", "actor": "victim", "at": "watcher"},
            {"do": "damage", "actor": "watcher", "target": "hider", "amount": 5}, {"do": "damage", "target": "watcher"}])"});
    const Document after = withoutThings(before, {{"scenes", "room", "actors", "watcher"}});
    const Scene& scene = after.scenes.at("room");
    QCOMPARE(scene.script.size(), 2U);
    QVERIFY(scene.script[0].at == Value(Vec3{0, 0.9, 6}));
    QCOMPARE(healthOf(required(simulate(after, "room")), "hider"), 95.0);
}

const Suite<WholeAnswersTest> wholeAnswersSuite{__FILE__};

} // namespace sightline::test

#include "whole_answers_test.moc"
