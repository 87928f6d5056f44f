#include "tests/core/recordings.h"

namespace sightline::test {

class ActionsTest : public QObject {
    Q_OBJECT

    /// The guard sees the thief from the start, over an empty grid of 20 by 20 m.
    static Document yardWith(Behavior behavior) {
        Document document{.machines = {{"m", {.states = {{"only", {.behavior = behavior}}}}}}};
        for (int row = 0; row < 20; ++row)
            document.grids.edit("g").rows.push_back(std::string(20, '.'));
        Scene& scene = document.scenes.edit("s") = {.duration = 4, .grids = {"g"}};
        scene.actors = {{"guard", {.position = {10.5, 0, 14.5}, .machine = "m"}},
                        {"thief", {.position = {10.5, 0, 2.5}}}};
        return document;
    }

private slots:
    void coverIsFoundOnceSmokeGivesSome() {
        Document document = yardWith(Behavior::TakeCover);
        document.explosives.edit("smoke") = {.radius = 2, .effect = BlastEffect::Smoke, .duration = 9};
        document.scenes.edit("s").charges.push_back(
            {"smoke", {.explosive = "smoke", .position = {7.5, 1, 10.5}, .time = 1}});
        // A post is too thin to hide it, so the first search fails, and is then remembered.
        document.scenes.edit("s").objects.push_back({"post", {{.position = {1.1, 1, 1.2}, .size = {0.001, 2, 0.001}}}});
        const Recording run = required(simulate(document, "s"));
        QVERIFY(positionOf(run, "guard", 0.99) == Vec3(10.5, 0, 14.5));
        QVERIFY(glm::distance(positionOf(run, "guard"), Vec3{10.5, 0, 14.5}) > 1);
    }

    void aChaserWaitsWhileItsTargetIsWalledOffAndGoesWhenItIsNot() {
        Document document = yardWith(Behavior::Chase);
        document.grids.edit("g").rows.edit(8) = std::string(20, '#');
        document.scenes.edit("s").script = {
            {.verb = Verb::Move, .actor = "thief", .to = Vec3{14.5, 0, 2.5}},
            {.time = 1.5, .verb = Verb::Teleport, .actor = "thief", .to = Vec3{14.5, 0, 14.5}}};
        const Recording run = required(simulate(document, "s"));
        QVERIFY(positionOf(run, "guard", 1.49) == Vec3(10.5, 0, 14.5));
        COMPARE_NEAR(positionOf(run, "guard").x, 14.5 - 2 * 0.3, 0.1); // It stops with the two bodies touching.
    }

    void anActionForNobodyIsRefused() {
        Simulation run = required(Simulation::start(yardWith(Behavior::Idle), "s"));
        VERIFY_CONTAINS(run.submit({.verb = Verb::Jump, .actor = "gaurd"}).value().cause, "\"guard\"");
        QVERIFY(run.submit({.verb = Verb::Detonate, .charge = "none"}));
        QVERIFY(!run.submit({.verb = Verb::Jump, .actor = "guard"}));
        QCOMPARE(run.name(run.actors().front().state), "only");
    }

    void aLoadoutCanBeAskedForBeforeTheFirstTick() {
        Document document = yardWith(Behavior::Idle);
        document.weapons.edit("gun").magazine = 7;
        document.characters.edit("man").thirdPerson = ThirdPerson{};
        Scene& scene = document.scenes.edit("s");
        scene.network = Network{};
        scene.actors.edit("guard") = {.character = "man", .weapons = {"gun"}, .latency = 0.1};
        QCOMPARE(required(Simulation::start(document, "s")).loadout(0).arm()->rounds, 7);
    }
};

const Suite<ActionsTest> actionsSuite{__FILE__};

} // namespace sightline::test

#include "actions_test.moc"
