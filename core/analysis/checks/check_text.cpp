#include "core/analysis/checks/check_text.h"

#include "core/base/text.h"
#include "core/model/delays.h"
#include "core/model/validate/check_rules.h"

#include <fmt/format.h>

namespace sightline {
namespace {

std::string percentText(double share) {
    return formatNumber(100 * share, 1) + "%";
}

/// Enough to tell a near miss from the bound that it misses.
int decimalsFor(const Check& check, double value) {
    const auto hidesMiss = [&](double step) {
        return sideOf(check, value) != BoundSide::Within && sideOf(check, snapped(value, step)) == BoundSide::Within;
    };
    if (hidesMiss(1e-4))
        return 10;
    return (check.isOfSceneRoute() || check.isOfLevel()) && !hidesMiss(0.01) ? 2 : 4;
}

} // namespace

std::string questionText(const Check& check) {
    const std::string_view measure = check.info().phrase;
    if (check.isComparing())
        return fmt::format("{}, {} the {}", questionText(check.firstQuestion()),
                           check.compare == Comparison::Ratio ? "divided by" : "less",
                           questionText(check.secondQuestion()));
    if (check.needsPath())
        return fmt::format("{} {}", measure, check.of);
    if (check.isOfLevel()) {
        const bool isOfZones = check.measure == Measure::LongestSightline;
        return fmt::format("{}{}{}", measure, check.of.empty() ? "" : (isOfZones ? " from " : " of ") + check.of,
                           check.target.empty() ? "" : (isOfZones ? " into " : " with ") + check.target);
    }
    if (check.measure == Measure::Duel)
        return fmt::format("{} {} against {}, for {} at {} m", measure, check.weapon, check.target, check.of,
                           formatNumber(check.distance));
    const auto delays = Delays::from(check.count);
    const std::string counted = check.measure == Measure::TimeToKill && delays ? delays->text() : "";
    if (check.isOfWeapon())
        return fmt::format("{} {} on {}{}{} at {} m", measure, check.weapon, check.of,
                           check.part.empty() ? "" : "'s " + check.part,
                           counted.empty() ? "" : ", with " + counted + ",", formatNumber(check.distance));
    const std::string when = check.at ? fmt::format(" at {} s", formatNumber(*check.at, 3)) : "";
    if (check.measure == Measure::Sees)
        return fmt::format("{} sees {}{}", check.of, check.target, when);
    return fmt::format("{} {}{}", measure, check.of, when);
}

std::string boundsText(const Check& check) {
    std::string text;
    if (!check.equals.isNull())
        text = valueText(check, check.isOfNumber() && check.equals.text() ? Value{} : check.equals);
    else if (!check.hasBounds())
        return text;
    else if (check.min && check.max)
        text = fmt::format("{} to {}", formatNumber(*check.min, 4), valueText(check, *check.max));
    else
        text = check.min ? "at least " + valueText(check, *check.min) : "at most " + valueText(check, *check.max);
    if (check.isOfMean())
        return fmt::format("{}, over {}", text, counted(static_cast<std::size_t>(check.runs), "run"));
    return runsOf(check) > 1 ? fmt::format("{}, in {} of {} runs", text, percentText(check.share), check.runs) : text;
}

std::string valueText(const Check& check, const Value& value) {
    if (value.flag())
        return *value.flag() ? "yes" : "no";
    if (value.number())
        return formatNumber(*value.number(), decimalsFor(check, *value.number())) + (check.unit().empty() ? "" : " ") +
               std::string{check.unit()};
    if (!value.isNull())
        return value.text() ? *value.text() : value.summary();
    if (check.isOfLevel())
        return "never";
    return check.needsPath() ? "no path" : check.isOfWeapon() ? "cannot kill" : "never dies";
}

std::string resultText(const CheckResult& checkResult) {
    if (checkResult.fault)
        return checkResult.fault->cause;
    const RunStatistics& statistics = checkResult.statistics;
    return statistics.runs > 1 && !checkResult.check.isOfMean()
               ? fmt::format("{} of {} pass", statistics.passes(), statistics.runs)
               : valueText(checkResult.check, statistics.shown.value);
}

std::string meanText(const Check& check, const RunStatistics& statistics) {
    if (statistics.runs <= 1 || statistics.counted == 0)
        return valueText(check, statistics.shown.value);
    return check.isOfNumber() ? valueText(check, snapped(statistics.mean, check.unit().empty() ? 0.01 : 0.001))
                              : percentText(statistics.mean);
}

Explanation explainCheckResult(const CheckResult& checkResult) {
    const auto& [name, check, fault, statistics] = checkResult;
    const Path path{"checks", name};
    Explanation why{(checkResult.passed() ? "Passes: " : "Fails: ") + name};
    if (fault) {
        why.add(fault->cause, Tone::Harm, path);
        return why;
    }
    const bool holds = sideOfMeasured(check, statistics.shown) == BoundSide::Within;
    why.add(questionText(check) +
                (statistics.runs > 1 && !check.isOfMean() ? fmt::format(", with seed {}", statistics.seed) : ""),
            valueText(check, statistics.shown.value), holds ? Tone::Good : Tone::Harm, thingMeasuredBy(check));
    const char* bound = check.min ? "min" : "max";
    why.add("wanted: " + boundsText(check), Tone::Dim, path / (check.equals.isNull() ? bound : "equals"));
    if (check.isOfMean()) {
        const Vec2 band = statistics.confidence(check);
        why.add("19 times in 20 the true figure is",
                fmt::format("{} to {}", formatNumber(band.x), formatNumber(band.y)), Tone::Plain, path / "runs");
        return why;
    }
    if (statistics.runs > 1)
        why.add(resultText(checkResult), percentText(statistics.share()),
                checkResult.passed() ? Tone::Good : Tone::Harm, path / "share");
    if (statistics.counted > 1 && check.isOfNumber())
        why.add(
            fmt::format("from {} to {}, with a mean of", formatNumber(statistics.least), formatNumber(statistics.most)),
            meanText(check, statistics), Tone::Plain, path / "runs");
    return why;
}

} // namespace sightline
