#include "core/analysis/checks/check_evaluator.h"
#include "core/analysis/levels/level_analysis.h"
#include "core/analysis/levels/problem_report.h"
#include "core/nav/mesh_space.h"
#include "tests/support/walks.h"

namespace sightline::test {

/// The stock body is 0.6 m wide, steps 0.4 m and walks at 4 m/s. Its jump rises 0.82 m and lasts 0.82 s.
class RouteTest : public QObject {
    Q_OBJECT

    static constexpr Vec3 here{0};
    static constexpr Vec3 there{0, 0, -10};

    /// Returns a route once a walker has shown, at three tick rates, that it is as quick as it says.
    static MeasuredRoute kept(const Document& document, Vec3 from = here, Vec3 to = there) {
        MeasuredRoute route = routeIn(document, from, to);
        if (route.obstacle)
            throw std::runtime_error{"no path: " + route.obstacle->cause};
        for (const double tickRate : {10, 60, 240})
            if (const std::string fault = brokenPromiseOf(document, route, tickRate); !fault.empty())
                throw std::runtime_error{fault};
        return route;
    }

    static std::string causeIn(const Document& document, Vec3 from = here, Vec3 to = there) {
        const MeasuredRoute route = routeIn(document, from, to);
        return route.obstacle ? route.obstacle->cause : "found";
    }

    static Document stage(double height, const Character& player = {}) {
        return yardWith({{"stage", boxAt({0, height / 2, -10}, {8, height, 8})}}, player);
    }

    /// A wall right across the yard, 5 m north, with a gap in its middle.
    static Document doorway(double width, double yaw = 0) {
        const Vec3 along = directionOf({90 + yaw, 0}) * (25 + width / 2);
        return yardWith({{"west", boxAt(Vec3{0, 1.5, -5} - along, {50, 3, 0.2}, yaw)},
                         {"east", boxAt(Vec3{0, 1.5, -5} + along, {50, 3, 0.2}, yaw)}});
    }

    static Document banks(double gap, const Character& player) {
        return yardWith(
            {{"floor", boxAt({0, -0.5, 0}, {6, 1, 10 - gap})}, {"far", boxAt({0, -0.5, -10}, {6, 1, 10 - gap})}},
            player);
    }

    static std::string warningsOf(const Document& document) {
        std::string all;
        for (const Problem& problem : ProblemReport::of(document).problems)
            all += (problem.isError() ? "error " : "") + problem.toError().message() + '\n';
        return all;
    }

private slots:
    void theWayRoundAWallIsTaut() {
        // Two tangents, two arcs of 0.3 m radius, and the wall's thickness.
        const double tangent = std::sqrt(5 * 5 + 4.9 * 4.9 - 0.3 * 0.3);
        const double arc = 0.3 * (std::atan2(5, 4.9) + std::asin(0.3 / std::hypot(5, 4.9)));
        const MeasuredRoute route = kept(yardWith({{"wall", boxAt({0, 1.5, -5}, {10, 3, 0.2})}}));
        COMPARE_NEAR(route.metres() / (2 * tangent + 2 * arc + 0.2), 1, 0.01);
        COMPARE_NEAR(route.seconds(), route.metres() / 4, 1e-9);
    }

    void aDoorwayAFewCentimetresWiderThanTheBodyIsFoundAtAnyAngle() {
        for (const double yaw : {0, 10, 22, 30, 45})
            COMPARE_NEAR(kept(doorway(0.76, yaw)).metres(), 10, 0.15);
    }

    void noPathHasACauseInADesignersTerms() {
        QCOMPARE(causeIn(stage(0.6), here, {0, 0.6, -10}), "a step of 0.6 m; the limit is 0.4");
        QCOMPARE(causeIn(stage(0.41), here, {0, 0.41, -10}), "a step of 0.41 m; the limit is 0.4");
        QCOMPARE(causeIn(stage(1, {.jumps = true}), here, {0, 1, -10}),
                 "a step of 1 m; the limit is 0.4, and a jump rises 0.82");
        QCOMPARE(causeIn(stage(3), {0, 3, -10}, here), "a drop of 3 m; the limit is 2");
        QCOMPARE(causeIn(doorway(0.5)), "a gap 0.5 m wide; the body is 0.6");
        QCOMPARE(causeIn(doorway(0.5, 20)), "a gap 0.5 m wide; the body is 0.6");
        QCOMPARE(causeIn(doorway(0)), "a wall, \"west\"");
        QCOMPARE(causeIn(yardWith({{"ramp", rampNorth(50)}}), here, {0, 3, -14}), "a slope of 50°; the limit is 45");
        QCOMPARE(causeIn(yardWith({{"beam", boxAt({0, 3, -5}, {70, 3, 1})}})), "a ceiling 1.5 m high; the body is 1.8");
        QCOMPARE(causeIn(banks(2, {})), "a gap in the floor 2 m long; this character does not jump");
        QCOMPARE(causeIn(banks(4.5, {.jumps = true})), "a gap in the floor 4.5 m long; a jump carries 3.3");
        QCOMPARE(causeIn(yardWith(), here, {40, 0, 0}), "there is no floor under the goal");
    }

