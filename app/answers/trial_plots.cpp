#include "app/answers/trial_plots.h"

#include "core/answers/check_text.h"
#include "core/base/text.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

double heightOf(const Trial& trial) {
    return trial.tally.counted > 0 ? trial.tally.mean : NAN;
}

bool fails(const Check& check, const Trial& trial) {
    return trial.fault || (check.hasBounds() && trial.tally.side(check) != Side::Within);
}

PlotTrace traceOf(std::span<const Trial> trials, PlotTrace::Look look) {
    PlotTrace trace{.color = theme().selection, .look = look};
    for (const Trial& trial : trials)
        trace.points.emplace_back(trial.values.front(), heightOf(trial));
    return trace;
}

/// The mean over the band of its confidence, against the stretch that the check wants.
LinePlot::Content curveOf(const Check& check, const std::vector<Trial>& trials, const Knob& knob, const Document& now) {
    const Dial dial = Dial::of(now, knob) ? *Dial::of(now, knob) : Dial{};
    LinePlot::Content content{.traces = {traceOf(trials, PlotTrace::Look::Main)},
                              .band = LinePlot::Band{theme().selection}};
    Vec2 heights = check.isOfNumber() ? Vec2{infinity, -infinity} : Vec2{0, 1};
    const auto include = [&](double y) {
        heights = std::isfinite(y) ? Vec2{std::min(heights.x, y), std::max(heights.y, y)} : heights;
    };
    for (const Trial& trial : trials) {
        const Vec2 band = trial.tally.counted > 0 ? trial.tally.confidence(check) : Vec2{NAN};
        content.band->low.emplace_back(trial.values.front(), band.x);
        content.band->high.emplace_back(trial.values.front(), band.y);
        content.dots.push_back(
            {{trial.values.front(), trial.tally.counted > 0 ? heightOf(trial) : 1e300}, fails(check, trial)});
        include(band.x);
        include(band.y);
    }
    if (const double* exact = check.equals.number(); check.isOfNumber() && (exact || check.min || check.max)) {
        const Vec2 wanted = exact ? Vec2{*exact} : Vec2{check.min.value_or(-infinity), check.max.value_or(infinity)};
        content.zones.push_back({{-infinity, wanted.x}, {infinity, wanted.y}, theme().good});
        include(wanted.x);
        include(wanted.y);
    }
    heights = heights.x > heights.y ? Vec2{0, 1} : heights;
    const auto padded = [](Vec2 range, double share) {
        return range + Vec2{-1, 1} * (range.y > range.x ? (range.y - range.x) * share
                                                        : std::max(std::abs(range.x) * share, 0.01));
    };
    content.upright = padded(heights, 0.12);
    content.across = padded({trials.front().values.front(), trials.back().values.front()}, 0.03);
    const auto nearestTo = [](const std::vector<Trial>& all, double x) {
        return std::ranges::min_element(all, {}, [x](const Trial& each) { return std::abs(each.values.front() - x); });
    };
    if (dial.value && std::abs(nearestTo(trials, *dial.value)->values.front() - *dial.value) < tolerance)
        content.marker = dial.value;
    content.read = [check, trials, dial, nearestTo](double x) -> LinePlot::Reading {
        const Trial& trial = *nearestTo(trials, x);
        const bool isNow = dial.value && std::abs(*dial.value - x) < tolerance;
        return {trial.tally.counted > 0 ? heightOf(trial) : infinity, (isNow ? QObject::tr("now ") : "") +
                                                                          qt(dial.text(trial.values.front())) + ": " +
                                                                          trialText(check, trial)};
    };
    return content;
}

} // namespace

QString trialText(const Check& check, const Trial& trial) {
    const Tally& tally = trial.tally;
    if (trial.fault)
        return qt(trial.fault->cause);
    QString text = qt(meanText(check, tally));
    const double scale = check.isOfNumber() ? 1 : 100;
    if (const Vec2 band = tally.confidence(check) * scale; band.y - band.x > tolerance)
        text +=
            QObject::tr(" (%1 to %2)")
                .arg(numberText(band.x, check.isOfNumber() ? 2 : 0), numberText(band.y, check.isOfNumber() ? 2 : 0));
    if (tally.counted > 0 && tally.counted < tally.runs)
        text += QObject::tr("; %1 in %2 of %3")
                    .arg(qt(valueText(check, {})))
                    .arg(tally.runs - tally.counted)
                    .arg(tally.runs);
    return text;
}

