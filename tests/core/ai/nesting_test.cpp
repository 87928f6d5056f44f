#include "core/analysis/checks/check_results.h"
#include "core/edit/machine_edits.h"
#include "core/io/document_file.h"
#include "core/model/state_chart.h"
#include "core/model/things/thing_names.h"
#include "tests/core/ai/thinking.h"

namespace sightline::test {

class NestingTest : public QObject {
    Q_OBJECT

private slots:
    void anOuterStateKeepsItsOwnClockAndIsAskedFirst();
    void aStateThatCannotBeInterruptedHoldsOffThoseRoundIt();
    void historyResumesAtAnyDepth();
    void onlyTheStatesBetweenTheEndsAreLeftAndEntered();
    void anInnerStateBorrowsTheLegsAndGivesThemBack();
    void aTeamsWritersTakeTurnsByNameAndGuardsSeeItATickLater();
    void aCharacterSetsWhereAVariableStartsAndMayShadowANewSense();
    void twoChancesRollTheirOwnDice();
    void theNewSensesCountWhatIsThere();
    void aStateCheckHoldsForEachStateOfTheChain();
    void eachMistakeNamesItsPlace();
    void editsReachEveryDepth();
};

namespace {

std::string firstProblemOf(std::string_view machine) {
    const std::vector<Problem> problems = findProblems(thinkingWith(machine));
    return problems.empty() ? "" : problems.front().toError().message();
}

constexpr const char* shifts = R"({"variables": {"n": 0}, "states": {
    "work": {"initial": "dig", "transitions": [{"to": "rest", "when": "time >= 2 && n < 9"}], "states": {
        "plan": {}, "dig": {"enter": ["n = n + 1"], "transitions": [{"to": "plan", "when": "time >= 1"}]}}},
    "rest": {"transitions": [{"to": "dig", "when": "time >= 3"}]}}})";

} // namespace

void NestingTest::anOuterStateKeepsItsOwnClockAndIsAskedFirst() {
    QCOMPARE(
        statesOf(thinkingWith(R"({"states": {"work": {"transitions": [{"to": "rest", "when": "time >= 2"}], "states": {
        "one": {"transitions": [{"to": "two", "when": "time >= 1"}]}, "two": {"transitions": [{"to": "one", "when": "time >= 1"}]}}}, "rest": {}}})")),
        "two 1, rest 2");
}

void NestingTest::aStateThatCannotBeInterruptedHoldsOffThoseRoundIt() {
    QCOMPARE(statesOf(thinkingWith(R"({"any": [{"to": "out", "when": "time >= 1 && time < 1.01"}], "states": {
        "work": {"transitions": [{"to": "out", "when": "time >= 1"}], "states": {
            "job": {"interruptible": false, "transitions": [{"to": "free", "when": "time >= 3"}], "states": {"step": {}}}, "free": {}}},
        "out": {"interruptible": false}}})")),
             "free 3, out 3.02");
}

void NestingTest::historyResumesAtAnyDepth() {
    QCOMPARE(statesOf(thinkingWith(R"({"states": {
        "work": {"history": true, "transitions": [{"to": "rest", "when": "time >= 2"}], "states": {"job": {"states": {
            "one": {"transitions": [{"to": "two", "when": "time >= 1"}]}, "two": {}}}}},
        "rest": {"transitions": [{"to": "work", "when": "time >= 2.5"}]}}})")),
             "two 1, rest 2, two 4.5");
}

