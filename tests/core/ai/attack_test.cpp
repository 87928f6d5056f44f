#include "tests/core/recordings.h"

namespace sightline::test {

class AttackTest : public QObject {
    Q_OBJECT

private slots:
    void aBlowLandsOverLowCoverAndNotThroughAWindow();
    void attacksFallAtTheSameMomentsAtAnyTickRate();
    void aStateThatIsLeftAtOnceCostsNoTime();
    void fireIsHeldForAnAllyWhoIsWithinTheSpread();
    void fireIsHeldForAPaneThatTakesMorePowerThanTheRoundHas();
    void itShootsAtAHeadThatShowsOverArmouredGlass();
    void itAllowsForDropWindAndARunner();
    void itDrawsItsSpareWhenItsOwnIsSpent();
    void itTurnsToAnotherEnemyASecondAfterItLostSightOfItsOwn();
};

namespace {

SceneObject wallAt(double north, const char* material = "") {
    return {{.position = {0, 0, -north}, .size = {60, 60, 0.2}}, material};
}

/// For 5 s a red thinker attacks every 0.5 s. A blue target of 1,000 health stands north of it.
Document duelOf(Behavior attack, double distance, const Weapon& gun = {}) {
    Document document{.materials = {{"glass", {.blocksSight = false}},
                                    {"pane", {.pierce = 0.5, .resistance = 10, .blocksSight = false}}},
                      .weapons = {{"gun", gun}, {"spare", {}}},
                      .characters = {{"man", {}}}};
    document.machines.edit("m").states = {
        {"attack", {.behavior = attack, .transitions = {{.to = "attack", .when = "done"}}}}};
    Scene& scene = document.scenes.edit("s") = {.duration = 5.2};
    scene.objects = {{"floor", {{.position = {0, -0.5, 0}, .size = {200, 1, 200}}}}};
    scene.actors = {{"red", {.character = "man", .team = "red", .weapons = {"gun"}, .machine = "m"}},
                    {"blue", {.position = {0, 0, -distance}, .team = "blue", .health = 1000}}};
    return document;
}

std::ptrdiff_t hitsOn(const Recording& run, const char* actor) {
    return std::ssize(run.history<DamageEvent>(run.idOf(actor)));
}

std::ptrdiff_t hitsOnBlue(const Document& document) {
    return hitsOn(required(simulate(document, "s")), "blue");
}

} // namespace

void AttackTest::aBlowLandsOverLowCoverAndNotThroughAWindow() {
    Document document = duelOf(Behavior::Melee, 1.2);
    document.scenes.edit("s").objects.push_back({"between", {{.position = {0, 0.6, -0.6}, .size = {9, 1.2, 0.2}}}});
    QCOMPARE(hitsOnBlue(document), 10);
    document.scenes.edit("s").objects.edit("between") = wallAt(0.6, "glass");
    QCOMPARE(hitsOnBlue(document), 0);
}

void AttackTest::attacksFallAtTheSameMomentsAtAnyTickRate() {
    // The wind-up decides at 0.07 s. At 0.01 s the weapon's interval of 0.1 s does, after the first shot.
    for (const auto& [attack, windUp, first, gap] : {std::tuple{Behavior::Melee, 0.07, 0.07, 0.07},
                                                     {Behavior::Shoot, 0.13, 0.13, 0.13},
                                                     {Behavior::Shoot, 0.01, 0.01, 0.1}}) {
        for (const double rate : {20, 30, 60, 144}) {
            Document document = duelOf(attack, 1, {.damage = 1, .magazine = 99});
            document.characters.edit("man").attackTime = windUp;
            document.scenes.edit("s").tickRate = rate;
            const Recording run = required(simulate(document, "s"));
            COMPARE_NEAR(eventsOf<DamageEvent>(run).at(30)->time, first + 30 * gap, 1e-6);
        }
    }
}

void AttackTest::aStateThatIsLeftAtOnceCostsNoTime() {
    for (const double rate : {30, 240}) {
        Document document = duelOf(Behavior::Shoot, 9);
        document.machines.edit("m").states.edit("attack").transitions = {{.to = "between", .when = "done"}};
        document.machines.edit("m").states.edit("between").transitions = {{.to = "attack"}};
        document.scenes.edit("s").tickRate = rate;
        const Recording run = required(simulate(document, "s"));
        QCOMPARE(eventsOf<ShotEvent>(run).size(), 10U);
        COMPARE_NEAR(eventsOf<ShotEvent>(run).back()->time, 5, 1e-6);
    }
}

void AttackTest::fireIsHeldForAnAllyWhoIsWithinTheSpread() {
    // At 10 m a cone of 6° is 1.05 m wide to each side, and the ally's near side is 0.7 m off the line.
    for (const auto& [spread, shots] : {std::pair{0.0, 10U}, {6.0, 0U}}) {
        Document document = duelOf(Behavior::Shoot, 20, {.spread = {.min = spread}});
        document.scenes.edit("s").actors.push_back({"ally", {.position = {1, 0, -10}, .team = "red"}});
        const Recording run = required(simulate(document, "s"));
        QCOMPARE(eventsOf<ShotEvent>(run).size(), shots);
        QCOMPARE(eventsOf<HoldFireEvent>(run).size(), 10 - shots);
    }
}

void AttackTest::fireIsHeldForAPaneThatTakesMorePowerThanTheRoundHas() {
    // The pane takes 0.2 m × 10 = 2.
    for (const auto& [power, shots] : {std::pair{2.1, 10U}, {1.9, 0U}}) {
        Document document = duelOf(Behavior::Shoot, 20, {.projectile = {.penetration = power}});
        document.scenes.edit("s").objects.push_back({"window", wallAt(5, "pane")});
        const Recording run = required(simulate(document, "s"));
        QCOMPARE(eventsOf<ShotEvent>(run).size(), shots);
        QCOMPARE(hitsOn(run, "blue"), shots);
    }
}

void AttackTest::itShootsAtAHeadThatShowsOverArmouredGlass() {
    Document document = duelOf(Behavior::Shoot, 20);
    document.scenes.edit("s").objects.push_back(
        {"screen", {{.position = {0, 0.6, -19}, .size = {9, 1.2, 0.2}}, "glass"}});
    QCOMPARE(hitsOnBlue(document), 10);
}

void AttackTest::itAllowsForDropWindAndARunner() {
    for (const double rate : {20, 60}) {
        Document document = duelOf(Behavior::Shoot, 20, {.projectile = {.speed = 30, .drag = 0.01}});
        Scene& scene = document.scenes.edit("s");
        scene.tickRate = rate;
        scene.wind = {8, 0, 0};
        scene.actors.edit("blue").position.x = -10;
        scene.script = {{.verb = Verb::Move, .actor = "blue", .to = Vec3{50, 0, -20}}};
        // A flight takes 0.7 to 1 s, so the shots up to 4 s have arrived.
        QCOMPARE(hitsOnBlue(document), 8);
        document.characters.edit("man").lead = 0;
        QCOMPARE(hitsOnBlue(document), 0);
    }
}

void AttackTest::itDrawsItsSpareWhenItsOwnIsSpent() {
    Document document = duelOf(Behavior::Shoot, 20, {.magazine = 2, .reserve = 0});
    document.scenes.edit("s").actors.edit("red").weapons.emplace_back("spare");
    const Recording run = required(simulate(document, "s"));
    QCOMPARE(eventsOf<SwitchEvent>(run).size(), 1U);
    QCOMPARE(hitsOn(run, "blue"), 10); // The draw of 0.5 s passes during a wind-up.
}

void AttackTest::itTurnsToAnotherEnemyASecondAfterItLostSightOfItsOwn() {
    Document document = duelOf(Behavior::Shoot, 20);
    Scene& scene = document.scenes.edit("s");
    scene.objects.push_back({"screen", {{.position = {5, 2, -8}, .size = {6, 4, 0.2}}}});
    scene.actors.push_back({"near", {.position = {-3, 0, -10}, .team = "blue"}});
    scene.script = {{.time = 0.75, .verb = Verb::Teleport, .actor = "near", .to = Vec3{5, 0, -10}}};
    const Recording run = required(simulate(document, "s"));
    QCOMPARE(hitsOn(run, "near"), 1);
    COMPARE_NEAR(run[run.history<DamageEvent>(run.idOf("blue")).front()].time, 2, 1e-6); // The first after 1.75 s.
}

const Suite<AttackTest> attackSuite{__FILE__};

} // namespace sightline::test

#include "attack_test.moc"