    void withNoPathTheWayEndsAtTheNearestPlace() {
        const MeasuredRoute route = routeIn(doorway(0), here, there);
        COMPARE_NEAR(glm::distance(route.end(), Vec3{0, 0, -4.9 + 0.3}), 0, 0.06);
    }

    void aStepAtTheLimitIsTakenAndASlopeAtTheLimitIsClimbed() {
        QCOMPARE(linksOf(kept(stage(0.4), here, {0, 0.4, -10})), "");
        const MeasuredRoute up = kept(yardWith({{"ramp", rampNorth(45)}}), here, {0, 3, -14});
        COMPARE_NEAR(up.seconds(), 14.0 / 4, 1e-6);
        COMPARE_NEAR(up.metres(), 2 + 3 * std::sqrt(2) + 9, 0.15);
        kept(yardWith({{"ramp", rampNorth(60)}}, {.maxSlope = 60}), here, {0, 3, -14});
    }

    void aDropCostsNoTimeWhereTheWalkerCanKeepGoing() {
        for (const Vec3 goal : {here, Vec3{12, 0, 0}, Vec3{-20, 0, -4}}) {
            const MeasuredRoute route = kept(stage(1.5), {1, 1.5, -11}, goal);
            QCOMPARE(linksOf(route), "drop");
            COMPARE_NEAR(route.seconds() / (glm::distance(Vec3{1, 0, -11}, goal) / 4), 1, 0.02);
        }
    }

    void jumpsGoAsFarAsTheBodyCanMakeThem() {
        const Character jumper{.jumps = true};
        for (const double height : {0.5, 0.8}) {
            const MeasuredRoute route = kept(stage(height, jumper), {5, 0, 0}, {0, height, -12});
            QCOMPARE(linksOf(route), "jump");
            COMPARE_NEAR(route.seconds() / (13.0 / 4), 1, 0.02);
        }
        for (const double gap : {1.0, 3.2})
            COMPARE_NEAR(kept(banks(gap, jumper), {-2, 0, 0}, {2, 0, -10}).seconds() / (std::hypot(4, 10) / 4), 1,
                         0.02);
        QCOMPARE(linksOf(kept(yardWith({{"fence", boxAt({0, 0.3, -5}, {70, 0.6, 0.05})}}, jumper))).substr(0, 4),
                 "jump");
        // A ceiling that is 0.2 m over its head leaves no room to rise 0.6 m.
        Document low = stage(0.6, jumper);
        sceneOf(low).objects.push_back({"ceiling", boxAt({0, 2.5, 0}, {60, 1, 11.9})});
        sceneOf(low).objects.edit("stage").size.x = 70;
        QVERIFY(!routeIn(low, here, {0, 0.6, -10}).isFound());
    }

    void aJumpFindsAFloorThatLiesCornerToCornerAndANarrowWindow() {
        const Character jumper{.jumps = true};
        for (const Vec3 far : {Vec3{6, 0, -6}, Vec3{5, 0, -6.7}, Vec3{4.5, 0, -4.5}}) {
            const Vec3 size = far.x < 5 ? Vec3{1} : Vec3{4, 1, 4};
            const Document document = yardWith(
                {{"floor", boxAt({0, -0.5, 0}, {4, 1, 4})}, {"far", boxAt(far - worldUp / 2.0, size)}}, jumper);
            QCOMPARE(linksOf(kept(document, here, far)), "jump");
        }
        Document window = doorway(1);
        sceneOf(window).objects.push_back({"sill", boxAt({0, 0.3, -5}, {1, 0.6, 0.2})});
        window.characters.edit("c") = jumper;
        COMPARE_NEAR(kept(window).seconds(), 10.0 / 4, 0.5);
    }

    void aPointStandsForTheFloorUnderItOrTheSurfaceAboveIt() {
        const Document document =
            yardWith({{"slab", boxAt({0, 2.9, -10}, {10, 0.2, 10})}, {"block", boxAt({10, 0.15, 0}, {2, 0.3, 2})}});
        QCOMPARE(routeIn(document, here, {0, 2.7, -10}).stops.back().y, 0.0);
        QCOMPARE(routeIn(document, here, {0, 2.9, -10}).stops.back().y, 3.0);
        QCOMPARE(routeIn(document, here, {0, 9, -10}).stops.back().y, 3.0);
        QCOMPARE(kept(document, here, {10, -0.5, 0}).end().y, 0.3);
    }