LinePlot::Content sweepCurve(const Sweep& sweep, const Sweep* ghost, const Document& now) {
    LinePlot::Content content = curveOf(sweep.setup.check.value, sweep.points, sweep.setup.stretches.front().knob, now);
    if (ghost && !ghost->fault && ghost->setup.stretches == sweep.setup.stretches &&
        questionText(ghost->setup.check.value) == questionText(sweep.setup.check.value))
        content.traces.push_back(traceOf(ghost->points, PlotTrace::Look::Ghost));
    return content;
}

HeatPlot::Content sweepCells(const Sweep& sweep) {
    const auto& [document, check, stretches, shard] = sweep.setup;
    HeatPlot::Content content{qt(stretches.front().knob.label(document)), qt(stretches.back().knob.label(document)),
                              sweep.axes.front(), sweep.axes.back()};
    for (const Trial& point : sweep.points) {
        const Vec2 band = point.tally.confidence(check.value);
        content.cells.push_back(
            {heightOf(point), (band.y - band.x) / 2, fails(check.value, point),
             point.tally.counted > 0 ? numberText(heightOf(point)) : "–",
             QString{"%1, %2: %3"}.arg(numberText(point.values.front(), 4), numberText(point.values.back(), 4),
                                       trialText(check.value, point))});
    }
    return content;
}

LinePlot::Content solutionCurve(const Solution& solution, const Document& now) {
    LinePlot::Content content = curveOf(solution.setup.check.value, solution.tried, solution.setup.stretch.knob, now);
    // Of the many values that close in on an edge, the last that passes is the one to click.
    const double crowded = (content.across.y - content.across.x) / 100;
    std::erase_if(content.dots, [&](const LinePlot::Dot& dot) {
        const auto isEdge = [&](const Solution::Span& span) { return dot.at.x == span.from || dot.at.x == span.to; };
        const auto isNear = [&](const Solution::Span& span) {
            return std::min(std::abs(dot.at.x - span.from), std::abs(dot.at.x - span.to)) < crowded;
        };
        return std::ranges::any_of(solution.spans, isNear) && std::ranges::none_of(solution.spans, isEdge);
    });
    for (const auto& [from, to] : solution.spans)
        content.zones.push_back({{from, -infinity}, {to, infinity}, theme().good});
    return content;
}

Explanation explainSolution(const Solution& solution, const Document& now) {
    const auto& [document, check, stretch] = solution.setup;
    const Result<Dial> dial = Dial::of(now, stretch.knob);
    if (solution.fault || !dial)
        return {};
    Explanation why{
        solution.spans.empty() ? "No value gives it" : "It takes " + solution.text(),
        {{"wanted: " + questionText(check.value), boundsText(check.value), Tone::Dim, {"checks", check.name}},
         {stretch.knob.label(now) + " is", dial->value ? dial->text(*dial->value) : "unset", Tone::Plain,
          stretch.knob.field}}};
    if (solution.spans.empty())
        why.reasons.push_back({solution.reason, {}, Tone::Harm, stretch.knob.field});
    const std::vector<Trial>& tried = solution.tried;
    for (std::size_t next = 1; next < tried.size(); ++next) {
        if (solution.passes(tried[next - 1]) == solution.passes(tried[next]))
            continue;
        const bool opens = solution.passes(tried[next]);
        const Trial& inside = tried[opens ? next : next - 1];
        const Trial& outside = tried[opens ? next - 1 : next];
        why.reasons.push_back({"at " + dial->text(inside.values.front()),
                               resultText({{}, check.value, {}, inside.tally}), Tone::Good, stretch.knob.field});
        why.reasons.push_back({opens ? "just below that" : "just above that",
                               resultText({{}, check.value, outside.fault, outside.tally}), Tone::Harm,
                               stretch.knob.field});
    }
    return why;
}

} // namespace sightline
