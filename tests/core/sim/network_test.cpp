#include "core/analysis/explain/explain_event.h"
#include "core/analysis/replay/ring_buffers.h"
#include "tests/core/recordings.h"

namespace sightline::test {

/// Third person and latency. At 1 s a shooter at the origin fires at a target 10 m north.
class NetworkTest : public QObject {
    Q_OBJECT

    static Document duelWith(const Character& shooter) {
        Scene scene{.duration = 2};
        scene.actors = {{"shooter", {.character = "hero", .weapons = {"gun"}}},
                        {"target", {.character = "man", .position = {0, 0, -10}}}};
        scene.script = {{.time = 1, .verb = Verb::Aim, .actor = "shooter", .at = "target"},
                        {.time = 1, .actor = "shooter"}};
        return {.weapons = {{"gun", {}}}, .characters = {{"hero", shooter}, {"man", {}}}, .scenes = {{"duel", scene}}};
    }

    /// The target runs east at 4 m/s, and the shooter is 0.1 s from the server.
    static SceneRun laggedRun(const Network& network) {
        Document document = duelWith({});
        Scene& scene = document.scenes.edit("duel");
        scene.network = network;
        scene.actors.edit("shooter").latency = 0.1;
        scene.script.push_back({.verb = Verb::Move, .actor = "target", .to = Vec3{20, 0, -10}});
        return firstSceneRun(document);
    }

private slots:
    void aimingInThirdPersonPutsTheCameraRayOnThePoint() {
        const Recording run = required(simulate(duelWith({.thirdPerson = ThirdPerson{}}), "duel"));
        const auto rays = eventsOf<RayEvent>(run);
        const RayEvent& camera = *rays.at(0)->as<RayEvent>();
        QVERIFY(camera.purpose == RayPurpose::Camera);
        const Vec3 middle{0, 0.9, -10};
        COMPARE_NEAR(degreesBetween(camera.to - camera.from, middle - camera.from), 0, 1e-6);
        QCOMPARE(healthOf(run, "target"), 90.0);
    }

    void onlyAFarCornerIsIgnored() {
        for (const auto& [ahead, health] : {std::pair{1.5, 90.0}, {0.6, 100.0}}) {
            Document document = duelWith({.thirdPerson = ThirdPerson{}});
            document.scenes.edit("duel").objects.push_back(
                {"corner", {{.position = {-0.7, 2, -ahead}, .size = {2, 4, 0.2}}}});
            QCOMPARE(healthOf(required(simulate(document, "duel")), "target"), health);
        }
    }

    void aCompensatedHitIsConfirmedAfterTheNextSnapshot() {
        const SceneRun run = laggedRun({.interpolation = 0.1, .sendRate = 4});
        COMPARE_NEAR(eventsOf<DamageEvent>(run.recording).at(0)->time, 1.1, 1e-9);
        COMPARE_NEAR(eventsOf<ConfirmEvent>(run.recording).at(0)->time, 1.25 + 0.1, 1e-9);
    }

    void aDeniedHitShowsBloodAndSaysHowFarTheTargetHadMoved() {
        const SceneRun run = laggedRun({.maxRewind = 0.05});
        QVERIFY(eventsOf<ConfirmEvent>(run.recording).empty());
        const Explanation why = explainEvent(run, *eventsOf<PredictEvent>(run.recording).at(0));
        QCOMPARE(why.title, "The hit on target does not count");
        QCOMPARE(why.reasons.back().value, "0.6 m"); // From 0.9 s to 1.05 s.
    }

