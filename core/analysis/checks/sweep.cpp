#include "core/analysis/checks/sweep.h"

#include "core/base/text.h"
#include "core/model/limits.h"
#include "core/model/problems.h"
#include "core/model/things/thing_kind.h"
#include "core/model/validate/check_rules.h"
#include "core/model/validate/validated_objects.h"
#include "core/world/bake.h"
#include "core/world/world.h"

#include <fmt/format.h>

namespace sightline {
namespace {

// What is held at once, however many runs there are in all.
constexpr std::size_t pointsAtOnce = 64;
constexpr std::size_t worldsAtOnce = 8;
constexpr std::size_t measurementsAtOnce = 1024;

/// Null if the point's values break the document, and then the point says how.
std::unique_ptr<CheckEvaluator> evaluatorFor(SweepPoint& point, const Document& document, Check check,
                                             std::span<const Parameter> parameters,
                                             const std::shared_ptr<const World>& world) {
    Document turned = document;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (isIn(parameters[index].field, ThingKind::Check))
            check = withParameterAt(check, parameters[index], point.values[index]);
        else
            turned = withParameterAt(turned, parameters[index], point.values[index]);
    }
    if (const Status validated = CheckEvaluator::faultOf(withoutValidatedObjects(turned, document), {"check", check});
        !validated) {
        point.fault = validated.error();
        return nullptr;
    }
    return std::make_unique<CheckEvaluator>(withGridsBakedAgain(document, std::move(turned)), std::vector{check},
                                            world);
}

void runEvaluators(std::span<const std::unique_ptr<CheckEvaluator>> evaluators, const Check& check,
                   std::span<SweepPoint> points, const JobContext& job) {
    const auto runs = static_cast<std::size_t>(runsOf(check));
    const std::size_t total = points.size() * runs;
    for (std::size_t first = 0; first < total && !job.stop_requested(); first += measurementsAtOnce) {
        std::vector<Measurement> measurements(std::min(measurementsAtOnce, total - first));
        const auto shareAt = [&](std::size_t done) { return static_cast<double>(done) / static_cast<double>(total); };
        forEachInParallel(measurements.size(), job.part(shareAt(first), shareAt(first + measurements.size())),
                          [&](std::size_t index) {
                              if (const auto& evaluator = evaluators[(first + index) / runs])
                                  measurements[index] =
                                      evaluator->measure(static_cast<int>((first + index) % runs), job).front();
                          });
        for (std::size_t place = first; const Measurement& measurement : measurements) {
            if (!measurement.refusal.empty())
                points[place / runs].fault = Error{.cause = measurement.refusal};
            else if (const auto& evaluator = evaluators[place / runs])
                points[place / runs].statistics.add(check, measurement,
                                                    evaluator->seedOf(static_cast<int>(place % runs)));
            ++place;
        }
    }
}

Result<std::vector<std::vector<double>>> axesOf(const Sweep::Setup& setup) {
    const auto& [document, check, axes, shard] = setup;
    if (const Status valid = CheckEvaluator::faultOf(document, check); !valid)
        return valid.error();
    if (check.value.measure == Measure::State && !check.value.hasBounds())
        return Error{.cause = "a sweep of a state needs equals: the state whose share of the runs is measured"};
    if (axes.empty() || axes.size() > 2 || (axes.size() == 2 && axes[0].parameter == axes[1].parameter))
        return Error{.cause = "a sweep takes one field, or two different ones"};
    std::vector<std::vector<double>> all;
    for (const SweepAxis& axis : axes) {
        auto values = axis.values(document);
        if (!values)
            return values.error();
        all.push_back(*std::move(values));
    }
    return all;
}

} // namespace

Result<std::vector<double>> SweepAxis::values(const Document& document) const {
    const Result<ParameterInfo> info = ParameterInfo::of(document, parameter);
    if (!info)
        return info.error();
    if (steps < 1 || steps > limits::sweepSteps)
        return Error{.place = parameter.text(),
                     .cause = fmt::format("the steps must be from 1 to the limit of {}", limits::sweepSteps)};
    const Range& range = info->range;
    for (const double end : {from, to})
        if (!range.contains(end))
            return Error{.place = parameter.text(),
                         .cause = end > range.high
                                      ? fmt::format("{} is past the limit of {}", end, range.high)
                                      : fmt::format("it must be {} {}, so it cannot be {}",
                                                    range.excludesLow ? "above" : "at least", range.low, end)};
    std::vector<double> all;
    for (int step = 0; step < steps; ++step) {
        const double exact =
            std::lerp(std::min(from, to), std::max(from, to), steps == 1 ? 0 : 1.0 * step / (steps - 1));
        // Twelve digits shed binary dust such as 0.30000000000000004.
        const double value = info->isWhole ? std::round(exact)
                                           : *parseNumber(fmt::format("{:.12g}", std::abs(exact) < 1e-14 ? 0 : exact));
        if (all.empty() || value != all.back())
            all.push_back(value);
    }
    return all;
}

void runPoints(const Document& document, const Check& check, std::span<const Parameter> parameters,
               std::span<SweepPoint> points, std::shared_ptr<const World>& world, const JobContext& job) {
    const Check whole = completed(document, check);
    if (whole.namesScene())
        world = World::reusing(world, document.scenes.at(whole.scene).objects, document.meshes);
    const bool movesObjects = std::ranges::any_of(
        parameters, [](const Parameter& parameter) { return isIn(parameter.field, ThingKind::Object); });
    JobContext unreported = job;
    unreported.onProgress = nullptr;
    const std::size_t atOnce = movesObjects ? worldsAtOnce : pointsAtOnce;
    for (std::size_t first = 0; first < points.size() && !job.stop_requested(); first += atOnce) {
        const std::span<SweepPoint> some = points.subspan(first, std::min(atOnce, points.size() - first));
        std::vector<std::unique_ptr<CheckEvaluator>> evaluators(some.size());
        forEachInParallel(some.size(), unreported, [&](std::size_t index) {
            evaluators[index] = evaluatorFor(some[index], document, whole, parameters, world);
        });
        const auto shareAt = [&](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(points.size());
        };
        runEvaluators(evaluators, whole, some, job.part(shareAt(first), shareAt(first + some.size())));
    }
}

Sweep Sweep::of(const Setup& setup, const Sweep* /*earlier*/, const JobContext& job) {
    auto axes = axesOf(setup);
    if (!axes)
        return {setup, axes.error()};
    Sweep sweep{setup, {}, *std::move(axes)};
    const std::size_t columns = sweep.axes.front().size();
    const std::size_t rows = sweep.axes.size() == 2 ? sweep.axes.back().size() : 1;
    for (std::size_t index = setup.shard.index; index < columns * rows; index += setup.shard.count) {
        SweepPoint& point = sweep.points.emplace_back(SweepPoint{index, {sweep.axes.front()[index % columns]}});
        if (sweep.axes.size() == 2)
            point.values.push_back(sweep.axes.back()[index / columns]);
    }
    std::vector<Parameter> parameters;
    std::ranges::transform(setup.axes, std::back_inserter(parameters), &SweepAxis::parameter);
    std::shared_ptr<const World> world;
    runPoints(setup.document, setup.check.value, parameters, sweep.points, world, job);
    return sweep;
}

} // namespace sightline