    void eachKindOfLinkTakesItsOwnTime() {
        // It is 5 m to the link, which is 6.32 m long, and 3 m from there.
        const double length = std::hypot(6, 2);
        for (const auto& [kind, seconds] : {std::pair{LinkKind::Walk, length / 4},
                                            {LinkKind::Ladder, length / 2},
                                            {LinkKind::Lift, length / 2},
                                            {LinkKind::Pad, length / 4},
                                            {LinkKind::Teleporter, 0}}) {
            Document document = stage(6);
            sceneOf(document).links = {{"up", {.from = {0, 0, -5}, .to = {0, 6, -7}, .kind = kind}}};
            COMPARE_NEAR(kept(document, here, {0, 6, -10}).seconds(), 2 + seconds, 1e-6);
            COMPARE_NEAR(kept(document, {0, 6, -10}, here).seconds(), 2 + seconds, 1e-6);
            sceneOf(document).links.edit("up").oneWay = true;
            QVERIFY(!routeIn(document, {0, 6, -10}, here).isFound());
        }
    }

    void aTriggerIsEnteredAtItsEdgeAndAvoidedWhenUnwanted() {
        Document document = yardWith();
        sceneOf(document).links = {
            {"gate", {.from = {0, 0, -5}, .to = {25, 0, 25}, .kind = LinkKind::Teleporter, .size = Vec3{2}}}};
        // The body touches the box 1.3 m short of its middle.
        COMPARE_NEAR(kept(document, here, {25, 0, 22}).seconds(), (3.7 + 3) / 4, 0.02);
        const MeasuredRoute past = kept(document);
        QCOMPARE(linksOf(past), "");
        QVERIFY(past.metres() > 2 * std::hypot(1.3, 4) + 2 - 0.01);
        // Coming back, it leaves the box on the side that it wants.
        COMPARE_NEAR(kept(document, {25, 0, 22}, {7, 0, -5}).seconds(), (3.0 + 7) / 4, 0.02);
        sceneOf(document).links.edit("gate").oneWay = true;
        COMPARE_NEAR(routeIn(document, here, {0, 0, -5.5}).seconds(), 3.7 / 4, 0.01);
        QVERIFY(routeIn(document, here, {0, 0, -5.5}).isFound());
    }

    void aDoorIsTakenOnlyIfItsWaitIsWorthIt() {
        // The way round the wall's end is about 14.7 m, or 3.7 s, against 2.5 s straight through.
        for (const auto& [seconds, links] : {std::pair{1.0, "door"}, {1.5, ""}}) {
            Document document = yardWith({{"west", boxAt({-3, 1.5, -5}, {4, 3, 0.2})},
                                          {"east", boxAt({3, 1.5, -5}, {4, 3, 0.2})},
                                          {"left leaf", boxAt({-0.5, 1.5, -5}, {1, 3, 0.1})},
                                          {"right leaf", boxAt({0.5, 1.5, -5}, {1, 3, 0.1})}});
            sceneOf(document).objects.edit("left leaf").door = sceneOf(document).objects.edit("right leaf").door =
                seconds;
            const MeasuredRoute route = kept(document);
            QCOMPARE(linksOf(route), links);
            COMPARE_NEAR(route.seconds(), std::min(2.5 + seconds, 14.68 / 4), 0.04);
        }
    }

    void aHazardIsWalkedRoundOrJumpedOver() {
        Document document = yardWith({}, {.jumps = true});
        sceneOf(document).markers = {
            {"lava", {.kind = MarkerKind::Hazard, .position = {0, -0.1, -5}, .size = Vec3{70, 0.15, 1.5}}}};
        QCOMPARE(linksOf(kept(document)), "jump");
        document.characters.edit("c").jumps = false;
        QCOMPARE(causeIn(document), "the hazard \"lava\", which routes keep out of");
        sceneOf(document).markers.edit("lava").size->x = 10;
        COMPARE_NEAR(kept(document).metres() / (2 * std::hypot(5, 4.25) + 1.5), 1.01, 0.03);
    }

    void viaPlacesAreVisitedInOrder() {
        Document document = yardWith();
        sceneOf(document).markers = {{"base", {}}, {"site", {.position = {0, 0, -16}}}};
        const SceneRoute route{.from = "base", .to = "site", .via = {Vec3{6, 0, -8}}};
        COMPARE_NEAR(required(measureRoute(document, "s", route)).seconds(), 20.0 / 4, 1e-6);
        VERIFY_CONTAINS(measureRoute(document, "s", {.from = "bass", .to = "site"}).error().cause,
                        "did you mean \"base\"");
    }

