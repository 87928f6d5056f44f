#include "core/analysis/checks/check_text.h"
#include "core/analysis/checks/solve.h"
#include "core/analysis/diff/difference.h"
#include "core/analysis/levels/heat_map.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/sim/simulation.h"
#include "tests/support/answers.h"
#include "tests/support/runs.h"

#include <QDir>

namespace sightline::test {

class AnswersTest : public QObject {
    Q_OBJECT

    static CheckResult checkResultOn(Document document, const Check& check) {
        document.checks = {{"it", check}};
        return CheckResults::of(document).all.front();
    }

    static Check killWithin(double seconds) {
        return {.measure = Measure::TimeToKill, .of = "soldier", .distance = 30, .max = seconds};
    }

    static Solution solved(const Check& check, const char* field, double from, double to) {
        const Document document = provingGroundWith();
        return Solution::of(
            {document, {"it", check}, {required(Parameter::named(document, field)), from, to, Solution::usualSteps}});
    }

    static double heatAt(const HeatMap::Setup& setup, double x, double z) {
        const HeatMap map = HeatMap::of(setup);
        const FloorSpot* spot = map.spotAt({x, 0, z});
        return spot ? spot->value : NAN;
    }

private slots:
    void eachMeasureHasItsValue() {
        const Document document = provingGroundWith();
        const auto valueOf = [&](Check check) {
            check.equals = check.measure == Measure::Sees ? Value{true} : Value{0};
            return checkResultOn(document, check).statistics.shown.value;
        };
        COMPARE_NEAR(*valueOf({.of = "victim"}).number(), 30, 1e-6);
        QVERIFY(valueOf({.of = "victim", .at = 0.999}) == Value{100});
        COMPARE_NEAR(*valueOf({.measure = Measure::DamageTaken, .of = "victim"}).number(), 70, 1e-6);
        QVERIFY(valueOf({.measure = Measure::TimeOfDeath, .of = "victim"}).isNull());
        QVERIFY(valueOf({.measure = Measure::Sees, .of = "watcher", .target = "victim"}) == Value{true});
        QVERIFY(valueOf({.measure = Measure::Sees, .of = "watcher", .target = "hider"}) == Value{false});
        QVERIFY(valueOf({.measure = Measure::Sees, .of = "victim", .target = "watcher"}) == Value{false}); // Behind it.
        QVERIFY(valueOf({.measure = Measure::ShotsToKill, .of = "soldier"}) == Value{4});
        QVERIFY(valueOf({.measure = Measure::PathCost, .of = "across"}) == Value{2 + 1.5});
    }

    void whatNeverComesIsLaterThanAnyButNoPathPassesNothing() {
        const Document document = provingGroundWith({"grids.hall.rows[0]=.#..", "grids.hall.rows[1]=.#.."});
        QVERIFY(checkResultOn(document, {.measure = Measure::TimeOfDeath, .of = "victim", .min = 5}).passed());
        QVERIFY(!checkResultOn(document, {.measure = Measure::TimeOfDeath, .of = "victim", .max = 5}).passed());
        QVERIFY(!checkResultOn(document, {.measure = Measure::PathCost, .of = "across", .min = 1}).passed());
        QVERIFY(checkResultOn(document, {.measure = Measure::PathCost, .of = "across", .equals = noValue}).passed());
    }

    void aCheckThatCannotBeRunSaysWhy() {
        const auto faultOf = [](const Check& check) { return resultText(checkResultOn(provingGroundWith(), check)); };
        VERIFY_CONTAINS(faultOf({.of = "victim"}), "no min, max or equals");
        VERIFY_CONTAINS(faultOf({.of = "victm", .min = 1}), "did you mean \"victim\"");
        VERIFY_CONTAINS(faultOf({.measure = Measure::State, .of = "victim", .equals = "idle"}), "has no machine");
        VERIFY_CONTAINS(faultOf({.measure = Measure::Sees, .of = "victim", .equals = true}), "needs \"target\"");
        VERIFY_CONTAINS(faultOf({.of = "victim", .equals = "high"}), "expected a number");
    }

