#include "core/analysis/checks/solve.h"

#include "core/analysis/checks/check_text.h"
#include "core/base/text.h"
#include "core/model/validate/check_rules.h"

#include <fmt/format.h>

#include <numeric>

namespace sightline {
namespace {

/// The number with the fewest digits that is well inside the gap, so that an edge at 600 is found as just that.
double roundestBetween(double low, double high) {
    const double middle = std::midpoint(low, high);
    for (int digits = 0; digits < 17; ++digits)
        if (const double round = *parseNumber(fmt::format("{:.{}e}", middle, digits));
            std::abs(round - middle) <= (high - low) * 0.3)
            return low < 0 && high > 0 ? 0 : round;
    return middle;
}

/// Halves each gap between neighbours that lie on different sides of the bounds, since a measure may move in steps and
/// has no slope to follow.
class Solver {
public:
    Solver(Solution& solution, const ParameterInfo& info)
        : m_solution(solution), m_check(solution.setup.check.value), m_info(info),
          m_precision(std::abs(solution.setup.axis.to - solution.setup.axis.from) * 1e-6) {}

    void search(std::vector<double> values, const JobContext& job) {
        constexpr int mostRounds = 100;
        for (int round = 0; round < mostRounds && !values.empty() && !job.stop_requested(); ++round) {
            const auto shareAt = [](int rounds) { return rounds == 0 ? 0 : 1 - std::pow(0.9, rounds) / 2; };
            tryEach(values, job.part(shareAt(round), shareAt(round + 1)));
            values = valuesInGaps();
            // A result that is the same everywhere gives no hint of where to look, so the gaps get a closer look.
            if (values.empty() && round < 2 && isSameEverywhere() && !m_solution.passes(m_solution.tried.front()))
                values = valuesInGaps(true);
        }
    }

    void conclude() {
        bool isOpen = false;
        for (const SweepPoint& point : m_solution.tried) {
            if (m_solution.passes(point) && !isOpen)
                m_solution.spans.push_back({valueOf(point)});
            if (isOpen = m_solution.passes(point); isOpen)
                m_solution.spans.back().to = valueOf(point);
        }
        if (m_solution.spans.empty())
            m_solution.reason = whyNone();
    }

    /// The present value is no part of the setup, so each end of a span gets one.
    void suggest(const JobContext& job) {
        for (const Solution::Span& span : m_solution.spans)
            for (const bool fromAbove : {false, true})
                if (auto suggestion = suggestionIn(span, fromAbove, job))
                    m_solution.suggestions.push_back(*std::move(suggestion));
    }

private:
    std::optional<Solution::Suggestion> suggestionIn(Solution::Span span, bool fromAbove, const JobContext& job) {
        constexpr int finerSteps = 7;
        const Document& document = m_solution.setup.document;
        const SweepAxis& axis = m_solution.setup.axis;
        Solution::Suggestion suggestion{axis.parameter};
        const auto passesAt = [&](double value, double step) {
            suggestion.parameter.keyStep = step;
            suggestion.point = {.values = {value}};
            if (value >= span.from && value <= span.to)
                runPoints(document, m_check, {&suggestion.parameter, 1}, {&suggestion.point, 1}, m_world,
                          job.part(1, 1));
            return suggestion.point.statistics.runs > 0 && m_solution.passes(suggestion.point);
        };
        // The search's own ends are no breakpoints.
        const auto marginOf = [&](double end, double step) {
            return end == axis.from || end == axis.to ? 0 : m_info.marginAt(end, step);
        };
        double step = m_solution.setup.step.value_or(m_info.likelyStep(axis.from, axis.to));
        for (int finer = 0; finer < finerSteps && (step >= 1 || !m_info.isWhole); ++finer, step /= 10) {
            const Vec2 inner{span.from + marginOf(span.from, step), span.to - marginOf(span.to, step)};
            const Vec2 steps{std::ceil(inner.x / step - 1e-6), std::floor(inner.y / step + 1e-6)};
            const double value =
                snapped(steps.x <= steps.y ? steps[fromAbove ? 1 : 0] * step : std::midpoint(span.from, span.to), step);
            if (passesAt(value, step) || passesAt(value, 0))
                return suggestion;
        }
        return passesAt(fromAbove ? span.to : span.from, 0) ? std::optional{suggestion} : std::nullopt;
    }

    static double valueOf(const SweepPoint& point) { return point.values.front(); }

    [[nodiscard]] std::optional<BoundSide> sideAt(const SweepPoint& point) const {
        return point.fault ? std::nullopt : std::optional{point.statistics.side(m_check)};
    }

    [[nodiscard]] bool isJump(const SweepPoint& one, const SweepPoint& other) const {
        return !one.fault && !other.fault && sideAt(one) != sideAt(other) && !m_solution.passes(one) &&
               !m_solution.passes(other);
    }

    void tryEach(std::span<const double> values, const JobContext& job) {
        std::vector<SweepPoint> points;
        for (const double value : values)
            points.push_back({.values = {value}});
        runPoints(m_solution.setup.document, m_check, {&m_solution.setup.axis.parameter, 1}, points, m_world, job);
        std::ranges::move(points, std::back_inserter(m_solution.tried));
        std::ranges::sort(m_solution.tried, {}, valueOf);
    }

