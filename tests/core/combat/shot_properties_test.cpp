#include "core/analysis/weapons/practical_kill.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/io/json.h"
#include "core/sim/play_session.h"
#include "core/trace/event_text.h"
#include "tests/core/recordings.h"

namespace sightline::test {

/// What must hold for any weapon. Each case is rolled from a fixed seed.
class ShotPropertiesTest : public QObject {
    Q_OBJECT

    RandomStream m_dice{1, "test", "shots"};

    double spanning(double low, double high) { return std::exp(m_dice.between(std::log(low), std::log(high))); }
    int oneOf(int low, int high) { return low + m_dice.below(high - low + 1); }

    /// A shooter with its eyes at the origin, who looks north.
    static Document rangeWith(const Weapon& weapon, Scene scene, Action pull = {}) {
        pull.actor = "shooter";
        scene.actors.insert(0, {"shooter", {.character = "man", .position = {0, -1.6, 0}, .weapons = {"gun"}}});
        scene.script.push_back(pull);
        return {.weapons = {{"gun", weapon}}, .characters = {{"man", {}}}, .scenes = {{"range", std::move(scene)}}};
    }

    Weapon anyAction() {
        return {.damage = m_dice.between(5, 60),
                .rpm = spanning(100, 5000),
                .mode = static_cast<FireMode>(oneOf(0, 2)),
                .burst = oneOf(2, 5),
                .burstPause = m_dice.between(0, 0.3),
                .fireDelay = oneOf(0, 1) * 0.07,
                .rounding = static_cast<Rounding>(oneOf(0, 2)),
                .pellets = oneOf(1, 3),
                .magazine = oneOf(1, 12),
                .reloadTime = m_dice.between(0, 0.5)};
    }

private slots:
    void nothingTunnelsThroughAMillimetre() {
        for (int round = 0; round < 300; ++round) {
            const double distance = m_dice.between(2, 30);
            Scene scene{.duration = 4,
                        .tickRate = round < 2 ? 1 + 999.0 * round : spanning(1, 1000),
                        .gravity = round % 2 * 9.81,
                        .integrator = static_cast<Integrator>(oneOf(0, 1)),
                        .raysPerStep = oneOf(1, 3)};
            scene.objects.push_back({"foil",
                                     {{.position = {0, 0, -distance},
                                       .rotation = {m_dice.between(-60, 60), m_dice.between(-20, 20), 0},
                                       .size = {400, 400, 0.001}}}});
            const Weapon weapon{.projectile = {.speed = round % 3 == 0 ? 10'000 : spanning(50, 10'000),
                                               .range = 1e5,
                                               .radius = oneOf(0, 1) * 0.05}};
            const Recording run = required(simulate(rangeWith(weapon, scene), "range"));
            const auto impacts = eventsOf<ImpactEvent>(run);
            QCOMPARE(impacts.size(), 1U);
            const Form& foil = scene.objects[0].value;
            const double offPlane =
                glm::dot(impacts[0]->as<ImpactEvent>()->position - foil.position, rotationMatrix(foil.rotation)[2]);
            QVERIFY2(offPlane > 0.0004 && offPlane < 0.0006 + weapon.projectile.radius,
                     qPrintable(QString::number(round)));
        }
    }

    void shotsFallAtTheSameTimesAtAnyTickRate() {
        for (int round = 0; round < 60; ++round) {
            Weapon weapon = anyAction();
            weapon.pellets = 1;
            const Recording run = required(simulate(
                rangeWith(weapon, {.duration = 15, .tickRate = spanning(1, 1000)}, {.time = 0.123, .shots = 12}),
                "range"));
            const auto shots = eventsOf<ShotEvent>(run);
            QCOMPARE(shots.size(), 12U);
            const Recording usual =
                required(simulate(rangeWith(weapon, {.duration = 15}, {.time = 0.123, .shots = 12}), "range"));
            for (std::size_t shot = 0; shot < shots.size(); ++shot)
                COMPARE_NEAR(shots[shot]->time, eventsOf<ShotEvent>(usual)[shot]->time, 1e-9);
            if (weapon.mode == FireMode::Auto && weapon.magazine > 1)
                COMPARE_NEAR(shots[1]->time, 0.123 + weapon.fireDelay + 60 / weapon.rpm, 1e-9);
        }
    }

