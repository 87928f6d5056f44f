#include "core/analysis/checks/tune.h"

#include "core/analysis/checks/check_text.h"
#include "core/analysis/checks/step_search.h"
#include "core/base/text.h"
#include "core/model/things/thing_kind.h"
#include "core/model/validate/check_rules.h"
#include "core/world/bake.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

using Point = StepSearch::Point;
using Values = std::vector<double>;

double valueAtStep(const TunedField& field, int step) {
    return snapped(field.from + step * field.step, 1e-9);
}

/// Returns 0 for a point that passes, and otherwise more the farther its result is from the bounds.
double missAt(const Check& check, const SweepPoint& point) {
    const RunStatistics& statistics = point.statistics;
    if (point.fault)
        return 3;
    if (statistics.side(check) == BoundSide::Within)
        return 0;
    const double low = check.equals.number() ? *check.equals.number() : check.min.value_or(-infinity);
    const double high = check.equals.number() ? low : check.max.value_or(infinity);
    const double wanted = std::min(std::max(statistics.mean, low), high);
    const double off = std::abs(statistics.mean - wanted);
    const double share =
        statistics.counted == 0 || !check.isOfNumber() ? 1 : off / (off + std::max(std::abs(wanted), 1e-3));
    return 1e-6 + share + (statistics.runs > 1 && !check.isOfMean() ? check.share - statistics.share() : 0);
}

/// Runs one check for values of the fields. It runs it once for all those that differ only in fields that it never
/// reads.
class CheckProbe {
public:
    CheckProbe(const Tuning::Setup& setup, const std::string& name)
        : m_document(setup.document), m_check(completed(m_document, m_document.checks.at(name))) {
        Document alone = m_document;
        alone.checks = {{"first", m_check},
                        {"second", completed(alone, m_check.isComparing() ? m_check.secondQuestion() : m_check)}};
        std::vector<Path> read = dependenciesOf(alone, {"checks", "first"});
        std::ranges::move(dependenciesOf(alone, {"checks", "second"}), std::back_inserter(read));
        for (std::size_t field = 0; field < setup.fields.size(); ++field) {
            // A grid may be baked from a scene, which it does not name.
            if (m_check.isOfRoute() || std::ranges::count(read, setup.fields[field].parameter.field.first(2)) > 0) {
                m_fields.push_back(field);
                m_parameters.push_back(setup.fields[field].stepped());
            }
        }
    }

    /// Returns the work that it took, in runs of a weapon's arithmetic.
    double tryAll(std::span<const Values> all, const JobContext& job) {
        std::vector<SweepPoint> fresh;
        for (const Values& values : all)
            if (m_misses.try_emplace(own(values)).second)
                fresh.push_back({.values = own(values)});
        runPoints(m_document, m_check, m_parameters, fresh, m_world, job);
        for (const SweepPoint& point : fresh)
            m_misses[point.values] = missAt(m_check, point);
        const bool isArithmetic = m_check.isOfWeapon() && m_check.measure != Measure::Duel;
        return static_cast<double>(fresh.size()) * (isArithmetic ? 1 : 20);
    }

    /// The values must have been tried.
    [[nodiscard]] double missFor(const Values& values) const { return m_misses.at(own(values)); }

private:
    [[nodiscard]] Values own(const Values& values) const {
        Values some;
        for (const std::size_t field : m_fields)
            some.push_back(values[field]);
        return some;
    }

    const Document& m_document;
    Check m_check;
    std::vector<std::size_t> m_fields;
    std::vector<Parameter> m_parameters;
    std::map<Values, double> m_misses;
    std::shared_ptr<const World> m_world;
};

class Tuner {
public:
    Tuner(const Tuning::Setup& setup, const JobContext& job) : m_fields(setup.fields), m_job(job), m_quietJob(job) {
        m_quietJob.onProgress = nullptr;
        for (const std::string& check : setup.checks)
            m_probes.emplace_back(setup, check);
        for (const TunedField& field : m_fields) {
            const ParameterInfo& info = m_infos.emplace_back(*ParameterInfo::of(setup.document, field.parameter));
            const double last = std::floor((field.to - field.from) / field.step + 1e-9);
            m_counts.push_back(static_cast<int>(last) + 1);
            m_start.push_back(static_cast<int>(
                std::clamp(std::round((info.value.value_or(field.from) - field.from) / field.step), 0.0, last)));
        }
    }

