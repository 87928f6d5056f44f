#include "app/workspaces/answers/sweep_plots.h"

#include "core/analysis/checks/check_text.h"
#include "core/base/text.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

/// A share of runs is drawn as a percentage, as it is written.
double heightScaleOf(const Check& check) {
    return check.isOfNumber() ? 1 : 100;
}

/// Not a number if no run gave one.
double heightOf(const Check& check, const SweepPoint& point) {
    return point.statistics.counted > 0 ? point.statistics.mean * heightScaleOf(check) : NAN;
}

Vec2 confidenceBandOf(const Check& check, const SweepPoint& point) {
    return point.statistics.confidence(check) * heightScaleOf(check);
}

/// A result that never comes is marked at the top of the plot.
double orTopmost(double height) {
    return std::isnan(height) ? infinity : height;
}

double placeAcross(const SweepPoint& point) {
    return point.values.front();
}

bool fails(const Check& check, const SweepPoint& point) {
    return point.fault || (check.hasBounds() && point.statistics.side(check) != BoundSide::Within);
}

PlotTrace traceOf(const Check& check, std::span<const SweepPoint> points, PlotTrace::Look look) {
    PlotTrace trace{.color = theme().selection, .look = look};
    for (const SweepPoint& point : points)
        trace.points.emplace_back(placeAcross(point), heightOf(check, point));
    return trace;
}

/// The heights that pass, either of which may be infinite.
std::optional<Vec2> wantedHeights(const Check& check) {
    const double* exact = check.equals.number();
    if (!check.isOfNumber() || (!exact && !check.min && !check.max))
        return std::nullopt;
    return exact ? Vec2{*exact} : Vec2{check.min.value_or(-infinity), check.max.value_or(infinity)};
}

Vec2 withMargins(Vec2 range, double share) {
    const double margin = range.y > range.x ? (range.y - range.x) * share : std::max(std::abs(range.x) * share, 0.01);
    return range + Vec2{-margin, margin};
}

/// `x` is a point's value, or the field's present one, which may lie between two.
LinePlot::Readout sweepReadoutAt(double x, const Check& check, std::span<const SweepPoint> points,
                                 const ParameterInfo& info) {
    const bool isNow = info.value && std::abs(*info.value - x) < tolerance;
    const QString place = (isNow ? QObject::tr("now ") : QString{}) + qt(info.text(x));
    const auto next = std::ranges::lower_bound(points.first(points.size() - 1), x - tolerance, {}, placeAcross);
    if (next == points.begin() || placeAcross(*next) <= x + tolerance)
        return {orTopmost(heightOf(check, *next)), place + ": " + pointText(check, *next)};
    // It was not run, and a measure may move in steps, so no result is claimed for it.
    const SweepPoint& last = *std::prev(next);
    const double along = (x - placeAcross(last)) / (placeAcross(*next) - placeAcross(last));
    return {orTopmost(std::lerp(heightOf(check, last), heightOf(check, *next), along)), place};
}

/// The mean over the band of its confidence, against the stretch that the check wants.
LinePlot::Content curveOf(const Check& check, const std::vector<SweepPoint>& points, const Parameter& parameter,
                          const Document& now) {
    const Result<ParameterInfo> found = ParameterInfo::of(now, parameter);
    const ParameterInfo info = found ? *found : ParameterInfo{};
    LinePlot::Content content{.traces = {traceOf(check, points, PlotTrace::Look::Main)},
                              .band = LinePlot::Band{theme().selection},
                              .acrossUnit = qt(info.unit),
                              .uprightUnit = qt(check.isOfNumber() ? check.unit() : "%")};
    Vec2 heights = check.isOfNumber() ? Vec2{infinity, -infinity} : Vec2{0, heightScaleOf(check)};
    const auto include = [&](Vec2 range) {
        for (const double y : {range.x, range.y})
            if (std::isfinite(y))
                heights = {std::min(heights.x, y), std::max(heights.y, y)};
    };
    for (const SweepPoint& point : points) {
        const Vec2 band = point.statistics.counted > 0 ? confidenceBandOf(check, point) : Vec2{NAN};
        content.band->low.emplace_back(placeAcross(point), band.x);
        content.band->high.emplace_back(placeAcross(point), band.y);
        content.dots.push_back({{placeAcross(point), orTopmost(heightOf(check, point))}, fails(check, point)});
        include(band);
    }
    if (const auto wanted = wantedHeights(check)) {
        content.zones.push_back({{-infinity, wanted->x}, {infinity, wanted->y}, theme().good});
        include(*wanted);
    }
    const Vec2 tried{placeAcross(points.front()), placeAcross(points.back())};
    content.upright = withMargins(heights.x > heights.y ? Vec2{0, 1} : heights, 0.12);
    content.across = withMargins(tried, 0.03);
    if (info.value && *info.value >= tried.x - tolerance && *info.value <= tried.y + tolerance)
        content.marker = info.value;
    content.read = [check, points, info](double x) { return sweepReadoutAt(x, check, points, info); };
    return content;
}