    void aSearchClosesPlacesInOrderOfFAndEndsAtTheRoutesTime() {
        const MeasuredRoute route = required(measureRoute(yardWith({{"wall", boxAt({1, 1.5, -5}, {10, 3, 0.2})}}), "s",
                                                          {.from = here, .to = there}, {.logsSearch = true}));
        const RouteSearch& search = route.search;
        COMPARE_NEAR(search.arrivals[search.closed.front()].h, 10.0 / 4, 1e-9);
        COMPARE_NEAR(search.arrivals[search.closed.back()].g, route.seconds(), 1e-4);
        QVERIFY(search.closed.size() > 3);
        QVERIFY(std::ranges::is_sorted(search.closed, {},
                                       [&](std::size_t index) { return snapped(search.arrivals[index].f(), 1e-4); }));
    }

    void emptyFloorIsNotVoxelised() {
        Document document = yardWith({{"floor", boxAt({0, -0.5, 0}, {2000, 1, 2000})}});
        for (int box = 0; box < 10; ++box)
            sceneOf(document).objects.push_back({fmt::to_string(box), boxAt({box * 100 - 450, 1, 0}, Vec3{2})});
        const WorldState level{std::make_shared<World>(document.scenes[0].value.objects)};
        MeshSpace space{std::make_shared<NavSource>(level, Scene{}, Agent{}, Traveller::Walker), {}};
        COMPARE_NEAR(space.route({-900, 0, 0}, {900, 0, 0}, nullptr).seconds(), 1800.0 / 4, 0.1);
        QVERIFY(space.mesh()->voxelisedTiles() <= 40); // A box touches four at most.
    }

    void aWindowIsWidenedUntilTheWayRoundIsInIt() {
        const Document document =
            yardWith({{"floor", boxAt({0, -0.5, 0}, {2000, 1, 2000})}, {"wall", boxAt({50, 1.5, -5}, {300, 3, 0.2})}});
        COMPARE_NEAR(routeIn(document, here, there).metres() / (2 * std::hypot(100.3, 5)), 1, 0.01);
    }

    void groundPastTheLimitIsRefused() {
        Document document = yardWith({{"floor", {{.rotation = {0, 1, 0}, .size = {3000, 1, 3000}}}}});
        QVERIFY(routeIn(document, {0, 30, 0}, {10, 30, 0}).isFound());
        const auto far = measureRoute(document, "s", {.from = Vec3{-1400, 30, -1400}, .to = Vec3{1400, 30, 1400}});
        VERIFY_CONTAINS(far.error().message(), "past the limit of 500000 m²");
        sceneOf(document).actors = {{"a", {.position = {-1400, 30, -1400}}}};
        sceneOf(document).script = {{.verb = Verb::Move, .actor = "a", .to = Vec3{1400, 30, 1400}}};
        VERIFY_CONTAINS(simulate(document, "s").error().message(), "past the limit");
        VERIFY_CONTAINS((CheckEvaluator{document, {{.of = "a", .min = 1}}}.measure(0).front().refusal),
                        "past the limit");
    }

    void roofsAndTheInsidesOfWallsAreNotReached() {
        const Document room = yardWith({{"floor", boxAt({0, -0.5, 0}, {10, 1, 10})},
                                        {"roof", boxAt({0, 3.5, 0}, {14, 1, 14})},
                                        {"block", boxAt({0, 1.5, 0}, {4, 3, 4})}});
        const LevelAnalysis analysis = LevelAnalysis::of({room, "s"});
        double area = 0;
        for (const LevelAnalysis::Island& island : analysis.islands)
            area += island.isReached ? island.area : 0;
        COMPARE_NEAR(area, 10 * 10 - 4.6 * 4.6, 1.5);
        QCOMPARE(analysis.reached.high.y, 0.0);
    }

    void eachFaultOfALevelIsAWarningThatNamesIt() {
        Document document = stage(6);
        sceneOf(document).markers = {{"good", {.kind = MarkerKind::Spawn}}};
        QCOMPARE(warningsOf(document), "");
        sceneOf(document).markers.push_back({"bad", {.kind = MarkerKind::Spawn, .position = there}});
        sceneOf(document).links = {{"lift", {.to = {8, 6, 0}}}, {"void", {.to = {50, 0, 0}}}};
        const std::string warnings = warningsOf(document);
        VERIFY_CONTAINS(warnings, "the spawn \"bad\" is inside \"stage\"; move it");
        VERIFY_CONTAINS(warnings, "the link \"lift\" ends in the air, and counts as on the floor 6 m below");
        VERIFY_CONTAINS(warnings, "the link \"void\" ends in the air with no floor under it");
        QVERIFY(warnings.find("error") == std::string::npos);
        sceneOf(document).objects = {};
        VERIFY_CONTAINS(warningsOf(document), "this level has no floor");
    }
};

const Suite<RouteTest> routeSuite{__FILE__};

} // namespace sightline::test

#include "route_test.moc"
