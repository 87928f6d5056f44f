#include "core/analysis/machines/live_guard.h"
#include "core/base/random.h"
#include "core/model/guards/guard.h"
#include "core/model/problems.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class GuardFuzzTest : public QObject {
    Q_OBJECT

    /// Text that is made together with its value, so that no parser has a say in that.
    struct Made {
        std::string text;
        double value = 0;
        int binding = 9; ///< Of its last operator, as in C.
    };

    static Senses senses() {
        Senses known;
        known[Sense::Health] = -3;
        known[Sense::Ammo] = 7;
        known.setFlag(Sense::Heard, true);
        return known;
    }

    static std::string boundAtLeast(const Made& made, int binding) {
        return made.binding < binding ? '(' + made.text + ')' : made.text;
    }

    static Made madeUp(RandomStream& dice, int depth) {
        const std::array<Made, 7> leaves{
            {{"health", -3}, {"ammo", 7}, {"heard", 1}, {"done", 0}, {"reach", 2}, {"0.5", 0.5}, {"4", 4}}};
        if (depth == 0)
            return leaves.at(static_cast<std::size_t>(dice.below(7)));
        const Made left = madeUp(dice, dice.below(depth));
        const Made right = madeUp(dice, depth - 1);
        const double a = left.value;
        const double b = right.value;
        const auto infix = [&](const char* symbol, int binding, auto value) {
            const char* gap = dice.unit() < 0.5 ? " " : "";
            return Made{boundAtLeast(left, binding) + gap + symbol + gap + boundAtLeast(right, binding + 1),
                        static_cast<double>(value), binding};
        };
        const std::array<Made, 17> choices{{infix("||", 1, a != 0 || b != 0),
                                            infix("&&", 2, a != 0 && b != 0),
                                            infix("==", 3, a == b),
                                            infix("!=", 3, a != b),
                                            infix("<", 4, a < b),
                                            infix("<=", 4, a <= b),
                                            infix(">", 4, a > b),
                                            infix(">=", 4, a >= b),
                                            infix("+", 5, a + b),
                                            infix("-", 5, a - b),
                                            infix("*", 6, a * b),
                                            {boundAtLeast(right, 6) + " / 4", b / 4, 6},
                                            {'-' + boundAtLeast(right, 7), -b, 7},
                                            {'!' + boundAtLeast(right, 7), b == 0 ? 1.0 : 0.0, 7},
                                            {"abs(" + right.text + ')', std::abs(b)},
                                            {"min(" + left.text + ',' + right.text + ')', std::min(a, b)},
                                            {"max (" + left.text + ", " + right.text + ')', std::max(a, b)}}};
        return choices.at(static_cast<std::size_t>(dice.below(17)));
    }

    static std::string faultOf(const std::string& text) { return parseGuard(text, {}).error().message(); }

private slots:
    void madeUpGuardsHaveTheValuesThatTheyWereMadeWith() {
        RandomStream dice{1, "guards", "sound"};
        std::vector<double> values;
        for (int round = 0; round < 5000; ++round) {
            const Made made = madeUp(dice, dice.below(6));
            required(parseGuard(made.text, {{"reach", 2}})).holds(senses(), values);
            QVERIFY2(values.back() == made.value, made.text.c_str());
        }
    }

    void mangledGuardsGetAMessageOrCompileSoundly() {
        constexpr std::string_view likely = "()!-+*/<>=&|,. 019e";
        RandomStream dice{1, "guards", "mangled"};
        int compiled = 0;
        for (int round = 0; round < 30'000; ++round) {
            std::string text = madeUp(dice, dice.below(4)).text;
            for (int edits = 1 + dice.below(3); edits > 0; --edits) {
                const char letter = dice.unit() < 0.8 ? likely[static_cast<std::size_t>(dice.below(likely.size()))]
                                                      : static_cast<char>(dice.below(256));
                const auto at = static_cast<std::size_t>(dice.below(static_cast<int>(text.size()) + 1));
                text.replace(at, static_cast<std::size_t>(dice.below(3)), static_cast<std::size_t>(dice.below(2)),
                             letter);
            }
            const auto guard = parseGuard(text, {{"reach", 2}});
            QVERIFY(guard || !guard.error().cause.empty());
            if (!guard)
                continue;
            ++compiled;
            for (std::size_t index = 0; const Guard::Term& term : guard->terms) {
                QVERIFY2(term.begin < term.end && term.end <= text.size() &&
                             std::max(term.left, term.right) < std::max<std::size_t>(index, 1),
                         text.c_str());
                ++index;
            }
            QVERIFY(liveGuard(text, {{"reach", 2}}, senses()));
        }
        QVERIFY(compiled > 3000 && compiled < 27'000);
    }

    void divisionByZeroIsAnErrorHoweverTheZeroIsWritten() {
        VERIFY_CONTAINS(faultOf("health / 0 > 1"), "division by zero at character 10");
        for (const char* zero : {"-0", "(2 - 2)", "abs(0)", "!1", "min(0, 3)"})
            VERIFY_CONTAINS(faultOf(std::string{"health / "} + zero), "division by zero");
        std::vector<double> values;
        QVERIFY(!required(parseGuard("hurt / hurt", {})).holds({}, values));
    }

    void deepNestingGetsAMessageAndALongChainCompiles() {
        VERIFY_CONTAINS(faultOf(std::string(10'000, '(') + '1' + std::string(10'000, ')')),
                        "nests past the limit of 64");
        VERIFY_CONTAINS(faultOf(std::string(10'000, '!') + '1'), "nests past the limit of 64");
        std::string chain = "1";
        for (int term = 1; term < 100'000; ++term)
            chain += "+1";
        std::vector<double> values;
        QVERIFY(required(parseGuard(chain + " == 100000", {})).holds({}, values));
    }

    void aMachineWithNoStatesGetsAMessage() {
        VERIFY_CONTAINS(findProblems({.machines = {{"empty", {}}}}).at(0).cause, "at least one state");
    }
};

const Suite<GuardFuzzTest> guardFuzzSuite{__FILE__};

} // namespace sightline::test

#include "guard_fuzz_test.moc"
