#include "core/analysis/weapon_study.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class WeaponTest : public QObject {
    Q_OBJECT

    static Kill kill(const Weapon& weapon, const Character& target = {}, double distance = 0) {
        return killAt(weapon, target, usualPart(target), distance);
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
        const auto steps = killSteps({.damage = Curve{{{20, 30}, {60, 18}}}}, {}, 100);
        QCOMPARE(steps.size(), 3U);
        COMPARE_NEAR(steps[1].distance, 20 + (30 - 25) / 0.3, 2e-3); // It loses 0.3 a metre.
        COMPARE_NEAR(steps[2].distance, 20 + (30 - 20) / 0.3, 2e-3);
    }

    void aBandIsTheLeastDamageThatKillsInItsNumberOfShots() {
        for (const Rounding rounding : {Rounding::None, Rounding::Down, Rounding::Nearest}) {
            Weapon weapon{.rounding = rounding, .pellets = 2, .partMultipliers = {{"body", 0.8}}};
            const std::vector<double> bands = WeaponStudy::of({{.weapons = {{"gun", weapon}}}, "gun"}).bands;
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
