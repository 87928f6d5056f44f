#include "core/analysis/checks/solve.h"
#include "core/analysis/checks/tune.h"
#include "core/analysis/weapons/builds.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class TuneTest : public QObject {
    Q_OBJECT

    static Document gunsWith(std::string_view checks) {
        return documentWith(fmt::format(R"("characters": {{"man": {{}}}}, "checks": {{{}}},
            "weapons": {{"quick": {{"damage": 25}}, "slow": {{"damage": [[10, 20], [40, 10]]}},
                         "cannon": {{"damage": 100}}}})",
                                        checks));
    }
    static Tuning tuned(const Document& document, std::initializer_list<std::pair<const char*, Vec3>> fields) {
        Tuning::Setup setup{document, document.checks.names()};
        for (const auto& [name, bounds] : fields)
            setup.fields.push_back({required(Parameter::named(document, name)), bounds.x, bounds.y, bounds.z});
        return Tuning::of(setup);
    }

private slots:
    void aCheckComparesByRatioOrDifference() {
        const auto results = CheckResults::of(gunsWith(R"(
            "ratio": {"measure": "time_to_kill", "of": "man", "weapon": "quick", "versus": {"weapon": "slow"}, "equals": 0.75},
            "gap": {"measure": "shots_to_kill", "of": "man", "weapon": "slow", "distance": 50, "versus": {"distance": 5},
                    "compare": "difference", "equals": 5},
            "wrong": {"measure": "time_to_kill", "of": "man", "weapon": "slow", "versus": {"weapon": "quick"}, "max": 1},
            "nothing": {"measure": "time_to_kill", "of": "man", "weapon": "quick", "versus": {"weapon": "cannon"}, "max": 1})"))
                                 .all;
        QVERIFY(results[0].passed() && results[1].passed());
        QVERIFY(!results[2].passed() && !results[2].fault);
        VERIFY_CONTAINS(results[3].fault.value().cause, "divi");
    }

    void itMovesOnlyWhatItMustAndStopsShortOfTheEdge() {
        // Three shots need 33.3 damage. 34 would do, and is over half a step from failing.
        const Tuning tuning =
            tuned(gunsWith(R"("three": {"measure": "shots_to_kill", "of": "man", "weapon": "quick", "equals": 3})"),
                  {{"weapons.quick.damage", {10, 60, 1}}, {"weapons.quick.rpm", {300, 900, 10}}});
        QVERIFY(tuning.isFound);
        QCOMPARE(tuning.values, (std::vector<double>{34, 600}));
        // Two shots need just 50, which is the edge itself.
        QCOMPARE(tuned(gunsWith(R"("two": {"measure": "shots_to_kill", "of": "man", "weapon": "quick", "equals": 2})"),
                       {{"weapons.quick.damage", {10, 60, 1}}})
                     .values.at(0),
                 51.0);
    }

    void aKeysDistanceIsAField() {
        const Document document = gunsWith(
            R"("far": {"measure": "shots_to_kill", "of": "man", "weapon": "slow", "distance": 25, "equals": 5})");
        const Tuning tuning = tuned(document, {{"weapons.slow.damage[0][0]", {0, 39, 1}}});
        QVERIFY(tuning.isFound);
        QCOMPARE(tuning.appliedTo(document).weapons.at("slow").damage.at(25), 20.0);
    }

    void aConflictNamesOnlyTheChecksThatPull() {
        const Tuning tuning =
            tuned(gunsWith(R"("hard": {"measure": "shots_to_kill", "of": "man", "weapon": "quick", "max": 2},
                              "idle": {"measure": "shots_to_kill", "of": "man", "weapon": "cannon", "equals": 1},
                              "soft": {"measure": "shot_damage", "of": "man", "weapon": "quick", "max": 40})"),
                  {{"weapons.quick.damage", {10, 60, 1}}});
        QVERIFY(!tuning.isFound);
        QCOMPARE(tuning.conflict, (std::vector<std::string>{"hard", "soft"}));
    }

    void aSolveSuggestsAWholeValue() {
        const Document document =
            gunsWith(R"("three": {"measure": "shots_to_kill", "of": "man", "weapon": "quick", "equals": 3})");
        const Solution solution = Solution::of(
            {document, document.checks[0], {required(Parameter::named(document, "weapons.quick.damage")), 10, 60, 41}});
        QCOMPARE(solution.nearestTo(25)->point.values.at(0), 34.0);
    }

    void buildsTakeOneAttachmentThatFitsForEachSlot() {
        const Document document = documentWith(R"("weapons": {"gun": {"damage": 20}, "other": {}}, "attachments": {
            "hot": {"slot": "ammo", "scale": {"damage": 1.25}}, "cold": {"slot": "ammo", "scale": {"damage": 0.5}},
            "spring": {"slot": "bolt", "scale": {"rpm": 2}}, "alien": {"fits": ["other"], "scale": {"damage": 9}}})");
        const Builds builds = Builds::of({{document, "gun"}});
        QCOMPARE(builds.all.size(), 3U * 2);
        QCOMPARE(builds.all[0].attachments, (std::vector<std::string>{"hot", "spring"}));
        COMPARE_NEAR(builds.all[0].value, 3 * 0.05, 1e-9);
    }
};

const Suite<TuneTest> tuneSuite{__FILE__};

} // namespace sightline::test

#include "tune_test.moc"