QString axisTitleOf(const Parameter& parameter, const Document& document) {
    const Result<ParameterInfo> info = ParameterInfo::of(document, parameter);
    return qt(parameter.label(document)) + (info && !info->unit.empty() ? " (" + qt(info->unit) + ")" : QString{});
}

} // namespace

QString pointText(const Check& check, const SweepPoint& point) {
    const RunStatistics& statistics = point.statistics;
    if (point.fault)
        return qt(point.fault->cause);
    QString text = qt(meanText(check, statistics));
    const int decimals = check.isOfNumber() ? 2 : 0;
    if (const Vec2 band = confidenceBandOf(check, point); band.y - band.x > tolerance)
        text += QObject::tr(" (%1 to %2)").arg(numberText(band.x, decimals), numberText(band.y, decimals));
    if (statistics.counted > 0 && statistics.counted < statistics.runs)
        text += QObject::tr("; %1 in %2 of %3")
                    .arg(qt(valueText(check, {})))
                    .arg(statistics.runs - statistics.counted)
                    .arg(statistics.runs);
    return text;
}

LinePlot::Content sweepCurve(const Sweep& sweep, const Sweep* ghost, const Document& now) {
    LinePlot::Content content = curveOf(sweep.setup.check.value, sweep.points, sweep.setup.axes.front().parameter, now);
    if (ghost && !ghost->fault && ghost->setup.axes == sweep.setup.axes &&
        questionText(ghost->setup.check.value) == questionText(sweep.setup.check.value))
        content.traces.push_back(traceOf(ghost->setup.check.value, ghost->points, PlotTrace::Look::Ghost));
    return content;
}

HeatPlot::Content sweepCells(const Sweep& sweep) {
    const auto& [document, check, axes, shard] = sweep.setup;
    HeatPlot::Content content{axisTitleOf(axes.front().parameter, document),
                              axisTitleOf(axes.back().parameter, document), sweep.axes.front(), sweep.axes.back()};
    for (const SweepPoint& point : sweep.points) {
        const Vec2 band = confidenceBandOf(check.value, point);
        const double height = heightOf(check.value, point);
        const QString figure = check.value.isOfNumber() ? numberText(height) : numberText(height, 0) + "%";
        content.cells.push_back(
            {height, (band.y - band.x) / 2, fails(check.value, point), point.statistics.counted > 0 ? figure : "–",
             QString{"%1, %2: %3"}.arg(numberText(point.values.front(), 4), numberText(point.values.back(), 4),
                                       pointText(check.value, point))});
    }
    return content;
}

LinePlot::Content solutionCurve(const Solution& solution, const Document& now) {
    LinePlot::Content content = curveOf(solution.setup.check.value, solution.tried, solution.setup.axis.parameter, now);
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
    const auto& [document, check, axis, step] = solution.setup;
    const Result<ParameterInfo> info = ParameterInfo::of(now, axis.parameter);
    if (solution.fault || !info)
        return {};
    Explanation why{
        solution.spans.empty() ? "No value gives it" : "It takes " + solution.text(),
        {{"wanted: " + questionText(check.value), boundsText(check.value), Tone::Dim, {"checks", check.name}},
         {axis.parameter.label(now) + " is", info->value ? info->text(*info->value) : "unset", Tone::Plain,
          axis.parameter.field}}};
    if (solution.spans.empty())
        why.reasons.push_back({solution.reason, {}, Tone::Harm, axis.parameter.field});
    const std::vector<SweepPoint>& tried = solution.tried;
    for (std::size_t next = 1; next < tried.size(); ++next) {
        if (solution.passes(tried[next - 1]) == solution.passes(tried[next]))
            continue;
        const bool opens = solution.passes(tried[next]);
        const SweepPoint& inside = tried[opens ? next : next - 1];
        const SweepPoint& outside = tried[opens ? next - 1 : next];
        const Reason edge{"at " + info->text(inside.values.front()),
                          resultText({{}, check.value, {}, inside.statistics}), Tone::Good, axis.parameter.field};
        if (std::ranges::count(why.reasons, edge) == 0)
            why.reasons.push_back(edge);
        // Beside an exact result, a smooth measure differs only in its far decimals.
        if (check.value.equals.number() && !outside.fault &&
            std::abs(outside.statistics.mean - inside.statistics.mean) < 1e-4)
            continue;
        why.reasons.push_back({opens ? "just below that" : "just above that",
                               resultText({{}, check.value, outside.fault, outside.statistics}), Tone::Harm,
                               axis.parameter.field});
    }
    return why;
}

} // namespace sightline
