#include "core/analysis/weapons/arsenal.h"
#include "core/analysis/weapons/trajectory.h"
#include "core/analysis/weapons/weapon_analysis.h"
#include "core/edit/recoil_edits.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class WeaponTest : public QObject {
    Q_OBJECT

    static Kill kill(const Weapon& weapon, const Character& target = {}, double distance = 0) {
        return killAt(weapon, {}, target, usualPart(target), distance);
    }

private slots:
    void eachShotIsOffByTheKicksBeforeIt() {
        const auto shots = spray({.recoil = {.start = {{0, 1}}, .loop = {{1, 0}, {0, 2}}}}, {.shots = 5});
        QVERIFY(shots[0].recoil == Vec2(0, 0));
        QVERIFY(shots[4].recoil == Vec2(1 + 1, 1 + 2));
        QCOMPARE(shots[4].time, 0.4);
    }

    void uniformSpreadPutsAQuarterInsideHalfTheAngle() {
        const auto shots = spray({.spread = {.min = 2}}, {.shots = 4000});
        const auto within = [&](double degrees) {
            return std::ranges::count_if(
                shots, [&](const SprayShot& shot) { return glm::length(shot.offsets[0]) <= degrees; });
        };
        QCOMPARE(within(2.001), 4000);
        COMPARE_NEAR(within(1), 1000, 110); // Four standard deviations of 27.
    }

    void timeToKillCountsReloadsBurstsAndArmour() {
        QCOMPARE(kill({.damage = 25}).time.value(), 3 * 0.1);
        QCOMPARE(kill({.damage = 25, .magazine = 3}).time.value(), 2 * 0.1 + 2);
        QCOMPARE(kill({.damage = 25, .mode = FireMode::Burst, .burstPause = 0.5}).time.value(), 3 * 0.1 + 0.5);
        QCOMPARE(kill({.damage = 25}, {.armor = 50}).shots.value(), 6.0);
        QVERIFY(!kill({.damage = 0}).shots);
    }

    void theStepsOfTimeToKillLieWhereTheCurveCrossesABand() {
        const auto steps = killSteps({.damage = Curve{{{20, 30}, {60, 18}}}}, {}, {}, 100);
        QCOMPARE(steps.size(), 3U);
        COMPARE_NEAR(steps[1].distance, 20 + (30 - 25) / 0.3, 2e-3); // It loses 0.3 a metre.
        COMPARE_NEAR(steps[2].distance, 20 + (30 - 20) / 0.3, 2e-3);
    }

    void theQuickestWeaponChangesWhereItsShotsDo() {
        // The first takes 4 shots, 0.3 s, until 25 damage at 36.67 m. The second always takes 0.35 s, and the third 0.9
        // s.
        const Arsenal arsenal = Arsenal::of({{.weapons = {{"near", {.damage = Curve{{{20, 30}, {60, 18}}}}},
                                                          {"far", {.damage = 50, .rpm = 60 / 0.35}},
                                                          {"weak", {}}}}});
        QCOMPARE(arsenal.bands.size(), 2U);
        COMPARE_NEAR(arsenal.stretchesWonBy(0).at(0).y, 20 + 5 / 0.3, 2e-3);
        COMPARE_NEAR(arsenal.stretchesWonBy(1).at(0).x, 20 + 5 / 0.3, 2e-3);
        QVERIFY(arsenal.stretchesWonBy(2).empty());
    }

    void theOddsFollowTheShareOfTheConeThatTheTargetFills() {
        // A ball of 0.5 m at 50 m fills a quarter of a cone of twice its angle. One hit kills, so the shots are
        // geometric.
        const Character ball{.health = 1, .parts = {{"ball", {{.shape = Shape::Sphere}}}}};
        const Weapon weapon{.magazine = 500, .spread = {.min = 2 * glm::degrees(std::asin(0.01))}};
        for (const double chance : cloudOf(weapon, ball, {.shots = 5}, 50).hitChance)
            COMPARE_NEAR(chance, 0.25, 0.055); // Four deviations.
        const PracticalKill practical = practicalKills(weapon, {}, ball, {}, {}, std::array{50.0})[0];
        COMPARE_NEAR(practical.quick, 0, 1e-9);
        COMPARE_NEAR(practical.median, 0.2, 1e-9); // 1 − 0.75² is 0.44, and 1 − 0.75³ is 0.58.
        COMPARE_NEAR(practical.slow, 0.75, 0.151); // 1 − 0.75⁸ is 0.9.
    }

    void withNoRecoilOrSpreadPracticeIsTheIdeal() {
        const PracticalKill practical = practicalKills({.damage = 25}, {}, {}, {}, {}, std::array{50.0})[0];
        COMPARE_NEAR(practical.quick, 0.3, 1e-9);
        COMPARE_NEAR(practical.slow, 0.3, 1e-9);
    }

    void aZeroAndAnEulerStepAreAsInAVacuum() {
        const Trajectory way = Trajectory::of(
            {{{"gun", {.projectile = {.speed = 100}}}}, {}, {.zero = 200, .sightHeight = 0, .farthest = 300}});
        const double pitch = std::asin(9.81 * 200 / 1e4) / 2;
        COMPARE_NEAR(way.pitch, glm::degrees(pitch), 1e-4);
        // Velocity first falls by g·t·h/2 more.
        const double time = 200 / (100 * std::cos(pitch));
        for (std::size_t rate = 0; rate < 3; ++rate)
            COMPARE_NEAR(way.heightOn(way.engine[rate], 200).value(),
                         -9.81 * time / Trajectory::engineRates.at(rate) / 2, 2e-3);
    }

    void bothArcsGoThroughThePoint() {
        const LaunchAngles lobs = launchAnglesTo({.speed = 14}, {}, Vec3{0}, {10, 0, 0});
        const double low = glm::degrees(std::asin(9.81 * 10 / (14 * 14))) / 2;
        COMPARE_NEAR(glm::distance(lobs.low.value(), {90, low}), 0, 0.01);
        COMPARE_NEAR(glm::distance(lobs.high.value(), {90, 90 - low}), 0, 0.01);
        QVERIFY(!launchAnglesTo({.speed = 14}, {}, Vec3{0}, {21, 0, 0}).low); // v²/g is 19.98 m.
    }

    void holesThatAreNotMovedFollowOrStay() {
        const Recoil recoil{.start = {{0, 1}, {0, 1}}, .loop = {{0, 1}}, .scale = 2};
        const auto right = [](Vec2 hole) { return hole + Vec2{1, 0}; };
        const std::array<std::size_t, 1> second{2};
        QVERIFY((holesOf(withHolesMoved(recoil, second, right, HoleDragMode::Follow)) ==
                 std::vector<Vec2>{{0, 0}, {0, 2}, {1, 4}, {1, 6}}));
        QVERIFY((holesOf(withHolesMoved(recoil, second, right, HoleDragMode::Stay)) ==
                 std::vector<Vec2>{{0, 0}, {0, 2}, {1, 4}, {0, 6}}));
    }

    void aBandIsTheLeastDamageThatKillsInItsNumberOfShots() {
        for (const Rounding rounding : {Rounding::None, Rounding::Down, Rounding::Nearest}) {
            Weapon weapon{.rounding = rounding, .pellets = 2, .partMultipliers = {{"body", 0.8}}};
            const std::vector<double> bands = WeaponAnalysis::of({{.weapons = {{"gun", weapon}}}, "gun"}).bands;
            for (const int shots : {1, 3, 5}) {
                const double least = bands.at(static_cast<std::size_t>(shots - 1));
                weapon.damage = least + 1e-4;
                QCOMPARE(kill(weapon).shots.value(), shots);
                weapon.damage = least - 1e-4;
                QVERIFY(kill(weapon).shots.value() > shots);
            }
        }
    }
};

const Suite<WeaponTest> weaponSuite{__FILE__};

} // namespace sightline::test

#include "weapon_test.moc"
