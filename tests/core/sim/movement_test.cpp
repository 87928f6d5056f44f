#include "tests/support/walks.h"

namespace sightline::test {

class MovementTest : public QObject {
    Q_OBJECT

    static Vec3 endOf(const Recording& run, const char* actor = "a", double time = infinity) {
        return run.poseAt(run.idOf(actor), time).position;
    }

    /// The actor "a" holds the forward key from the origin, facing north.
    static Recording steeredNorth(Document document, double seconds = 4, double tickRate = 60) {
        Scene& scene = sceneOf(document);
        scene.actors.push_back({"a", {.character = "c"}});
        scene.script.push_back({.verb = Verb::Walk, .actor = "a", .stride = {0, 1}});
        std::tie(scene.duration, scene.tickRate) = std::pair{seconds, tickRate};
        return required(simulate(document, "s"));
    }

    static Named<SceneObject> stairs(double rise, double tread, int count) {
        Named<SceneObject> steps;
        for (int step = 0; step < count; ++step)
            steps.push_back({fmt::to_string(step),
                             boxAt({0, (step + 1) * rise / 2, -12 - step * tread}, {60, (step + 1) * rise, 20})});
        return steps;
    }

    static Action move(const char* actor, Vec3 to, double time = 0) {
        return {.time = time, .verb = Verb::Move, .actor = actor, .to = to};
    }

    /// A corridor runs north and south, 10 m long, through a wall right across the yard.
    static Document corridor(double width) {
        return yardWith({{"west", boxAt({-20 - width / 2, 1.5, 0}, {40, 3, 10})},
                         {"east", boxAt({20 + width / 2, 1.5, 0}, {40, 3, 10})}});
    }

    static double closestApproach(const Recording& run, const char* first, const char* second) {
        double least = infinity;
        for (int tick = 0; tick <= run.info().duration * 60; ++tick)
            least = std::min(least, glm::distance(endOf(run, first, tick / 60.0), endOf(run, second, tick / 60.0)));
        return least;
    }

private slots:
    void aLedgeOverTheStepHeightStopsTheBodyAtItsRim() {
        for (const double tickRate : {10, 60, 240}) {
            QCOMPARE(endOf(steeredNorth(yardWith(stairs(0.4, 1, 1)), 4, tickRate)),
                     (Vec3{0, 0.4, endOf(steeredNorth(yardWith(), 4, tickRate)).z}));
            for (const double height : {0.41, 0.45, 0.5})
                COMPARE_NEAR(glm::distance(endOf(steeredNorth(yardWith(stairs(height, 1, 1)), 4, tickRate)),
                                           Vec3{0, 0, -2 + 0.3}),
                             0, 1e-6);
        }
    }

    void feetAreNeverInsideStairs() {
        for (const double tread : {0.15, 0.3, 1.0}) {
            const Recording run = steeredNorth(yardWith(stairs(0.25, tread, 8), {.speed = 10}), 1.5, 15);
            for (const Pose& pose : run.trackOf(run.idOf("a")))
                COMPARE_NEAR(pose.position.y, 0.25 * std::clamp(std::ceil((-2 - pose.position.z) / tread), 0.0, 8.0),
                             0.2501);
            QCOMPARE(endOf(run).y, 2.0);
        }
    }

    void noTickRateChangesWhichSlopesAreClimbed() {
        for (const double tickRate : {10, 30, 60, 240, 1000}) {
            for (const double degrees : {30, 44, 45})
                COMPARE_NEAR(glm::distance(endOf(steeredNorth(yardWith({{"ramp", rampNorth(degrees)}}), 4, tickRate)),
                                           Vec3{0, 3, -16}),
                             0, 1e-6);
            for (const double degrees : {46, 65, 89})
                QCOMPARE(endOf(steeredNorth(yardWith({{"ramp", rampNorth(degrees)}}), 4, tickRate)).y, 0.0);
        }
        COMPARE_NEAR(endOf(steeredNorth(yardWith({{"ramp", rampNorth(30)}}), 1)).y, 2 * std::tan(glm::radians(30.0)),
                     1e-5);
    }

    void oneWhoIsPutOnASteepFaceSlidesToItsFoot() {
        Document document = yardWith({{"ramp", rampNorth(60)}});
        sceneOf(document).actors = {{"a", {.position = {0, 2.8, -3}}}};
        const Vec3 end = endOf(required(simulate(document, "s")));
        QCOMPARE(end.y, 0.0);
        COMPARE_NEAR(end.z, -2 + 0.3, 0.15);
    }

    void aTeleportFromOverNothingToAFloorHolds() {
        Document document = yardWith();
        sceneOf(document).actors = {{"a", {.position = {40, 4, 0}}}};
        sceneOf(document).script = {{.time = 1, .verb = Verb::Teleport, .actor = "a", .to = Vec3{0, 1, 0}}};
        const Recording run = required(simulate(document, "s"));
        QCOMPARE(endOf(run, "a", 0.9).y, 4.0);
        QCOMPARE(endOf(run).y, 0.0);
    }