    void switchingBeatsNeitherTheFireRateNorTheSights() {
        Document document = rangeWith({.rpm = 20, .aimTime = 4, .spread = {.min = 2, .aiming = 0.5}}, {}, {.time = 5});
        document.weapons.edit("other");
        Scene& scene = document.scenes.edit("range");
        scene.duration = 12;
        scene.actors.edit("shooter").weapons.emplace_back("other");
        for (const Action& action : {Action{.verb = Verb::Sights, .actor = "shooter"},
                                     {.time = 5.1, .verb = Verb::Switch, .actor = "shooter", .weapon = "other"},
                                     {.time = 5.2, .verb = Verb::Switch, .actor = "shooter", .weapon = "gun"},
                                     {.time = 5.3, .actor = "shooter", .shots = 2}})
            scene.script.push_back(action);
        const Recording run = required(simulate(document, "range"));
        const auto shots = eventsOf<ShotEvent>(run);
        COMPARE_NEAR(shots.at(1)->time, 5 + 3, 1e-9);
        QCOMPARE(shots.at(1)->as<ShotEvent>()->spread, 2.0); // The sights are up again at 5.2 + 0.5 + 4.
        QCOMPARE(shots.at(2)->as<ShotEvent>()->spread, 1.0);
    }

    void spreadIsRoundAndAsStatedWhereverTheLookIs() {
        constexpr int pellets = 4000;
        for (int round = 0; round < 12; ++round) {
            const double cone = spanning(0.5, 80);
            const auto distribution = static_cast<SpreadDistribution>(round % 2);
            Document document = rangeWith({.pellets = pellets, .spread = {.min = cone, .distribution = distribution}},
                                          {.duration = 0.1});
            Actor& shooter = document.scenes.edit("range").actors.edit("shooter");
            shooter.yaw = m_dice.between(-180, 180);
            shooter.pitch = round < 2 ? 89.9 : m_dice.between(-89, 89);
            const Mat3 look = rotationMatrix({shooter.yaw, shooter.pitch, 0});

            // Each, by its own distribution, should be even from 0 to 1.
            std::vector<double> outward;
            std::vector<double> around;
            const Recording run = required(simulate(document, "range"));
            for (const Event* shot : eventsOf<ShotEvent>(run)) {
                const Vec3 local = shot->as<ShotEvent>()->direction * look;
                outward.push_back(distribution == SpreadDistribution::Uniform
                                      ? (1 + local.z) / (1 - std::cos(glm::radians(cone)))
                                      : glm::degrees(std::acos(-local.z)) / cone);
                around.push_back(glm::degrees(std::atan2(local.y, local.x)) / 360 + 0.5);
            }
            for (std::vector<double>* shares : {&outward, &around}) {
                std::ranges::sort(*shares);
                QCOMPARE(shares->size(), std::size_t{pellets});
                QVERIFY(shares->back() <= 1 + 1e-6);
                const double bound = 2.3 / std::sqrt(pellets); // Kolmogorov's, for 1 in 20,000.
                for (std::size_t rank = 0; rank < pellets; ++rank)
                    COMPARE_NEAR(shares->at(rank), static_cast<double>(rank) / pellets, bound);
            }
        }
    }

    void aBounceNeverGainsEnergy() {
        std::size_t bounces = 0;
        for (int round = 0; round < 60; ++round) {
            Scene scene{.duration = 4, .tickRate = spanning(5, 500)};
            scene.objects.push_back({"floor", {{.position = {0, -3, 0}, .size = {900, 1, 900}}, "stuff"}});
            for (int rock = 0; rock < 25; ++rock)
                scene.objects.push_back({std::to_string(rock),
                                         {{.shape = static_cast<Shape>(oneOf(0, 3)),
                                           .position = pointWithin(m_dice, 3) + Vec3{0, 0, -7},
                                           .rotation = pointWithin(m_dice, 90),
                                           .height = 2},
                                          "stuff"}});
            const double speed = spanning(4, 60);
            Document document =
                rangeWith({.projectile = {.speed = speed, .radius = oneOf(0, 1) * 0.05, .bounces = 50}}, scene);
            document.materials.edit("stuff") = {.restitution = round % 4 == 0 ? 1 : m_dice.between(0, 1),
                                                .friction = round % 4 == 0 ? 0 : m_dice.between(0, 1)};
            const Recording run = required(simulate(document, "range"));
            for (const Event* event : eventsOf<ImpactEvent>(run)) {
                const ImpactEvent& impact = *event->as<ImpactEvent>();
                bounces += impact.outcome == ImpactOutcome::Bounce ? 1 : 0;
                QVERIFY(impact.speedAfter <= impact.speed + 1e-9);
                // Nor on the way: a ball's middle is up to its radius from where it touches.
                const double energy = impact.speedAfter * impact.speedAfter / 2 + 9.81 * (impact.position.y - 0.051);
                QVERIFY2(energy <= speed * speed / 2 + 1e-6,
                         qPrintable(QString{"%1: %2 > %3"}.arg(round).arg(energy).arg(speed * speed / 2)));
            }
        }
        QVERIFY(bounces > 150);
    }

