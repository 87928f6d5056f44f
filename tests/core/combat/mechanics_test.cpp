#include "core/analysis/weapons/spray.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/model/attachments.h"
#include "core/sim/play_session.h"
#include "tests/core/shooting.h"

#include <set>

namespace sightline::test {

class MechanicsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view heldTrigger = R"([{"do": "fire", "actor": "a", "for": 10}])";

    static std::string shotTimes(std::string_view weapon, std::string_view script) {
        const Recording run = required(simulate(shootingWith(weapon, script, R"({"health": 1e6})"), "s"));
        return fmt::format("{:.4g}", fmt::join(timesOf<ShotEvent>(run), " "));
    }
    static double healthLeft(const Document& document, double time = infinity) {
        return healthOf(required(simulate(document, "s")), "b", time);
    }
    static std::string firstError(const Document& document) {
        const auto problem = problemStopping(document, {"weapons", "gun"});
        return problem ? problem->cause : "";
    }

private slots:
    void aPullEndsAReloadOnceTheShellInHandIsIn() {
        // Shells go in at 2.7, 3 and 3.3 s.
        QCOMPARE(shotTimes(R"({"rpm": 120, "magazine": 4, "reload_time": 0.4, "reload_each": 0.3})",
                           R"([{"do": "fire", "actor": "a", "shots": 3}, {"time": 2, "do": "reload", "actor": "a"},
                               {"time": 2.8, "do": "fire", "actor": "a"}])"),
                 "0 0.5 1 3");
    }

    void aChamberedRoundIsOneMoreAndAnEmptyReloadIsSlower() {
        QCOMPARE(shotTimes(R"({"magazine": 2, "chamber": true, "reload_time": 1, "empty_reload_time": 3})",
                           R"([{"do": "fire", "actor": "a"}, {"time": 1, "do": "reload", "actor": "a"},
                               {"time": 3, "do": "fire", "actor": "a", "shots": 4}])"),
                 "0 3 3.1 3.2 6.2");
    }

    void spinUpFiresWhenTheSummedRateReachesEachShot() {
        // The rate is 1 + 2t until 2 s, so t + t² shots have passed; it is 5 from then on.
        QCOMPARE(shotTimes(R"({"rpm": 300, "spin_up": {"from": 60, "time": 2}})",
                           R"([{"do": "fire", "actor": "a", "shots": 8}])"),
                 "0 0.618 1 1.303 1.562 1.791 2 2.2");
    }

    void heatCoolsOnlyWhileTheTriggerIsLetGo() {
        constexpr std::string_view weapon = R"({"heat": {"per_shot": 0.34, "cooling": 1, "lockout": 2}})";
        QCOMPARE(shotTimes(weapon, R"([{"do": "fire", "actor": "a", "shots": 4}])"), "0 0.1 0.2 2.2");
        QCOMPARE(shotTimes(weapon, R"([{"do": "fire", "actor": "a", "shots": 2},
                                       {"time": 1, "do": "fire", "actor": "a", "shots": 3}])"),
                 "0 0.1 1 1.1 1.2");
    }

    void aChargeIsPaidAfterEachInterval() {
        QCOMPARE(shotTimes(R"({"charge_time": 0.5})", R"([{"do": "fire", "actor": "a", "shots": 3}])"), "0.5 1.1 1.7");
    }

    void firingEndsASprintAndWaitsForIt() {
        QCOMPARE(shotTimes(R"({"sprint_out": 0.3})", R"([{"do": "sprint", "actor": "a", "on": true},
                                                         {"time": 1, "do": "fire", "actor": "a"}])"),
                 "1.3");
    }

    void sprintAndCrouchSetThePace() {
        for (const auto& [verb, metres] : {std::pair{"sprint", 12.0}, {"crouch", 4.0}}) {
            const Document document = shootingWith("{}", fmt::format(R"([{{"do": "{}", "actor": "a", "on": true}},
                {{"do": "move", "actor": "a", "to": [90, 0, 0]}}])",
                                                                     verb));
            COMPARE_NEAR(positionOf(required(simulate(document, "s")), "a", 2).x, metres, 0.11);
        }
    }

    void aCrouchTakesABodyUnderTheShot() {
        QCOMPARE(healthLeft(shootingWith("{}", R"([{"time": 1, "do": "fire", "actor": "a"}])")), 90.0);
        QCOMPARE(healthLeft(shootingWith("{}", R"([{"do": "crouch", "actor": "b", "on": true},
                                                   {"time": 1, "do": "fire", "actor": "a"}])")),
                 100.0);
    }

    void stanceChangesSpreadAndRecoil() {
        const Weapon weapon{.recoil = {.loop = {{0, 2}}, .aiming = 0.5},
                            .spread = {.min = 1, .running = 3, .crouched = 0.5, .runningAdd = 2}};
        QCOMPARE(spray(weapon, {.shots = 1, .stance = {.running = true}})[0].spread, 1.0 * 3 + 2);
        QCOMPARE(spray(weapon, {.shots = 1, .stance = {.crouched = true}})[0].spread, 0.5);
        QCOMPARE(spray(weapon, {.shots = 2, .stance = {.aiming = true}})[1].recoil.y, 1.0);
    }

    void aPlayerFeelsAllTheRecoilWhateverTheCharacter() {
        Document document = shootingWith(R"({"recoil": {"loop": [[0, 2]]}})", "[]");
        document.characters.edit("man").recoilControl = 0.6;
        QVERIFY(required(PlaySession::start(document, "s", "a", {}))
                    .writtenInto(document)
                    .scenes[0]
                    .value.actors[0]
                    .value.recoilControl == 0.0);
    }

    void aShieldGoesFirstAndBothComeBack() {
        const Recording run =
            required(simulate(shootingWith(R"({"damage": 90})", R"([{"do": "fire", "actor": "a"}])",
                                           R"({"armor": 10, "shield": {"amount": 50, "delay": 2, "rate": 10},
                                               "regeneration": {"delay": 4, "rate": 5}})"),
                              "s"));
        const auto statusAt = [&](double time) { return run.statusAt(run.idOf("b"), time).value(); };
        QCOMPARE(statusAt(1).health, 70.0);
        QCOMPARE(statusAt(3).shield, 10.0);
        QCOMPARE(statusAt(6).health, 80.0);
        QCOMPARE(statusAt(9).shield, 50.0);
    }

    void aHelmetIsAPoolOfItsOwnAndPenetrationPassesArmour() {
        const Character target{.armor = 100, .parts = {{"head", {{}, 1, 30}}, {"chest", {}}, {"leg", {{}, 1, 0}}}};
        for (const auto& [part, shots] : {std::pair{0U, 4.0}, {1U, 5.0}, {2U, 3.0}})
            QCOMPARE(killAt({.damage = 40}, {}, target, target.parts[part], 5).shots.value(), shots);
        QCOMPARE(killAt({.damage = 40, .armorPenetration = 0.75}, {}, target, target.parts[1], 5).shots.value(), 4.0);
    }

    void diceMultiplyEachHit() {
        const Document document =
            shootingWith(R"({"damage": 3, "dice": "1d4", "magazine": 200})", heldTrigger, R"({"health": 1e6})");
        const Recording run = required(simulate(document, "s"));
        std::set<double> amounts;
        for (const Event* event : eventsOf<DamageEvent>(run))
            amounts.insert(event->as<DamageEvent>()->amount);
        QVERIFY((amounts == std::set<double>{3, 6, 9, 12}));
    }

    void fireBurnsForItsDurationAtAnyTickRate() {
        for (const double rate : {7.0, 60.0}) {
            Document document = shootingWith(R"({"damage": 0, "projectile": {"explosive": "fire"}})",
                                             R"([{"do": "fire", "actor": "a"}])");
            document.scenes.edit("s").tickRate = rate;
            COMPARE_NEAR(healthLeft(document), 100 - 20 * 3, 1e-6);
        }
    }

    void theTimeToKillIsWhenASceneKills() {
        RandomStream dice{7, "test", "weapons"};
        const auto maybe = [&] { return dice.between(0, 1) < 0.4; };
        for (int round = 0; round < 60; ++round) {
            Document document = shootingWith("{}", R"([{"do": "fire", "actor": "a", "for": 100}])");
            document.scenes.edit("s").duration = 100;
            Weapon& gun = document.weapons.edit("gun");
            gun = {.damage = dice.between(9, 30), .magazine = 3 + round % 7, .reloadTime = dice.between(0.2, 1)};
            gun.chargeTime = maybe() ? 0.2 : 0;
            gun.reloadEach = maybe() ? std::optional{0.3} : std::nullopt;
            gun.spinUp = maybe() ? std::optional{SpinUp{.from = 200, .time = 0.7}} : std::nullopt;
            gun.heat = maybe() ? std::optional{Heat{.perShot = 0.21, .lockout = 0.8}} : std::nullopt;
            Character& target = document.characters.edit("target");
            target.armor = maybe() ? 40 : 0;
            target.shield = maybe() ? std::optional{Shield{.amount = 30, .delay = 0.5, .rate = 5}} : std::nullopt;
            const Kill kill = killAt(gun, {}, target, usualPart(target), 10);
            COMPARE_NEAR(timesOf<DeathEvent>(required(simulate(document, "s"))).at(0), kill.time.value(), 1e-6);
        }
    }

    void aLoadoutIsAWeaponAndItsAttachmentMustFit() {
        const auto loadout = [](std::string_view fits) {
            return documentWith(fmt::format(R"("attachments": {{"can": {{"scale": {{"damage": 0.5}}, "fits": ["{}"]}}}},
                "weapons": {{"rifle": {{"class": "long"}}, "pistol": {{}}, "gun": {{"based_on": "rifle+can"}}}})",
                                            fits));
        };
        QCOMPARE(loadout("long").weapons.at("gun").damage.at(0), 5.0);
        QCOMPARE(firstError(loadout("long")), "");
        VERIFY_CONTAINS(firstError(loadout("pistol")), "fit");
    }

    void aWeaponThatCanNeverFireIsRefused() {
        for (const char* weapon : {R"({"magazine": 0})", R"({"rpm": 0})", R"({"spin_up": {"from": 0, "time": -1}})"}) {
            const auto document = parseDocument(fmt::format(R"({{"sightline": 1, "weapons": {{"gun": {}}}}})", weapon));
            QVERIFY2(!document || !firstError(*document).empty(), weapon);
        }
    }
};

const Suite<MechanicsTest> mechanicsSuite{__FILE__};

} // namespace sightline::test

#include "mechanics_test.moc"