    void manySeedsGiveTheShareAndTheFirstThatFails() {
        const Document document = documentWith(coinToss);
        const RunStatistics statistics = CheckResults::of(document).all.front().statistics;
        int hits = 0;
        std::optional<std::int64_t> first;
        for (std::int64_t seed = 1; seed <= 400; ++seed) {
            const bool isHit = healthOf(required(simulate(document, "range", {.seed = seed})), "target") < 100;
            hits += isHit ? 1 : 0;
            first = first || !isHit ? first : seed;
        }
        QCOMPARE(statistics.below, hits);
        QCOMPARE(statistics.seed, first);
        QCOMPARE(statistics.shown.time, 0.25);
        QVERIFY(CheckResults::of(document, nullptr, {.threads = 1}).all.front().statistics == statistics);
    }

    void confidenceFollowsTheTables() {
        RunStatistics numbers;
        RunStatistics flags;
        const Check sees{.measure = Measure::Sees};
        for (int run = 0; run < 10; ++run) {
            numbers.add({}, {run}, run);
            flags.add(sees, {run < 8}, run);
        }
        // 0 to 9 have a variance of 55 / 6, and t for 9 degrees of freedom is 2.262. Wilson's for 8 of 10 is 0.490 to
        // 0.943.
        COMPARE_NEAR(numbers.confidence({}).y, 4.5 + 2.262 * std::sqrt(55.0 / 6 / 10), 1e-3);
        COMPARE_NEAR(flags.confidence(sees).x, 0.490, 1e-3);
        COMPARE_NEAR(flags.confidence(sees).y, 0.943, 1e-3);
    }

    void anEditRunsAgainWhatItTouches() {
        Document document = provingGroundWith();
        document.checks = {{"kill", killWithin(0.3)}, {"lives", {.of = "victim", .min = 1}}};
        const CheckResults before = CheckResults::of(document);
        QCOMPARE(before.failures(), 0U);
        for (const char* edit :
             {"weapons.gun.rpm=500", "explosives.bomb.damage=200", "scenes.room.actors.victim.health=50"})
            QCOMPARE(CheckResults::of(required(withOverride(document, edit)), &before).failures(), 1U);
    }

    void aSweepOfTwoFieldsHasEachPairsValue() {
        const Document document = provingGroundWith();
        const Sweep sweep =
            Sweep::of({document,
                       {"it", {.of = "victim"}},
                       {{required(Parameter::named(document, "scenes.room.charges.mine.position[0]")), -2, 2, 3},
                        {required(Parameter::named(document, "explosives.bomb.damage")), 50, 100, 2}}});
        QCOMPARE(sweep.points.size(), 6U);
        for (const SweepPoint& point : sweep.points)
            COMPARE_NEAR(point.statistics.mean, 100 - point.values[1] * (1 - (3 - point.values[0]) / 10), 1e-6);
    }

    void aSweepMovesAnObjectAndRefusesWhatAFieldCannotBe() {
        const Document document = provingGroundWith();
        const auto swept = [&](const char* field, double from, double to) {
            return Sweep::of({document,
                              {"it", {.measure = Measure::Sees, .of = "watcher", .target = "hider"}},
                              {{required(Parameter::named(document, field)), from, to, 2}}});
        };
        const Sweep sweep = swept("scenes.room.objects.wall.position[1]", 1.5, 20);
        QVERIFY(sweep.points[0].statistics.mean == 0 && sweep.points[1].statistics.mean == 1);
        VERIFY_CONTAINS(swept("weapons.gun.rpm", 0, 10).fault->message(), "weapons.gun.rpm: it must be above 0");
        VERIFY_CONTAINS(Parameter::named(document, "weapons.gun.mode").error().cause, "only a number");
        VERIFY_CONTAINS(Parameter::named(document, "scenes.room.wind[3]").error().cause, "3 parts");
    }

    void aCurveOfZerosIsRaisedLevel() {
        const Document flat = provingGroundWith({R"(weapons.gun.damage=[[0, 0, "cubic", 0, 0], [10, 0]])"});
        const Document raised = withParameterAt(flat, required(Parameter::named(flat, "weapons.gun.damage")), 20);
        QCOMPARE(raised.weapons.at("gun").damage.at(5), 20.0);
    }