    void theClosedFormTimeToKillIsTheSimulatedOne() {
        int practised = 0;
        for (int round = 0; round < 150; ++round) {
            const Weapon weapon = anyAction();
            const Character victim{.health = m_dice.between(20, 200),
                                   .armor = oneOf(0, 1) * m_dice.between(0, 100),
                                   .armorShare = m_dice.between(0, 1)};
            Scene scene{.duration = 60, .tickRate = spanning(1, 100)};
            scene.actors.push_back({"victim", {.character = "victim", .position = {0, -1, -10}}});
            Document document = rangeWith(weapon, scene, {.shots = 70});
            document.characters.edit("victim") = victim;
            const Recording run = required(simulate(document, "range"));
            const double expected = killAt(weapon, {}, victim, usualPart(victim), 10).time.value();
            COMPARE_NEAR(eventsOf<DeathEvent>(run).at(0)->time, expected, 1e-9);
            if (practised < 20 && expected <= PracticalKill::patience) {
                // With no recoil and no spread, practice is the same too.
                const double slow = practicalKills(weapon, {}, victim, {}, {}, std::array{10.0})[0].slow;
                COMPARE_NEAR(slow, expected, 1e-9);
                ++practised;
            }
        }
        QCOMPARE(practised, 20);
    }

    void theNumberOfThreadsChangesNothing() {
        Scene scene{.duration = 1};
        for (int rock = 0; rock < 60; ++rock)
            scene.objects.push_back({std::to_string(rock), {{.position = pointWithin(m_dice, 5) + Vec3{0, 0, -12}}}});
        for (int man = 0; man < 5; ++man)
            scene.actors.push_back(
                {fmt::format("man {}", man), {.character = "man", .position = {man - 2, -1, -6 - 3 * man}}});
        const Document document = rangeWith(
            {.pellets = 400, .spread = {.min = 25}, .projectile = {.speed = 40, .bounces = 3}}, scene, {.shots = 3});
        const Recording alone = required(simulate(document, "range", {.threads = 1}));
        QVERIFY(!eventsOf<DeathEvent>(alone).empty());
        for (const int threads : {2, 5})
            QVERIFY(traceTextOf(required(simulate(document, "range", {.threads = threads}))) == traceTextOf(alone));
    }

    void whatWasPlayedReplaysTheSame() {
        const Document yard = required(loadDocument(samplePath("yard").toStdString()));
        const std::vector<std::string>& arms = yard.scenes.at("yard").actors.at("gunner").weapons;
        for (int round = 0; round < 12; ++round) {
            Document document = yard;
            document.scenes.edit("yard").tickRate =
                std::array{60.0, 30.0, 144.0, 7.0}.at(static_cast<std::size_t>(round % 4));
            PlaySession session = required(PlaySession::start(document, "yard", "gunner"));
            for (double time = 0; time < 8; session.advanceTo(time += m_dice.between(0.004, 0.06))) {
                session.turn({m_dice.between(-2, 2), m_dice.between(-1, 1)});
                const int input = oneOf(0, 40);
                if (input < 8)
                    session.setTrigger(input < 4);
                else if (input < 10)
                    session.setStride({oneOf(-1, 1), oneOf(-1, 1)});
                else if (input < 12)
                    session.setSights(input == 10);
                else if (input == 12)
                    session.act(Verb::Switch, arms.at(static_cast<std::size_t>(oneOf(0, 2))));
                else if (input == 13)
                    session.act(std::array{Verb::Jump, Verb::Reload, Verb::Drop, Verb::Pickup}.at(
                        static_cast<std::size_t>(oneOf(0, 3))));
            }
            const Recording played = session.simulation().recordingSoFar();
            const Recording replayed =
                required(simulate(required(parseDocument(documentText(session.writtenInto(document)))), "yard"));
            const auto summariesOf = [end = session.simulation().time()](const Recording& run) {
                std::string text;
                for (const Event& event : run.between(-1, end)) {
                    if (const auto* shot = event.as<ShotEvent>())
                        text += fmt::format("{:.6f} {} {}\n", event.time, toJson(shot->from), toJson(shot->direction));
                    else if (event.isNotable())
                        text += fmt::format("{:.6f} {}\n", event.time, summaryOf(run.names(), event));
                }
                return text;
            };
            QVERIFY(!eventsOf<ShotEvent>(played).empty());
            QCOMPARE(summariesOf(replayed), summariesOf(played));
        }
    }
};

const Suite<ShotPropertiesTest> shotPropertiesSuite{__FILE__};

} // namespace sightline::test

#include "shot_properties_test.moc"