    [[nodiscard]] std::vector<double> valuesInGaps(bool inAll = false) const {
        std::vector<double> values;
        const std::vector<SweepPoint>& tried = m_solution.tried;
        for (std::size_t next = 1; next < tried.size(); ++next) {
            const double low = valueOf(tried[next - 1]);
            const double high = valueOf(tried[next]);
            // An exact result is a very narrow target, so a gap across the bounds is closed as far as numbers allow.
            const double narrowest = isJump(tried[next - 1], tried[next]) ? m_precision * 1e-8 : m_precision;
            const double middle = m_info.isWhole ? std::floor(std::midpoint(low, high)) : roundestBetween(low, high);
            if ((inAll || sideAt(tried[next - 1]) != sideAt(tried[next])) &&
                (m_info.isWhole || high - low > narrowest) && middle > low && middle < high)
                values.push_back(middle);
        }
        return values;
    }

    /// Lower is nearer to passing.
    [[nodiscard]] std::pair<double, double> missOf(const SweepPoint& point) const {
        const double* exact = m_check.equals.number();
        const double wanted =
            exact ? *exact
                  : std::clamp(point.statistics.mean, m_check.min.value_or(-infinity),
                               std::max(m_check.min.value_or(-infinity), m_check.max.value_or(infinity)));
        return {-point.statistics.share(),
                point.statistics.counted == 0 ? infinity : std::abs(point.statistics.mean - wanted)};
    }

    [[nodiscard]] std::string resultAt(const SweepPoint& point) const {
        return resultText({{}, m_check, point.fault, point.statistics});
    }

    [[nodiscard]] bool isSameEverywhere() const {
        const SweepPoint& first = m_solution.tried.front();
        return std::ranges::all_of(m_solution.tried, [&](const SweepPoint& each) {
            return resultAt(each) == resultAt(first) && missOf(each) == missOf(first);
        });
    }

    [[nodiscard]] std::string whyNone() const {
        const std::vector<SweepPoint>& tried = m_solution.tried;
        const auto jump = std::ranges::adjacent_find(tried, std::bind_front(&Solver::isJump, this));
        if (jump != tried.end())
            return fmt::format("It steps from {} to {} at {}, and is never {}.", meanText(m_check, jump->statistics),
                               meanText(m_check, std::next(jump)->statistics), m_info.text(valueOf(*std::next(jump))),
                               boundsText(m_check));
        const std::string axis =
            fmt::format("from {} to {}", formatNumber(valueOf(tried.front()), 6), m_info.text(valueOf(tried.back())));
        if (isSameEverywhere())
            return fmt::format("All of {} values {} give {}. If one between them matters, search a narrower range.",
                               tried.size(), axis, resultAt(tried.front()));
        const auto nearest = std::ranges::min_element(tried, {}, std::bind_front(&Solver::missOf, this));
        return fmt::format("None of {} values {} gives {}. The nearest is {}, at {}.", tried.size(), axis,
                           boundsText(m_check), resultAt(*nearest), m_info.text(valueOf(*nearest)));
    }

    Solution& m_solution;
    const Check& m_check;
    ParameterInfo m_info;
    double m_precision;
    std::shared_ptr<const World> m_world;
};

} // namespace

const Solution::Suggestion* Solution::nearestTo(double value) const {
    const auto nearest = std::ranges::min_element(
        suggestions, {}, [&](const Suggestion& each) { return std::abs(each.point.values.front() - value); });
    return nearest == suggestions.end() ? nullptr : &*nearest;
}

std::string Solution::text() const {
    if (fault || spans.empty())
        return fault ? fault->cause : reason;
    const ParameterInfo info = *ParameterInfo::of(setup.document, setup.axis.parameter);
    std::vector<std::string> parts;
    parts.reserve(spans.size());
    // The ends are rounded inwards, so that a value which is typed in again passes.
    const auto rounded = [](double end, double inwards) {
        constexpr int digits = 4;
        const double step =
            std::min(std::pow(10, std::floor(std::log10(std::max(std::abs(end), 1e-3))) + 1 - digits), 1.0);
        const double nearest = snapped(end, step);
        return (nearest - end) * inwards >= 0 ? nearest : snapped(nearest + inwards * step, step);
    };
    for (const auto& [from, to] : spans) {
        const double low = rounded(from, 1);
        const double high = rounded(to, -1);
        parts.push_back(low < high ? fmt::format("{} to {}", low, info.exactText(high)) : info.exactText(from));
    }
    return fmt::to_string(fmt::join(parts, ", or "));
}

Solution Solution::of(const Setup& setup, const Solution* /*earlier*/, const JobContext& job) {
    if (const Status validated = CheckEvaluator::faultOf(setup.document, setup.check); !validated)
        return {setup, validated.error()};
    if (!setup.check.value.hasBounds())
        return {setup, Error{.cause = "give the wanted result: at least, at most or equals"}};
    if (const auto contradiction = contradictionIn(setup.check.value, {}))
        return {setup, Error{.cause = contradiction->cause}};
    auto values = setup.axis.values(setup.document);
    if (!values)
        return {setup, values.error()};
    Solution solution{setup};
    Solver solver{solution, *ParameterInfo::of(setup.document, setup.axis.parameter)};
    solver.search(*std::move(values), job);
    if (job.stop_requested())
        return solution;
    solver.conclude();
    solver.suggest(job);
    return solution;
}

} // namespace sightline