    void solvingFindsEdgesStepsAndExactValues() {
        // Four shots are three intervals: 0.4 s is 450 rpm.
        QCOMPARE(solved(killWithin(0.4), "weapons.gun.rpm", 100, 1000).text(), "450 to 1000 rpm");
        // Five shots take 0.4 s, from 20 damage up to just short of 25.
        Check exactly = killWithin(0);
        std::tie(exactly.max, exactly.equals) = std::pair{std::nullopt, 0.4};
        const Solution stepped = solved(exactly, "weapons.gun.damage", 1, 100);
        QCOMPARE(stepped.spans.size(), 1U);
        QCOMPARE(stepped.spans[0].from, 20.0);
        QVERIFY(stepped.spans[0].to < 25 && stepped.spans[0].to > 25 - 2e-4);
        exactly.equals = 0.35;
        COMPARE_NEAR(solved(exactly, "weapons.gun.rpm", 100, 1000).spans.at(0).from, 180 / 0.35, 1e-4);
        VERIFY_CONTAINS(solved(exactly, "weapons.gun.damage", 1, 100).reason, "steps from 0.4 s to 0.3 s at 25");
    }

    void solvingGivesEveryStretchOrTheReasonForNone() {
        // The victim keeps half while the mine is 5 m from its skin, on either side.
        const Solution apart = solved({.of = "victim", .min = 50}, "scenes.room.charges.mine.position[0]", -4, 9.5);
        QCOMPARE(apart.spans.size(), 2U);
        COMPARE_NEAR(apart.spans[0].to, 3.3 - 5.3, 1e-4);
        COMPARE_NEAR(apart.spans[1].from, 3.3 + 5.3, 1e-4);
        VERIFY_CONTAINS(solved(killWithin(0.1), "weapons.gun.rpm", 100, 900).reason, "nearest is 0.2 s, at 900 rpm");
        VERIFY_CONTAINS(solved(killWithin(0.1), "weapons.gun.loudness", 0, 9).reason, "All of 161 values");
        QCOMPARE(solved(killWithin(0.4), "weapons.gun.magazine", 1, 30).text(), "4 to 30");
    }

    void aDifferenceHasTheFieldsAndWhatTheyDid() {
        Document before = provingGroundWith();
        before.checks = {{"lives", {.of = "victim", .min = 1}}};
        Document after =
            provingGroundWith({"weapons.gun.rpm=300", "explosives.bomb.damage=150", "grids.hall.rows[1]=.#..",
                               "grids.hall.costs.diagonal=1.25", "weapons.pistol={}", "weapons.gun.spread.min=1"});
        after.checks = before.checks;
        const Difference difference = Difference::of({before, after});
        std::vector<std::string> lines;
        lines.reserve(difference.fields.size() + difference.effects.size());
        for (const FieldChange& change : difference.fields)
            lines.push_back(fmt::format("{}: {} > {}", change.path.text(), change.beforeText(), change.afterText()));
        for (const auto& [question, text, old, now] : difference.effects)
            lines.push_back(fmt::format("{}: {} > {}", text, valueText(question, old), valueText(question, now)));
        for (const char* line :
             {"weapons.gun.rpm: 600 > 300", "weapons.gun.spread.min: 0 > 1", "weapons.pistol:  > added",
              "grids.hall.rows:  > 1 cell painted", "time to kill of gun on soldier, 0 to 100 m: 0.3 s > 0.6 s",
              "path cost of across: 3.5 > 3.25", "damage taken by victim: 70 > 150",
              "time of death of victim: never dies > 1 s"})
            VERIFY_CONTAINS(fmt::to_string(fmt::join(lines, "\n")), line);
        QCOMPARE(difference.fields.size(), 6U);
        QVERIFY(difference.checks.at(0).broke());
        QCOMPARE(difference.divergences.at("room").time, 1.0);
        QCOMPARE(difference.divergences.at("room").after, "victim took 150");
        QVERIFY(Difference::of({after, after}).fields.empty());
    }

