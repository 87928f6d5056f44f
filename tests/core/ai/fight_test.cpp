#include "core/analysis/weapons/practical_kill.h"
#include "tests/core/ai/thinking.h"

namespace sightline::test {

class FightTest : public QObject {
    Q_OBJECT

private slots:
    void itFiresAtTheWeaponsRateAtAnyTickRate();
    void itLetsGoWhenItHasDriftedOffAndAimsAgain();
    void thePracticalTimeToKillIsTheTimeOfAFight();
    void anActorsOwnRecoilControlOverridesItsCharacters();
    void aHitDoesNotShortenItsReaction();
    void reactionsVaryAndSoEqualsSeldomKillEachOther();
    void theFirstAimErrorHalvesInTheSettleTime();
    void itRaisesTheSightsOnlyAtRange();
    void itPicksTheWeaponForTheRangeAndKeepsOutOfItsBlast();
    void aGrenadeBurstsAtTheTargetBehindAWallAndTheRifleComesBack();
    void aReloadIsDoneWhenTheMagazineIsFull();
};

namespace {

constexpr const char* fights = R"({"states": {"fight": {"do": "fight"}}})";

/// Each shot kicks it half a degree up.
const Weapon kicking{.damage = 10, .magazine = 5000, .recoil = {.loop = {{0, 0.5}}}};

std::size_t hitsOnB(const Recording& run) {
    return run.history<DamageEvent>(run.idOf("b")).size();
}

} // namespace

void FightTest::itFiresAtTheWeaponsRateAtAnyTickRate() {
    for (const double tickRate : {10, 60}) {
        Document document = facingAnEnemy(fights, 10);
        document.weapons.edit("gun").rpm = 850;
        document.scenes.edit("s").tickRate = tickRate;
        QCOMPARE(hitsOnB(required(simulate(document, "s"))), 86U); // 85 intervals.
    }
}

void FightTest::itLetsGoWhenItHasDriftedOffAndAimsAgain() {
    // At 14 m the target is 1.23° wide to each side, so three shots are within that and the fourth is not.
    for (const double tickRate : {7, 60}) {
        Document document = facingAnEnemy(fights, 14);
        document.weapons.edit("gun") = kicking;
        document.scenes.edit("s").tickRate = tickRate;
        const Recording run = required(simulate(document, "s"));
        const std::vector<double> times = timesOf<ShotEvent>(run);
        constexpr std::array wanted{0.0, 0.1, 0.2, 0.45, 0.55, 0.65, 0.9};
        for (std::size_t shot = 0; shot < wanted.size(); ++shot)
            COMPARE_NEAR(times.at(shot), wanted.at(shot), 1e-6);
        QCOMPARE(hitsOnB(run), times.size());
    }
}

void FightTest::thePracticalTimeToKillIsTheTimeOfAFight() {
    for (const double control : {0.0, 0.5, 0.7, 0.8, 1.0}) {
        Document document = facingAnEnemy(fights, 25);
        document.weapons.edit("gun") = kicking;
        document.characters.edit("man") = {.eyeHeight = 0.9, .recoilControl = control};
        document.scenes.edit("s").actors.edit("b").health = 100;
        const double practical =
            practicalKills(kicking, {}, {}, {}, {.recoilControl = control}, std::array{10.0, 25.0, 60.0})[1].median;
        COMPARE_NEAR(timesOf<DeathEvent>(required(simulate(document, "s"))).at(0), practical, 1e-6);
        // Ten hits take nine gaps, and each time that it aims again one of them is 0.25 s and not 0.1.
        const double burst = std::floor(glm::degrees(std::atan(0.3 / 25)) / (0.5 * (1 - control))) + 1;
        COMPARE_NEAR(practical, 0.9 + 0.15 * std::floor(9 / burst), 1e-6);
    }
}

void FightTest::anActorsOwnRecoilControlOverridesItsCharacters() {
    Document document = facingAnEnemy(fights, 40);
    document.weapons.edit("gun") = kicking;
    document.characters.edit("man").recoilControl = 1;
    QCOMPARE(hitsOnB(required(simulate(document, "s"))), 61U);
    document.scenes.edit("s").actors.edit("a").recoilControl = 0;
    QCOMPARE(hitsOnB(required(simulate(document, "s"))), 25U);
}

void FightTest::aHitDoesNotShortenItsReaction() {
    Document document = facingAnEnemy(fights, 10);
    document.characters.edit("man").reactionTime = 0.4;
    document.scenes.edit("s").script = {{.time = 0.1, .verb = Verb::Damage, .actor = "b", .target = "a", .amount = 1}};
    COMPARE_NEAR(timesOf<ShotEvent>(required(simulate(document, "s"))).at(0), 0.4, 1e-6);
}

void FightTest::reactionsVaryAndSoEqualsSeldomKillEachOther() {
    Document document = facingAnEnemy(fights, 10);
    document.weapons.edit("gun").damage = 50;
    document.characters.edit("man") = {.reactionTime = 0.3, .reactionSpread = 0.07};
    document.scenes.edit("s").duration = 1;
    document.scenes.edit("s").actors.edit("b") = {
        .character = "man", .position = {0, 0, -10}, .yaw = 180, .team = "blue", .weapons = {"gun"}, .machine = "m"};
    int trades = 0;
    int wins = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const Recording run = required(simulate(document, "s", {.seed = seed}));
        trades += eventsOf<DeathEvent>(run).size() == 2 ? 1 : 0;
        wins += healthOf(run, "a") > 0 ? 1 : 0;
    }
    // They notice each other in the same tick about 7 times in 100.
    QVERIFY2(trades < 20 && wins > 25 && wins < 70, qPrintable(QString{"%1 trades, %2 wins"}.arg(trades).arg(wins)));
}

