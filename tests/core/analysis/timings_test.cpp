#include "core/analysis/checks/check_evaluator.h"
#include "core/analysis/levels/heat_map.h"
#include "core/analysis/playtest/lineups.h"
#include "core/analysis/playtest/timings.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/base/random.h"
#include "core/nav/route.h"
#include "core/sim/simulation.h"
#include "tests/support/matches.h"
#include "tests/support/runs.h"

namespace sightline::test {

class TimingsTest : public QObject {
    Q_OBJECT

    static Value measured(const Document& document, const Check& check) {
        return CheckEvaluator{document, {check}}.measure(0).front().value;
    }

    /// Tries every two places of a fine grid, with a route to each.
    static double slowFirstContact(const Document& document, const std::string& one, const std::string& other) {
        const PlayerFloor floor = required(PlayerFloor::of(document, "yard", {}, nullptr, {}));
        const std::vector<PlayerFloor::Spot> spots = floor.spots(0.4);
        const auto secondsFrom = [&](const std::string& spawn) {
            std::vector<SceneRoute> routes;
            routes.reserve(spots.size());
            for (const PlayerFloor::Spot& spot : spots)
                routes.push_back({.from = spawn, .to = spot.feet});
            std::multimap<double, Vec3> reached;
            for (const MeasuredRoute& route : required(measureRoutes(document, "yard", routes, {.findsCause = false})))
                if (route.isFound())
                    reached.emplace(route.seconds(), route.stops.back());
            return reached;
        };
        const auto others = secondsFrom(other);
        double best = infinity;
        for (const auto& [seconds, feet] : secondsFrom(one))
            for (auto next = others.begin(); next != others.end() && std::max(seconds, next->first) < best; ++next)
                if (floor.seeEachOther(feet, next->second))
                    best = std::max(seconds, next->first);
        return best;
    }

private slots:
    void theWaysAreTimedFromEachSpawn() {
        const Timings timings = Timings::of(
            {matchYard({"pickups.kit.health=5", "pickups.kit.position=[2, 0, -4]", "markers.sky.position=[0, 4, 0]"}),
             "yard"});
        QCOMPARE(timings.rows.size(), 4U * 5);
        COMPARE_NEAR(*timings.find("red 2", "kit")->seconds, 4.0 / 4, 0.01);
        COMPARE_NEAR(*timings.find("red 1", "red 2")->metres, 4, 0.01);
        QVERIFY(!timings.find("red 1", "sky")->seconds);
    }

    void firstContactIsAtTheEndOfTheScreen() {
        const Document yard = matchYard();
        COMPARE_NEAR(*measured(yard, {.measure = Measure::FirstContact, .of = "red", .target = "blue"}).number(),
                     (8 - 2) / 4.0, 0.05);
        QVERIFY(measured(matchYard({"objects.screen.size=[30, 4, 0.2]"}), {.measure = Measure::FirstContact}).isNull());
    }

    void firstContactWaitsForTheWholeOfADoorsTime() {
        const Document yard = matchYard({"objects.screen.size=[30, 4, 0.2]", "objects.screen.door=4"});
        COMPARE_NEAR(*measured(yard, {.measure = Measure::FirstContact}).number(), 7.5 / 4 + 4, 0.2);
    }

    void aZoneWithAPillarInItsMiddleIsTimedToItsFloor() {
        const Timings timings =
            Timings::of({matchYard({R"(markers.site={"kind": "objective", "position": [10, 0, -8], "size": [6, 2, 6]})",
                                    R"(objects.pillar={"position": [10, 2, -8], "size": [1, 4, 1]})"}),
                         "yard"});
        COMPARE_NEAR(timings.find("red 2", "site")->metres.value_or(0), 8, 1.3);
    }

    void firstContactAgreesWithAFullSearchAmongRandomWalls() {
        RandomStream dice{1, "timings", "walls"};
        for (int level = 0; level < 4; ++level) {
            Document document = matchYard();
            for (int wall = 0; wall < 9; ++wall) {
                SceneObject& object = document.scenes.edit("yard").objects.edit(fmt::format("wall {}", wall));
                object.position = {dice.between(-13, 13), 1.5, dice.between(-5, 5)};
                object.size = {dice.between(3, 6), 3, 0.3};
                object.rotation = {dice.between(0, 180), 0, 0};
            }
            const double found =
                *measured(document, {.measure = Measure::FirstContact, .of = "red 1", .target = "blue 1"}).number();
            const double slow = slowFirstContact(document, "red 1", "blue 1");
            QVERIFY2(found <= slow + 0.1 && found >= slow - 0.2,
                     qPrintable(QString{"%1 against %2"}.arg(found).arg(slow)));
        }
    }

