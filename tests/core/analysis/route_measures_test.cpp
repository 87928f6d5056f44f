#include "core/analysis/checks/check_text.h"
#include "core/analysis/checks/solve.h"
#include "core/analysis/diff/difference.h"
#include "core/analysis/levels/route_runner.h"
#include "core/analysis/levels/scene_routes.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/edit/thing_edits.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class RouteMeasuresTest : public QObject {
    Q_OBJECT

    /// The wall runs from x = 2 to 22, so it is clear of the 16 m between the base and the site.
    static Document yardWith(std::initializer_list<const char*> overrides = {}) {
        Document document = documentWith(R"("characters": {"scout": {"speed": 4}},
            "scenes": {"yard": {"duration": 1, "player": "scout",
                "objects": {"floor": {"size": [60, 1, 30], "position": [0, -0.5, -8], "locked": true},
                            "wall": {"size": [20, 3, 0.2], "position": [12, 1.5, -8]}},
                "markers": {"base": {"kind": "spawn"}, "site": {"kind": "objective", "position": [0, 0, -16]}},
                "routes": {"rush": {"from": "base", "to": "site"},
                           "flank": {"from": "base", "to": "site", "via": [[-6, 0, -8]]}}}})");
        for (const char* assignment : overrides)
            document = required(withOverride(document, assignment));
        return document;
    }

    static CheckResult checkResultOf(Document document, const Check& check) {
        document.checks = {{"it", check}};
        return CheckResults::of(document).all.front();
    }

    static Check rushWithin(double seconds) { return {.measure = Measure::RouteTime, .of = "rush", .max = seconds}; }

    /// Returns the seconds round a wall's end that is `reach` metres past the straight line.
    static double secondsRound(double reach) { return (2 * std::hypot(reach + 0.3, 7.9) + 0.2) / 4; }