    void walkersPassEachOtherEvenWhereOneMustBackOut() {
        for (const double width : {0.9, 1.4, 2.0}) {
            Document document = corridor(width);
            sceneOf(document).actors = {{"a", {.position = {0, 0, 8}}}, {"b", {.position = {0, 0, -8}}}};
            sceneOf(document).script = {move("a", {0, 0, -9}), move("b", {0, 0, 9})};
            const Recording run = required(simulate(document, "s"));
            COMPARE_NEAR(glm::distance(endOf(run, "a"), Vec3{0, 0, -9}), 0, 0.01);
            COMPARE_NEAR(glm::distance(endOf(run, "b"), Vec3{0, 0, 9}), 0, 0.01);
            QVERIFY(closestApproach(run, "a", "b") > 0.59);
        }
    }

    void anIdleAllyMakesWayAndAnIdleEnemyDoesNot() {
        for (const auto& [team, end] : {std::pair{"red", -9.0}, {"blue", 0.6}}) {
            Document document = corridor(0.9);
            sceneOf(document).actors = {{"a", {.position = {0, 0, 8}, .team = "red"}},
                                        {"b", {.team = team}},
                                        {"c", {.position = {0, 0, -1}, .team = team}}};
            sceneOf(document).script = {move("a", {0, 0, -9})};
            COMPARE_NEAR(endOf(required(simulate(document, "s"))).z, end, 0.03);
        }
    }

    void aCrowdCrossesThroughItselfAndTheOrderOfItsListChangesNothing() {
        const auto ends = [](bool isReversed) {
            Document document = yardWith({{"pillar", boxAt({1, 1.5, 1}, {1, 3, 1})}});
            for (int count = 0; count < 12; ++count) {
                const int index = isReversed ? 11 - count : count;
                const Vec3 start = directionOf({30.0 * index, 0}) * 8.0;
                sceneOf(document).actors.push_back({fmt::to_string(index), {.position = start}});
                sceneOf(document).script.push_back({.verb = Verb::Move, .actor = fmt::to_string(index), .to = -start});
            }
            const Recording run = required(simulate(document, "s"));
            std::vector<Vec3> places;
            for (int index = 0; index < 12; ++index)
                for (const double time : {3.0, infinity})
                    places.push_back(endOf(run, fmt::to_string(index).c_str(), time));
            return places;
        };
        const std::vector<Vec3> places = ends(false);
        for (std::size_t index = 0; index < 12; ++index)
            COMPARE_NEAR(
                glm::distance(places[2 * index + 1], directionOf({30.0 * static_cast<double>(index), 0}) * -8.0), 0,
                0.01);
        QVERIFY(places == ends(true));
    }

    void aDoorOpensForOneWhoPushesAtItAndShutsThreeSecondsAfter() {
        Document document = yardWith({{"door", boxAt({0, 1.5, -4.4}, {2, 3, 0.2})}});
        sceneOf(document).objects.edit("door").door = 1.5;
        const Recording run = steeredNorth(document, 7);
        const auto events = eventsOf<DoorEvent>(run);
        QCOMPARE(events.size(), 2U);
        // It touches the door after 4 m, and is clear of it 0.8 m later.
        COMPARE_NEAR(events[0]->time, 1 + 1.5, 0.02);
        COMPARE_NEAR(events[1]->time, 2.5 + 0.2 + 3, 0.04);
    }

    void aTriggerTakesOneWhoIsSteeredIntoIt() {
        Document document = yardWith();
        sceneOf(document).links = {
            {"pad", {.from = {0, 0, -4.8}, .to = {10, 0, 0}, .kind = LinkKind::Pad, .time = 2, .size = Vec3{1}}}};
        // It touches the box after 1 s, and is at the top of its arc, g t² / 8, a second later.
        const Recording thrown = steeredNorth(document);
        COMPARE_NEAR(endOf(thrown, "a", 2).y, 9.81 * 4 / 8, 0.01);
        COMPARE_NEAR(glm::distance(endOf(thrown), Vec3{10, 0, -4}), 0, 0.08);

        sceneOf(document).links.edit("pad").kind = LinkKind::Teleporter;
        sceneOf(document).actors = {{"victim", {.position = {10.2, 0, 0}}}};
        const Recording sent = steeredNorth(document);
        QVERIFY(healthOf(sent, "victim", 2.9) == 100 && healthOf(sent, "victim", 3.1) <= 0);
    }

    void overlappingHazardsHurtOnce() {
        Document document = yardWith();
        const Marker lava{.kind = MarkerKind::Hazard, .position = {0, 0, -6}, .size = Vec3{4}, .damage = 30};
        sceneOf(document).markers = {{"lava", lava}, {"more lava", lava}};
        COMPARE_NEAR(healthOf(steeredNorth(document), "a"), 100 - 30, 0.51); // It is in them for 4 m, or 1 s.
    }