void NestingTest::onlyTheStatesBetweenTheEndsAreLeftAndEntered() {
    const auto logWith = [](const char* from, const char* to) {
        Document document = thinkingWith(R"({"variables": {"log": 0, "gone": 0}, "states": {
            "outer": {"enter": ["log = log * 10 + 1"], "exit": ["log = log * 10 + 2"], "states": {
                "left": {"enter": ["log = log * 10 + 3"], "exit": ["log = log * 10 + 4"]}, "right": {"enter": ["log = log * 10 + 5"]}}}}})");
        const StateChart chart{document.machines.at("m"), {"machines", "m"}};
        transitionsToEdit(document, chart[chart.find(from).value()].path)
            .push_back({.to = to, .when = "!gone", .set = {"gone = 1", "log = log * 10 + 9"}});
        return finalValueOf(document, "log");
    };
    QCOMPARE(logWith("left", "right"), 13'495.0);
    QCOMPARE(logWith("left", "left"), 13'493.0);
    QCOMPARE(logWith("left", "outer"), 1'342'913.0);
    QCOMPARE(logWith("outer", "right"), 1'342'915.0);
}

void NestingTest::anInnerStateBorrowsTheLegsAndGivesThemBack() {
    Document document = thinkingWith(R"({"states": {"beat": {"do": "patrol", "states": {
        "on": {"transitions": [{"to": "back", "when": "time >= 1 && !team.done"}]},
        "back": {"do": "go", "with": {"marker": "post"}, "transitions": [{"to": "on", "when": "arrived", "set": ["team.done = 1"]}]}}}}})");
    document.scenes.edit("s").actors.edit("a").patrol = {{0, 0, -25}};
    document.scenes.edit("s").markers = {{"post", {}}};
    const Recording run = required(simulate(document, "s"));
    COMPARE_NEAR(positionOf(run, "a", 1).z, -4, 0.1);
    COMPARE_NEAR(positionOf(run, "a", 2).z, 0, 0.1);
    COMPARE_NEAR(positionOf(run, "a").z, -16, 0.15);
}

void NestingTest::aTeamsWritersTakeTurnsByNameAndGuardsSeeItATickLater() {
    Document document = thinkingWith(R"({"variables": {"place": 0}, "states": {
        "wait": {"transitions": [{"to": "count", "when": "time >= 1"}]},
        "count": {"enter": ["team.count = team.count + 1", "place = team.count"], "transitions": [{"to": "all", "when": "team.count == 3"}]}, "all": {}}})");
    Named<Actor>& actors = document.scenes.edit("s").actors;
    actors.insert(0, {"c", {.position = {2, 0, 0}, .team = "red", .machine = "m"}});
    actors.push_back({"b", {.position = {4, 0, 0}, .team = "red", .machine = "m"}});
    actors.push_back({"loner", {.position = {6, 0, 0}, .machine = "m"}});
    for (std::size_t actor = 0; const double place : {3, 1, 2, 1})
        QCOMPARE(finalValueOf(document, "place", actor++), place);
    QCOMPARE(statesOf(document), "count 1, count 1, count 1, count 1, all 1.02, all 1.02, all 1.02");
}

void NestingTest::aCharacterSetsWhereAVariableStartsAndMayShadowANewSense() {
    Document document =
        thinkingWith(R"({"variables": {"start": 1, "read": 0}, "states": {"s": {"enter": ["read = start + armor"]}}})");
    document.characters.edit("man").armor = 50;
    QCOMPARE(finalValueOf(document, "read"), 51.0);
    document.characters.edit("man").variables = {{"start", 2}, {"armor", 7}};
    QCOMPARE(finalValueOf(document, "read"), 9.0);
}

void NestingTest::twoChancesRollTheirOwnDice() {
    Document document = thinkingWith(R"({"variables": {"one": 0, "two": 0}, "states": {"s": {}}})");
    document.machines.edit("m").states.edit("s").transitions = {
        {.to = "s", .when = "chance(2)", .set = {"one = one + 1"}},
        {.to = "s", .when = "chance(2)", .set = {"two = two + 1"}}};
    document.scenes.edit("s").duration = 200;
    // Four deviations are 80. The second is not tried in the one tick in thirty that the first wins.
    COMPARE_NEAR(finalValueOf(document, "one"), 400, 80);
    COMPARE_NEAR(finalValueOf(document, "two"), 400 * 29.0 / 30, 80);
}

void NestingTest::theNewSensesCountWhatIsThere() {
    Document document =
        facingAnEnemy(R"({"variables": {"part": 0, "foes": 0, "friends": 0, "hidden": 0}, "states": {"s": {"during": [
        "part = visibility", "foes = enemies_seen", "friends = allies_near", "hidden = in_cover"]}}})",
                      10);
    Scene& scene = document.scenes.edit("s");
    // It hides the enemy's feet and middle.
    scene.objects.push_back({"wall", {{.position = {0, 0.6, -9.5}, .size = {2, 1.2, 0.2}}}});
    for (const auto& [name, x, z, team] : {std::tuple{"foe", 9.0, -20.0, "blue"},
                                           {"behind", 0.0, 20.0, "blue"},
                                           {"near", 9.9, 0.0, "red"},
                                           {"far", -10.1, 0.0, "red"}})
        scene.actors.push_back({name, {.position = {x, 0, z}, .team = team}});
    QCOMPARE(finalValueOf(document, "part"), 1.0 / 3);
    QCOMPARE(finalValueOf(document, "foes"), 2.0);
    QCOMPARE(finalValueOf(document, "friends"), 1.0);
    QCOMPARE(finalValueOf(document, "hidden"), 0.0);
}