private slots:
    void aRouteHasATimeAndALength() {
        const CheckResult time = checkResultOf(yardWith(), {.measure = Measure::RouteTime, .of = "flank", .max = 6});
        QCOMPARE(questionText(time.check), "time of flank");
        QCOMPARE(resultText(time), "5 s"); // Twice the long side of 6, 8, 10, at 4 m/s.
        const CheckResult length =
            checkResultOf(yardWith(), {.measure = Measure::RouteLength, .of = "flank", .max = 19});
        QCOMPARE(resultText(length), "20 m");
        QVERIFY(time.passed() && !length.passed());
    }

    void noPathPassesOnlyACheckThatAsksForNone() {
        const Document cut = yardWith({"scenes.yard.objects.wall.size=[200,3,0.2]"});
        const CheckResult slow = checkResultOf(cut, {.measure = Measure::RouteTime, .of = "rush", .min = 1});
        QCOMPARE(resultText(slow), "no path");
        QVERIFY(!slow.passed());
        QVERIFY(checkResultOf(cut, {.measure = Measure::RouteTime, .of = "rush", .equals = noValue}).passed());
    }

    void aMissingPlaceIsAFaultAndNotNoPath() {
        const Document broken = withoutThings(yardWith(), {{"scenes", "yard", "markers", "site"}});
        const CheckResult checkResult =
            checkResultOf(broken, {.measure = Measure::RouteTime, .of = "rush", .equals = noValue});
        QVERIFY(!checkResult.passed());
        VERIFY_CONTAINS(resultText(checkResult), "no marker, pickup or actor \"site\"");
    }

    void aRouteIsSweptAndSolvedAgainstThePlaceOfAWall() {
        const Document document = yardWith();
        const Path wall{"scenes", "yard", "objects", "wall"};
        const Parameter across = parametersFor(document, rushWithin(5), {&wall, 1}).front();
        QCOMPARE(across.text(), "scenes.yard.objects.wall.position[0]");
        const Sweep sweep = Sweep::of({document, {"it", rushWithin(5)}, {{across, 4, 12, 3}}});
        COMPARE_NEAR(sweep.points.at(0).statistics.mean, secondsRound(6), 0.1);
        COMPARE_NEAR(sweep.points.at(1).statistics.mean, secondsRound(2), 0.1);
        COMPARE_NEAR(sweep.points.at(2).statistics.mean, 4, 0.01);

        const Solution solution = Solution::of({document, {"it", rushWithin(secondsRound(5))}, {across, 2, 12, 6}});
        QCOMPARE(solution.spans.size(), 1U);
        COMPARE_NEAR(solution.spans[0].from, 10 - 5, 0.35);
        QCOMPARE(solution.spans[0].to, 12.0);
    }

    void onlyFieldsThatShapeARouteAreOffered() {
        const std::vector<Parameter> parameters = parametersFor(yardWith(), rushWithin(5));
        QCOMPARE(parameters.front().text(), "characters.scout.speed");
        QCOMPARE(std::ranges::count(parameters, "characters.scout.health", &Parameter::text), 0);
        QCOMPARE(std::ranges::count(parameters, "scenes.yard.markers.site.position[2]", &Parameter::text), 1);
        QVERIFY(Parameter::named(yardWith(), "scenes.yard.routes.flank.via[0][0]"));
    }

    void aDifferenceListsTheRoutesThatChanged() {
        const Difference difference =
            Difference::of({yardWith(), yardWith({"scenes.yard.objects.wall.position=[8,1.5,-8]"})});
        QCOMPARE(difference.effects.size(), 2U); // The flank passes 4 m from the wall's end.
        QCOMPARE(difference.effects[0].text, "time of rush");
        COMPARE_NEAR(*difference.effects[0].before.number(), 4, 0.01);
        COMPARE_NEAR(*difference.effects[0].after.number(), secondsRound(2), 0.1);
        QCOMPARE(difference.effects[1].text, "length of rush");
    }

    void anEditMeasuresAgainOnlyWhatItCanChange() {
        const RouteAnalysis first = RouteAnalysis::of({yardWith(), "yard"});
        const RouteAnalysis next =
            RouteAnalysis::of({yardWith({"scenes.yard.routes.flank.via[0]=[0,0,-8]"}), "yard"}, &first);
        QVERIFY(next.findWay("rush") == first.findWay("rush"));
        COMPARE_NEAR(next.findWay("flank")->seconds(), 4, 0.01);
        const RouteAnalysis moved =
            RouteAnalysis::of({yardWith({"scenes.yard.markers.site.position=[0,0,-12]"}), "yard"}, &first);
        COMPARE_NEAR(moved.findWay("rush")->seconds(), 3, 0.01);
    }

    void aRunnerPassesEachStopAndIsSentOnlyOnce() {
        const RouteAnalysis analysis = RouteAnalysis::of({yardWith(), "yard"});
        const NamedEntry<SceneRoute> flank{"flank", analysis.find("flank")->route};
        const Document sent = withRouteRun(yardWith(), "yard", flank, *analysis.findWay("flank"));
        QVERIFY(withRouteRun(sent, "yard", flank, *analysis.findWay("flank")) == sent);
        const auto run = SceneAnalysis::of({sent, "yard"}).run;
        QCOMPARE(run->scene().actors.at("flank runner").character, "scout");
        const Vec3 halfway = run->recording.poseAt(run->recording.idOf("flank runner"), 2.5).position;
        COMPARE_NEAR(glm::distance(halfway, Vec3(-6, 0, -8)), 0, 0.15);
        COMPARE_NEAR(arrivalTime(*run, "flank runner", *analysis.findWay("flank")).value_or(0), 5, 0.1);
    }

    void theArenaPassesItsChecksAndItsLapTakesEveryKindOfWay() {
        const Document arena = required(parseDocument(bytesOf(samplePath("arena")).toStdString()));
        QCOMPARE(CheckResults::of(arena).failures(), 0U);
        const RouteAnalysis analysis = RouteAnalysis::of({arena, "arena"});
        const MeasuredRoute& lap = *analysis.findWay("lap");
        for (const TravelMode travel : {TravelMode::Door, TravelMode::Teleporter, TravelMode::Drop, TravelMode::Lift})
            QVERIFY2(std::ranges::count(lap.legs, travel, &MeasuredRoute::Leg::travel) > 0, nameOf(travel).data());
        Document sent = withRouteRun(arena, "arena", {"lap", analysis.find("lap")->route}, lap);
        sent.scenes.edit("arena").match.reset();
        const auto arrival = arrivalTime(*SceneAnalysis::of({sent, "arena"}).run, "lap runner", lap);
        COMPARE_NEAR(arrival.value_or(0), lap.seconds(), 0.05 * lap.seconds() + 0.3);
    }
};

const Suite<RouteMeasuresTest> routeMeasuresSuite{__FILE__};

} // namespace sightline::test

#include "route_measures_test.moc"