    /// Returns the best values for some of the checks, and whether those all pass there.
    std::pair<Values, bool> search(const std::vector<std::size_t>& checks, bool takesAny) {
        const double mostWork = takesAny ? 8000 : 30'000;
        const double workBefore = m_work;
        const StepSearch search{m_counts, m_start,
                                [&](std::span<const Point> points) { return costsOf(points, checks, !takesAny); },
                                [&] {
                                    if (!takesAny)
                                        m_job.report(std::min(m_work / mostWork, 1.0));
                                    return m_work - workBefore > mostWork || m_job.stop_requested();
                                }};
        const auto [point, cost] = search.run(takesAny);
        Values values = valuesAt(point);
        for (std::size_t field = 0; field < values.size() && cost.miss == 0; ++field) {
            Values kept = values;
            kept[field] = m_infos[field].value.value_or(values[field]);
            if (m_fields[field].mayStay && std::abs(kept[field] - values[field]) < m_fields[field].step &&
                missesOf({&kept, 1}, checks).front() == 0)
                values = kept;
        }
        return {values, cost.miss == 0};
    }

private:
    [[nodiscard]] Values valuesAt(const Point& point) const {
        Values values;
        for (std::size_t field = 0; field < point.size(); ++field)
            values.push_back(valueAtStep(m_fields[field], point[field]));
        return values;
    }

    std::vector<double> missesOf(std::span<const Values> all, const std::vector<std::size_t>& checks) {
        std::vector<double> misses(all.size());
        for (const std::size_t check : checks) {
            m_work += m_probes[check].tryAll(all, m_quietJob);
            for (std::size_t index = 0; index < all.size(); ++index)
                misses[index] += m_probes[check].missFor(all[index]);
        }
        return misses;
    }

    /// Returns the values with each changed field in turn moved by its margin, each way.
    [[nodiscard]] std::vector<Values> nudged(const Values& values) const {
        std::vector<Values> all;
        for (std::size_t field = 0; field < values.size(); ++field) {
            const ParameterInfo& info = m_infos[field];
            const double margin = values[field] == info.value ? 0 : info.marginAt(values[field], m_fields[field].step);
            for (const double value : {values[field] - margin, values[field] + margin})
                if (margin > 0 && info.range.contains(value))
                    all.emplace_back(values)[field] = value;
        }
        return all;
    }

    std::vector<StepSearch::Cost> costsOf(std::span<const Point> points, const std::vector<std::size_t>& checks,
                                          bool mindsEdges) {
        std::vector<Values> all(points.size());
        std::ranges::transform(points, all.begin(), std::bind_front(&Tuner::valuesAt, this));
        std::vector<StepSearch::Cost> costs;
        std::multimap<double, std::size_t> passing; // By their change.
        for (const double miss : missesOf(all, checks)) {
            const std::size_t index = costs.size();
            costs.push_back({miss, mindsEdges && miss == 0 ? INT_MAX : 0, changeTo(all[index])});
            if (mindsEdges && miss == 0)
                passing.emplace(costs.back().change, index);
        }
        // Past the nearest point that is on no edge, none can be the best.
        for (const auto& [change, index] : passing) {
            const std::vector<double> misses = missesOf(nudged(all[index]), checks);
            if (costs[index].edges = static_cast<int>(std::ssize(misses) - std::ranges::count(misses, 0.0));
                costs[index].edges == 0)
                break;
        }
        return costs;
    }

    [[nodiscard]] double changeTo(const Values& values) const {
        constexpr double forEachField =
            0.02; // Of two changes that are as large, the one in fewer fields is easier to read.
        double change = 0;
        for (std::size_t field = 0; field < values.size(); ++field) {
            const double span = std::max(m_fields[field].to - m_fields[field].from, m_fields[field].step);
            const double moved = std::abs(values[field] - m_infos[field].value.value_or(m_fields[field].from));
            change += moved > tolerance ? forEachField + moved / span : 0;
        }
        return change;
    }

    const std::vector<TunedField>& m_fields;
    const JobContext& m_job;
    JobContext m_quietJob;
    std::vector<CheckProbe> m_probes;
    std::vector<ParameterInfo> m_infos;
    Point m_counts;
    Point m_start;
    double m_work = 0;
};