    void pickupsHelpUpToTheirLimitsAndOnlyIfTheyWould() {
        Document document = yardWith({}, {.armor = 20});
        document.weapons = {{"gun", {.magazine = 10, .reserve = 25}}};
        sceneOf(document).pickups = {
            {"kit", {.position = {0, 0, -2}, .health = 30}},     {"spare kit", {.position = {0, 0, -4}, .health = 30}},
            {"vest", {.position = {0, 0, -6}, .armor = 50}},     {"plate", {.position = {0, 0, -8}, .armor = 40}},
            {"upstairs", {.position = {0, 3, -9}, .armor = 99}}, {"box", {.position = {0, 0, -14}, .ammo = 2}}};
        sceneOf(document).actors = {{"a", {.character = "c", .weapons = {"gun"}, .health = 80}}};
        sceneOf(document).script = {{.verb = Verb::Fire, .actor = "a", .shots = 10}, move("a", {0, 0, -16})};
        sceneOf(document).tickRate = 2; // It goes 2 m in a tick, and must still miss nothing.
        const Recording run = required(simulate(document, "s"));
        std::vector<std::string> taken;
        for (const Event* event : eventsOf<SupplyEvent>(run))
            taken.push_back(run.name(event->as<SupplyEvent>()->pickup));
        QCOMPARE(taken, (std::vector<std::string>{"kit", "vest", "box"}));
        QCOMPARE(healthOf(run, "a"), 100.0);
        QCOMPARE(run.statusAt(run.idOf("a"), infinity)->armor, 50.0);
        QCOMPARE(eventsOf<SupplyEvent>(run).back()->as<SupplyEvent>()->rounds,
                 10); // One reload came out of the reserve.
    }

    void aWeaponComesBackAfterItsTime() {
        Document document = yardWith();
        document.weapons = {{"gun", {}}};
        sceneOf(document).pickups = {{"rack", {.weapon = "gun", .respawn = 2}}};
        sceneOf(document).actors = {{"a", {}}};
        for (const double time : {1.0, 2.0, 3.5})
            sceneOf(document).script.push_back({.time = time, .verb = Verb::Pickup, .actor = "a"});
        const Recording run = required(simulate(document, "s"));
        QCOMPARE(eventsOf<PickupEvent>(run).size(), 2U);
        COMPARE_NEAR(eventsOf<RespawnEvent>(run).front()->time, 3, 1e-9);
    }

    void aGuardDoesNotReachAnUpstairsPointFromBelow() {
        Document document = yardWith({{"slab", boxAt({0, 2.9, -10}, {10, 0.2, 10})}});
        document.machines = documentWith(R"("machines": {"m": {"states": {
            "walk": {"do": "patrol", "transitions": [{"to": "there", "when": "arrived"}, {"to": "stuck", "when": "no_path"}]},
            "there": {}, "stuck": {}}}})")
                                .machines;
        sceneOf(document).actors = {{"a", {.machine = "m", .patrol = {{0, 3, -10}}}}};
        const auto stateOf = [&] {
            const Recording run = required(simulate(document, "s"));
            return run.name(run.statusAt(run.idOf("a"), infinity)->state);
        };
        QCOMPARE(stateOf(), "stuck");
        document.grids = {{"ground", {.rows = {"...", "...", "..."}, .cellSize = Vec2{10}, .origin = {-15, 0, -15}}}};
        sceneOf(document).grids = {"ground"};
        QCOMPARE(stateOf(), "stuck");
        sceneOf(document).grids = {};
        sceneOf(document).links = {{"ladder", {.from = {0, 0, -4}, .to = {0, 3, -6}, .kind = LinkKind::Ladder}}};
        QCOMPARE(stateOf(), "there");
    }

    void soundGoesRoundWallsAndOverLedgesAndCoverIsFoundWithNoGrid() {
        Document document = yardWith({{"wall", boxAt({0, 4, -5}, {10, 8, 0.2})}});
        document.machines = documentWith(R"("machines": {"m": {"states": {"hide": {"do": "take_cover"}}}})").machines;
        sceneOf(document).actors = {{"a", {.machine = "m"}}};
        sceneOf(document).script = {{.verb = Verb::Noise, .position = Vec3{0, 1, -10}, .radius = 20}};
        const Recording round = required(simulate(document, "s"));
        COMPARE_NEAR(eventsOf<ListenEvent>(round).front()->as<ListenEvent>()->value, 14.68, 0.15);

        sceneOf(document).objects.edit("wall").size = {70, 4, 1};
        sceneOf(document).objects.edit("wall").position.y = 2;
        const Recording over = required(simulate(document, "s"));
        COMPARE_NEAR(eventsOf<ListenEvent>(over).front()->as<ListenEvent>()->value, 4 + 9 + 4, 1);

        sceneOf(document).objects.edit("wall") = boxAt({3, 1.5, -1}, {2, 3, 0.2});
        sceneOf(document).actors.push_back({"enemy", {.position = {3, 0, -20}}});
        const Vec3 cover = endOf(required(simulate(document, "s")));
        QVERIFY(cover.x > 1.9 && cover.x < 2.6 && cover.z > -0.9 && cover.z < 1);
    }
};

const Suite<MovementTest> movementSuite{__FILE__};

} // namespace sightline::test

#include "movement_test.moc"