    void aWayStartsFromAnyPointBesideAWall() {
        const Document document = matchYard({"objects.screen.rotation=[40, 0, 0]"});
        const PlayerFloor floor = required(PlayerFloor::of(document, "yard", {}, nullptr, {}));
        std::vector<SceneRoute> routes;
        const PolygonMesh& surface = floor.mesh().surface();
        for (PolygonMesh::Index polygon = 0; polygon < surface.polygons().size(); ++polygon)
            for (const PolygonMesh::Side& side : surface.sidesOf(polygon))
                for (int step = 1;
                     step < 14 && !surface.isPortal(side) && floor.reach().islands[surface.polygons()[polygon].island];
                     ++step)
                    routes.push_back(
                        {.from = floor.mesh().positionOf({glm::mix(side.from, side.to, step / 14.0), polygon}),
                         .to = "red 1"});
        QVERIFY(routes.size() > 100);
        QVERIFY(std::ranges::all_of(required(measureRoutes(document, "yard", routes)), &MeasuredRoute::isFound));
    }

    void onlyRivalsAreExposed() {
        const Check count{.measure = Measure::ExposedSpawns};
        QCOMPARE(measured(matchYard(), count), Value{0});
        QCOMPARE(measured(matchYard({"objects.screen.material=glass"}), count), Value{2 * 2});
        QCOMPARE(measured(matchYard({"markers.red 1.team="}), count), Value{1});
    }

    void theLongestSightlineRunsFromZoneToZone() {
        const std::vector<std::string> zones{R"(markers.west={"position": [-10, 0, 5], "size": [2, 2, 2]})",
                                             R"(markers.east={"position": [10, 0, 5], "size": [2, 2, 2]})",
                                             R"(markers.north={"position": [0, 0, -2], "size": [2, 2, 2]})"};
        COMPARE_NEAR(*measured(matchYard(zones), {.measure = Measure::LongestSightline, .of = "west", .target = "east"})
                          .number(),
                     std::hypot(22, 2), 0.1);
        QCOMPARE(measured(matchYard(zones), {.measure = Measure::LongestSightline, .of = "west", .target = "north"}),
                 Value{0});
        VERIFY_CONTAINS(
            CheckEvaluator::faultOf(matchYard(zones), {"c", {.measure = Measure::LongestSightline, .of = "wesst"}})
                .error()
                .cause,
            "did you mean \"west\"");
    }

    void theTeamsMeetHalfWay() {
        const HeatMap map = HeatMap::of({.run = SceneAnalysis::of({matchYard({"duration=0"}), "yard"}).run,
                                         .heat = HeatKind::Arrival,
                                         .cellSize = 0.5});
        const FloorSpot* spot = map.spotAt({2.25, 0, -3.25});
        COMPARE_NEAR(spot->value, std::hypot(0.25, 4.75) / 4, 0.01);
        QCOMPARE(map.teams.at(map.firstTeams.at(static_cast<std::size_t>(spot - map.spots.data()))), "red");
        QVERIFY(!map.contours.empty() && !map.meeting.empty());
        for (const auto& [from, to] : map.meeting)
            COMPARE_NEAR(from.z, 0, 0.1);
    }

    void aLowWallEndsOnlyACrouchersSightline() {
        const auto run =
            SceneAnalysis::of(
                {matchYard({"duration=0", "objects.screen.size=[30, 1.4, 0.2]", "objects.screen.position=[0, 0.7, 0]"}),
                 "yard"})
                .run;
        const auto longest = [&](bool isCrouched) {
            return HeatMap::of({.run = run, .heat = HeatKind::Sightlines, .cellSize = 1, .isCrouched = isCrouched}).top;
        };
        COMPARE_NEAR(longest(false), std::hypot(30, 24), 1.5);
        COMPARE_NEAR(longest(true), std::hypot(30, 12), 1.5);
    }

    void aLineUpBurstsWhereItSaysAndForgivesWhatItSays() {
        Document document = matchYard({"match=null", "duration=4"});
        document.explosives.edit("smoke").effect = BlastEffect::Smoke;
        document.weapons.edit("grenade").projectile = {.speed = 12, .radius = 0.05, .explosive = "smoke", .fuse = 3};
        constexpr Vec3 target{3, 0, -6};
        const Lineups lineups = Lineups::of({document, "yard", "grenade", target});
        QVERIFY(lineups.throws.size() > 50);
        QVERIFY(
            std::ranges::any_of(lineups.throws, [](const Lineups::Throw& each) { return each.spot.position.z > 1; }));
        for (std::size_t index = 0; index < lineups.throws.size(); index += 20) {
            const Lineups::Throw& each = lineups.throws[index];
            Scene& scene = document.scenes.edit("yard");
            scene.actors = {{"a",
                             {.character = "runner",
                              .position = each.spot.position,
                              .yaw = each.look.x,
                              .pitch = each.look.y + each.tolerance,
                              .weapons = {"grenade"}}}};
            scene.script = {{.actor = "a"}};
            const Recording run = required(simulate(document, "yard"));
            QVERIFY(glm::distance(eventsOf<ExplosionEvent>(run).front()->as<ExplosionEvent>()->position, target) <=
                    0.5 + 0.05);
        }
        VERIFY_CONTAINS(Lineups::of({document, "yard", "gun", target}).fault->cause, "hitscan");
    }
};

const Suite<TimingsTest> timingsSuite{__FILE__};

} // namespace sightline::test

#include "timings_test.moc"