void FightTest::theFirstAimErrorHalvesInTheSettleTime() {
    Document document = facingAnEnemy(fights, 10);
    document.characters.edit("man") = {.eyeHeight = 0.9, .firstAimError = 4, .settleTime = 0.1};
    const Recording run = required(simulate(document, "s"));
    const auto errorOf = [&](std::size_t shot) {
        return degreesBetween(eventsOf<ShotEvent>(run)[shot]->as<ShotEvent>()->direction, {0, 0, -1});
    };
    COMPARE_NEAR(errorOf(1) / errorOf(0), 0.5, 0.01);
    COMPARE_NEAR(errorOf(2) / errorOf(0), 0.25, 0.01);
}

void FightTest::itRaisesTheSightsOnlyAtRange() {
    for (const auto& [distance, first, spread] : {std::tuple{5.0, 0.0, 1.0}, {20.0, 0.3, 0.25}}) {
        Document document = facingAnEnemy(fights, distance);
        document.weapons.edit("gun") = {.aimTime = 0.3, .spread = {.min = 1, .aiming = 0.25}};
        const Recording run = required(simulate(document, "s"));
        COMPARE_NEAR(timesOf<ShotEvent>(run).at(0), first, 1e-6);
        QCOMPARE(eventsOf<ShotEvent>(run)[0]->as<ShotEvent>()->spread, spread);
    }
}

void FightTest::itPicksTheWeaponForTheRangeAndKeepsOutOfItsBlast() {
    for (const auto& [distance, wanted] : {std::pair{3.0, "shotgun"}, {12.0, "rocket"}, {28.0, "gun"}}) {
        Document document = facingAnEnemy(fights, distance);
        document.explosives = {{"warhead", {.damage = 500}}};
        document.weapons.edit("shotgun") = {.rpm = 120, .pellets = 12, .spread = {.min = 8}};
        document.weapons.edit("rocket") = {
            .rpm = 60, .projectile = {.speed = 50, .range = 20, .gravity = 0, .explosive = "warhead"}};
        document.scenes.edit("s").actors.edit("a").weapons = {"rocket", "gun", "shotgun"};
        const Recording run = required(simulate(document, "s"));
        QCOMPARE(run.name(eventsOf<ShotEvent>(run).back()->as<ShotEvent>()->weapon), wanted);
        QVERIFY(eventsOf<SwitchEvent>(run).size() <= 1 && healthOf(run, "a") == 100);

        document.scenes.edit("s").actors.edit("a").weapons = {"rocket"};
        QCOMPARE(eventsOf<HoldFireEvent>(required(simulate(document, "s"))).size(), distance < 5 ? 1U : 0U);
    }
}

void FightTest::aGrenadeBurstsAtTheTargetBehindAWallAndTheRifleComesBack() {
    Document document = facingAnEnemy(
        R"({"states": {"wait": {"transitions": [{"to": "lob", "when": "has_target"}]}, "lob": {"do": "throw"}}})", 12);
    document.explosives = {{"frag", {}}};
    document.weapons.edit("grenade") = {.damage = 0,
                                        .projectile = {.speed = 14, .radius = 0.05, .explosive = "frag", .fuse = 3}};
    Scene& scene = document.scenes.edit("s");
    scene.actors.edit("a").weapons.emplace_back("grenade");
    scene.objects.push_back({"wall", {{.position = {0, 1.2, -6}, .size = {8, 2.4, 0.3}}}});
    scene.script = {{.verb = Verb::Noise, .actor = "b", .radius = 50}};
    const Recording run = required(simulate(document, "s"));
    QVERIFY(glm::distance(eventsOf<ExplosionEvent>(run).at(0)->as<ExplosionEvent>()->position, Vec3{0, 0, -12}) < 1);
    QCOMPARE(run.name(eventsOf<SwitchEvent>(run).back()->as<SwitchEvent>()->weapon), "gun");
}

void FightTest::aReloadIsDoneWhenTheMagazineIsFull() {
    Document document = thinkingWith(R"({"states": {"wait": {"transitions": [{"to": "load", "when": "time >= 1"}]},
        "load": {"do": "reload", "transitions": [{"to": "full", "when": "done && ammo == 5000 && !reloading"}]}, "full": {}}})");
    document.scenes.edit("s").script = {{.verb = Verb::Fire, .actor = "a"}};
    QCOMPARE(statesOf(document), "load 1, full 3.02");
}

const Suite<FightTest> fightSuite{__FILE__};

} // namespace sightline::test

#include "fight_test.moc"