    void heatMapsMatchTheGeometry() {
        const auto run = SceneAnalysis::of({provingGroundWith(), "room"}).run;
        const auto setupOf = [&](HeatKind heat, std::vector<std::string> actors = {}) {
            return HeatMap::Setup{.run = run, .heat = heat, .actors = std::move(actors), .cellSize = 1, .runs = 4};
        };
        QCOMPARE(heatAt(setupOf(HeatKind::Exposure, {"watcher", "victim"}), 0.5, 0.5), 2.0);
        QCOMPARE(heatAt(setupOf(HeatKind::Exposure, {"watcher", "victim"}), -6.5, 0.5), 0.0);
        QCOMPARE(heatAt(setupOf(HeatKind::Cover), 0.5, 0.5), 0.0);
        // The wall's face is 0.4 m off, and within 2 m over twice acos(0.2).
        COMPARE_NEAR(heatAt(setupOf(HeatKind::Cover), -4.5, 0.5), std::acos(0.2) / std::numbers::pi,
                     1.0 / HeatMap::directions);
        COMPARE_NEAR(heatAt(setupOf(HeatKind::Sightlines), 9.5, 9.5), 19.5 * std::numbers::sqrt2, 1e-6);
        QCOMPARE(heatAt(setupOf(HeatKind::Wallbang), 0.5, 0.5), 30.0);
        QCOMPARE(heatAt(setupOf(HeatKind::Wallbang), 0.5, 9.5), 30 * 0.5);
        QCOMPARE(heatAt(setupOf(HeatKind::Wallbang), -6.5, 0.5), 0.0);
        VERIFY_CONTAINS(HeatMap::of(setupOf(HeatKind::Wallbang, {"victim"})).fault.value().cause,
                        "an actor with a weapon");
    }

    void deathsAreCountedWhereTheyFall() {
        const auto run = SceneAnalysis::of({provingGroundWith({"scenes.room.actors.victim.health=10"}), "room"}).run;
        const HeatMap::Setup setup{.run = run, .heat = HeatKind::Deaths, .cellSize = 1, .runs = 4};
        QCOMPARE(heatAt(setup, 3.5, -7.5), 1.0);
        QCOMPARE(heatAt(setup, 5.5, -7.5), 0.0);
    }

    void damageThroughWallsIsWhatAShotThereDoes() {
        // The fence takes a little over 0.2 × 10 of the power, and half of the damage.
        for (const auto& [power, damage] : {std::pair{"weapons.gun.projectile.penetration=1", 0.0},
                                            {"weapons.gun.projectile.penetration=3", 30 * 0.5}}) {
            const Document document =
                provingGroundWith({power, "scenes.room.actors.hider.position=[1.5, 0, 9.5]",
                                   "scenes.room.script=[{\"do\": \"aim\", \"actor\": \"watcher\", \"at\": \"hider\"}, "
                                   "{\"do\": \"fire\", \"actor\": \"watcher\"}]"});
            const auto run = SceneAnalysis::of({document, "room"}).run;
            QCOMPARE(heatAt({.run = run, .heat = HeatKind::Wallbang, .cellSize = 1}, 1.5, 9.5), damage);
            QCOMPARE(healthOf(run->recording, "hider", 0.5), 100 - damage);
        }
    }

    void everySampleHasChecksAndTheyPass() {
        const QFileInfoList samples = QDir{SIGHTLINE_SOURCE_DIR "/samples"}.entryInfoList({"*.sightline"});
        QVERIFY(!samples.empty());
        for (const QFileInfo& file : samples) {
            const CheckResults checkResults = CheckResults::of(required(loadDocument(file.filesystemFilePath())));
            QVERIFY2(!checkResults.all.empty(), qPrintable(file.fileName()));
            for (const CheckResult& checkResult : checkResults.all)
                QVERIFY2(checkResult.passed(), (checkResult.name + ": " + resultText(checkResult)).c_str());
        }
    }

    void anAttachmentsEditShowsOnTheWeaponsThatWearIt() {
        const Difference difference =
            Difference::of({provingGroundWith({"attachments.can={}"}),
                            provingGroundWith({R"(attachments.can={"scale": {"damage": 0.5}})"})});
        QCOMPARE(difference.effects.at(0).question.weapon, "gun+can");
        COMPARE_NEAR(*difference.effects.at(0).after.number(), (7 - 1) * 0.1, 1e-9); // Seven shots of 15.
    }

    void aChangedCurveReadsAsWords() {
        QCOMPARE(fieldChanges(provingGroundWith(), provingGroundWith({"weapons.gun.damage=[[1, 120], [6, 0]]"}))
                     .at(0)
                     .afterText(),
                 "120 at 1 m, 0 at 6 m");
    }
};

const Suite<AnswersTest> answersSuite{__FILE__};

} // namespace sightline::test

#include "answers_test.moc"