    void aBufferLosesWhatOneSnapshotCannotHold() {
        Document document = duelWith({});
        document.weapons.edit("gun") = {.damage = 1, .pellets = 3};
        Scene& scene = document.scenes.edit("duel");
        scene.network = Network{.sendRate = 2, .projectileBuffer = 10};
        scene.script.edit(1).shots = 5; // One goes with the snapshot at 1 s, and four with that at 1.5 s.
        const Recording run = required(simulate(document, "duel"));
        const auto overflows = eventsOf<OverflowEvent>(run);
        QCOMPARE(overflows.size(), 2U);
        QCOMPARE(overflows[0]->time, 1.5);
        QCOMPARE(overflows[0]->as<OverflowEvent>()->lost, 12 - 10);
        QCOMPARE(overflows[1]->as<OverflowEvent>()->lost, 12 - 8);

        const SceneRun shown{document, run};
        const auto countAt = [&](double time, RingBufferState::Fate fate) {
            return std::ranges::count(RingBufferState::of(shown, run.idOf("target"), RingBuffer::Hit, time).writes,
                                      fate, &RingBufferState::Write::fate);
        };
        // Nine writes, of which the first is overwritten after it was sent.
        QCOMPARE(countAt(1.25, RingBufferState::Fate::Sent), 2);
        QCOMPARE(countAt(1.25, RingBufferState::Fate::Waiting), 6);
        QCOMPARE(countAt(1.25, RingBufferState::Fate::Lost), 0);
        QCOMPARE(countAt(1.5, RingBufferState::Fate::Lost), 12 - 8);
    }

    void aShotIsInItsRingOnceTheServerHasIt() {
        const SceneRun run = laggedRun({.sendRate = 4});
        const auto ringAt = [&](double time) {
            return RingBufferState::of(run, run.recording.idOf("shooter"), RingBuffer::Projectile, time).writes;
        };
        QVERIFY(ringAt(1.05).empty());
        QCOMPARE(ringAt(1.1).at(0).fate, RingBufferState::Fate::Waiting);
        QCOMPARE(ringAt(1.25).at(0).fate, RingBufferState::Fate::Sent);
    }

    void aHitIsWrittenInTheFrameOfItsVictim() {
        Document document = duelWith({});
        document.scenes.edit("duel").actors.edit("target").yaw = 90; // It faces east, so the shooter is to its right.
        document.characters.edit("hero").eyeHeight = 0.9;
        const SceneRun run = firstSceneRun(document);
        const auto [direction, position] = HitBufferEntry::of(run, *eventsOf<DamageEvent>(run.recording).at(0));
        QVERIFY(direction == Vec3(-1, 0, 0));
        COMPARE_NEAR(glm::distance(position, Vec3{Character{}.radius, 0.9, 0}), 0, 0.005);
    }

    void aThinkerAimsAtWhatItsLatencyShowsIt() {
        Document document = laggedRun({}).document;
        Scene& scene = document.scenes.edit("duel");
        scene.script = {scene.script[2]};
        scene.actors.edit("shooter").machine = "mind";
        document.machines = {{"mind", {.states = {{"fire", {.behavior = Behavior::Shoot}}}}}};
        const Recording run = required(simulate(document, "duel"));
        const Vec3 direction = eventsOf<ShotEvent>(run).at(0)->as<ShotEvent>()->direction;
        COMPARE_NEAR(direction.x / -direction.z * 10, 4 * (0.5 - 0.1), 1e-6);
        QCOMPARE(healthOf(run, "target"), 90.0);
    }

    void aThirdPersonThrowLandsWhereItIsAimed() {
        for (const Lob arc : {Lob::Low, Lob::High}) {
            Document document = duelWith({.thirdPerson = ThirdPerson{}});
            document.weapons.edit("gun").projectile = {.speed = 12};
            Scene& scene = document.scenes.edit("duel");
            scene.duration = 5;
            scene.objects = {{"ground", {{.position = {0, -0.5, 0}, .size = {60, 1, 60}}}}};
            const Vec3 spot{6, 0, -3};
            scene.script.edit(0).at = spot;
            scene.script.edit(0).arc = arc;
            const Recording run = required(simulate(document, "duel"));
            COMPARE_NEAR(glm::distance(eventsOf<ImpactEvent>(run).at(0)->as<ImpactEvent>()->position, spot), 0, 0.02);
        }
    }
};

const Suite<NetworkTest> networkSuite{__FILE__};

} // namespace sightline::test

#include "network_test.moc"