Status faultOfField(const Document& document, const TunedField& field) {
    const auto refusal = [&](std::string_view cause) {
        return Error{.place = field.parameter.text(), .cause = std::string{cause}};
    };
    if (const auto ends = SweepAxis{field.parameter, field.from, field.to, 2}.values(document); !ends)
        return ends.error();
    if (isIn(field.parameter.field, ThingKind::Check))
        return refusal("a check's own fields are not tuned");
    if (field.from > field.to)
        return refusal(fmt::format("there is no whole step from {} up to {}", field.from, field.to));
    if (field.step <= 0 || (field.to - field.from) / field.step > 1e6)
        return refusal("the step must be above 0, and give at most a million values");
    if (ParameterInfo::of(document, field.parameter)->isWhole &&
        (field.step != std::round(field.step) || field.from != std::round(field.from)))
        return refusal("it is a whole number, so its first value and its step must be whole");
    return success;
}

Status faultOf(const Tuning::Setup& setup) {
    if (setup.checks.empty() || setup.fields.empty() || setup.fields.size() > Tuning::mostFields)
        return Error{.cause = fmt::format("tuning takes at least one check, and from 1 to the limit of {} fields",
                                          Tuning::mostFields)};
    for (const TunedField& field : setup.fields) {
        if (Status valid = faultOfField(setup.document, field); !valid)
            return valid;
        const auto overlaps = [&](const TunedField& other) {
            const auto &one = field.parameter, &two = other.parameter;
            return &other != &field && one.field == two.field && one.isDistance == two.isDistance &&
                   (one.part == two.part || !one.part || !two.part);
        };
        if (std::ranges::any_of(setup.fields, overlaps))
            return Error{.place = field.parameter.text(), .cause = "it is varied twice"};
    }
    return success;
}

std::vector<CheckResult> resultsIn(Document document, std::span<const std::string> checks, const JobContext& job) {
    const Named<Check> all = std::exchange(document.checks, {});
    for (const std::string& name : checks)
        document.checks.edit(name) = all.at(name);
    return CheckResults::of(document, nullptr, job).all;
}

} // namespace

TunedField TunedField::between(const Parameter& parameter, const ParameterInfo& info, double from, double to) {
    const double step = info.likelyStep(from, to);
    return {parameter, snapped(std::ceil(std::min(from, to) / step - 1e-9) * step, step), std::max(from, to), step,
            true};
}

Document Tuning::appliedTo(Document document) const {
    for (std::size_t field = 0; field < values.size(); ++field)
        if (const auto info = ParameterInfo::of(document, setup.fields[field].parameter);
            info && info->value != values[field])
            document = withParameterAt(document, setup.fields[field].stepped(), values[field]);
    return document;
}

std::string Tuning::reason() const {
    std::vector<std::string> names;
    std::ranges::transform(conflict, std::back_inserter(names), quote);
    if (names.size() > 1)
        return fmt::format("No values were found that meet {} together. They pull against each other.",
                           fmt::join(names, " and "));
    return fmt::format("No values of these fields were found that meet {}, which wants {}.", names.front(),
                       boundsText(setup.document.checks.at(conflict.front())));
}

Tuning Tuning::of(const Setup& setup, const Tuning* /*earlier*/, const JobContext& job) {
    if (const Status valid = faultOf(setup); !valid)
        return {setup, valid.error()};
    Tuning tuning{.setup = setup, .before = resultsIn(setup.document, setup.checks, job.part(0, 0))};
    std::vector<std::size_t> checks;
    for (const std::string& name : setup.checks) {
        const Check& check = setup.document.checks.at(name);
        if (const Status valid = CheckEvaluator::faultOf(setup.document, {name, check}); !valid || !check.hasBounds())
            return {setup, valid ? Error{.place = Path{"checks", name}.text(), .cause = "it has no min, max or equals"}
                                 : valid.error()};
        checks.push_back(checks.size());
    }
    Tuner tuner{setup, job};
    std::tie(tuning.values, tuning.isFound) = tuner.search(checks, false);
    tuning.after =
        resultsIn(withGridsBakedAgain(setup.document, tuning.appliedTo(setup.document)), setup.checks, job.part(1, 1));
    if (tuning.isFound)
        return tuning;
    for (const CheckResult& result : tuning.after)
        if (result.fault)
            return {setup, *result.fault};
    // A check is no part of the conflict if the rest cannot be met without it either. Those that pass are tried first.
    std::vector<std::size_t> order = checks;
    std::ranges::stable_partition(order, [&](std::size_t check) { return tuning.after[check].passed(); });
    for (const std::size_t check : order)
        if (std::vector<std::size_t> rest = checks;
            std::erase(rest, check) > 0 && !rest.empty() && !tuner.search(rest, true).second)
            checks = rest;
    for (const std::size_t check : checks)
        tuning.conflict.push_back(setup.checks[check]);
    return tuning;
}

} // namespace sightline