void NestingTest::aStateCheckHoldsForEachStateOfTheChain() {
    Document document = thinkingWith(shifts);
    for (const char* state : {"work", "dig", "plan", "rest"})
        document.checks.edit(state) = {.measure = Measure::State, .of = "a", .at = 0.5, .equals = state};
    std::vector<bool> passed;
    for (const CheckResult& result : CheckResults::of(document).all)
        passed.push_back(result.passed());
    QCOMPARE(passed, (std::vector{true, true, false, false}));
}

void NestingTest::eachMistakeNamesItsPlace() {
    QCOMPARE(firstProblemOf(shifts), "");
    for (const auto& [machine, place, cause] :
         {std::tuple{R"({"states": {"a": {"states": {"b": {}}}, "b": {}}})", "machines.m.states.b", "used twice"},
          {R"({"states": {"a": {"initial": "c", "states": {"b": {}}}, "c": {}}})", "states.a.initial",
           "directly inside"},
          {R"({"initial": "b", "states": {"a": {"states": {"b": {}}}}})", "machines.m.initial", "directly inside"},
          {R"({"states": {"a": {"states": {"b": {"exit": ["health = 1"]}}}}})", "states.a.states.b.exit[0]",
           "is a sense"},
          {R"({"variables": {"rage": 0}, "states": {"a": {"enter": ["rgae = 1"]}}})", "enter[0]", "\"rage\""},
          {R"({"variables": {"rage": 0}, "states": {"a": {"enter": ["rage == 1"]}}})", "enter[0]", "expected \"=\""},
          {R"({"states": {"a": {"do": ["chase", "fight", "flee"]}}})", "states.a.do",
           "chase and flee both take the legs"},
          {R"({"states": {"a": {"do": ["shoot", "rise"]}}})", "states.a.do", "the hands"},
          {R"({"states": {"a": {"transitions": [{"to": "a", "when": "team.alert"}]}}})", "when", "no machine sets"},
          {R"({"states": {"a": {"do": "go", "with": {"marker": "exit"}}}})", "actors.a.machine", "this scene lacks"}}) {
        VERIFY_CONTAINS(firstProblemOf(machine), place);
        VERIFY_CONTAINS(firstProblemOf(machine), cause);
    }
}

void NestingTest::editsReachEveryDepth() {
    const Document document = thinkingWith(shifts);
    const Path work{"machines", "m", "states", "work"};
    const Path dig = work / "states" / "dig";
    QVERIFY(required(parseDocument(documentText(document))) == document);
    QCOMPARE(labelOf(document, dig / "transitions" / std::size_t{0}), "dig → plan");
    QVERIFY(thingOwning(dig / "enter") == dig);
    QVERIFY(!renamed(document, dig, "rest"));
    QCOMPARE(statesOf(required(renamed(document, dig, "mine"))), "plan 1, rest 2, mine 5, plan 6");
    QCOMPARE(finalValueOf(required(renamed(document, {"machines", "m", "variables", "n"}, "holes")), "holes"), 2.0);
    QCOMPARE(statesOf(withoutThings(document, {work})), "");
    QVERIFY(withoutThings(document, {work}).machines.at("m").states.at("rest").transitions.empty());

    const Document doubled = required(pasted(document, copied(document, std::array{work}), std::array{work})).document;
    const State& copy = doubled.machines.at("m").states.at("work 2");
    QCOMPARE(copy.initial, "dig 2");
    QCOMPARE(copy.states.at("dig 2").transitions[0].to, "plan 2");
    QCOMPARE(copy.transitions[0].to, "rest");

    // The machine started in "work", and still does once that is inside another state.
    const Document moved = withStateMoved(document, work, {"machines", "m", "states", "rest"}).document;
    QCOMPARE(statesOf(moved).substr(0, 6), "plan 1");
}

const Suite<NestingTest> nestingSuite{__FILE__};

} // namespace sightline::test

#include "nesting_test.moc"
