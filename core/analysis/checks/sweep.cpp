#include "core/analysis/checks/sweep.h"

#include "core/base/text.h"
#include "core/model/limits.h"
#include "core/model/problems.h"
#include "core/model/validate/check_rules.h"
#include "core/model/validate/sound_objects.h"
#include "core/world/world.h"

#include <fmt/format.h>

namespace sightline {
namespace {

// What is held at once, however many runs there are in all.
constexpr std::size_t trialsAtOnce = 64;
constexpr std::size_t worldsAtOnce = 8;
constexpr std::size_t readingsAtOnce = 1024;

/// Null if the trial's values break the document, and then the trial says how.
std::unique_ptr<Gauge> gaugeFor(Trial& trial, const Document& document, Check check, std::span<const Knob> knobs,
                                const std::shared_ptr<const World>& world) {
    Document turned = document;
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        if (knobs[index].field.key(0) == "checks")
            check = withKnobAt(check, knobs[index], trial.values[index]);
        else
            turned = withKnobAt(turned, knobs[index], trial.values[index]);
    }
    if (const Status sound = Gauge::faultOf(withoutSoundObjects(turned, document), {"check", check}); !sound) {
        trial.fault = sound.error();
        return nullptr;
    }
    return std::make_unique<Gauge>(std::move(turned), std::vector{check}, world);
}

void runGauges(std::span<const std::unique_ptr<Gauge>> gauges, const Check& check, std::span<Trial> trials,
               const Effort& effort) {
    const auto runs = static_cast<std::size_t>(runsOf(check));
    const std::size_t total = trials.size() * runs;
    for (std::size_t first = 0; first < total && !effort.stop_requested(); first += readingsAtOnce) {
        std::vector<Reading> readings(std::min(readingsAtOnce, total - first));
        const auto shareAt = [&](std::size_t done) { return static_cast<double>(done) / static_cast<double>(total); };
        forEachInParallel(
            readings.size(), effort.part(shareAt(first), shareAt(first + readings.size())), [&](std::size_t index) {
                if (const auto& gauge = gauges[(first + index) / runs])
                    readings[index] = gauge->read(static_cast<int>((first + index) % runs), effort).front();
            });
        for (std::size_t place = first; const Reading& reading : readings) {
            if (!reading.refusal.empty())
                trials[place / runs].fault = Error{.cause = reading.refusal};
            else if (const auto& gauge = gauges[place / runs])
                trials[place / runs].tally.add(check, reading, gauge->seedOf(static_cast<int>(place % runs)));
            ++place;
        }
    }
}

Result<std::vector<std::vector<double>>> axesOf(const Sweep::Setup& setup) {
    const auto& [document, check, stretches, shard] = setup;
    if (const Status sound = Gauge::faultOf(document, check); !sound)
        return sound.error();
    if (check.value.measure == Measure::State && !check.value.hasBounds())
        return Error{.cause = "a sweep of a state needs equals: the state whose share of the runs is measured"};
    if (stretches.empty() || stretches.size() > 2 || (stretches.size() == 2 && stretches[0].knob == stretches[1].knob))
        return Error{.cause = "a sweep takes one field, or two different ones"};
    std::vector<std::vector<double>> axes;
    for (const Stretch& stretch : stretches) {
        auto values = stretch.values(document);
        if (!values)
            return values.error();
        axes.push_back(*std::move(values));
    }
    return axes;
}

} // namespace

Result<std::vector<double>> Stretch::values(const Document& document) const {
    const Result<Dial> dial = Dial::of(document, knob);
    if (!dial)
        return dial.error();
    if (steps < 1 || steps > limits::sweepSteps)
        return Error{.place = knob.text(),
                     .cause = fmt::format("the steps must be from 1 to the limit of {}", limits::sweepSteps)};
    const Range& range = dial->range;
    for (const double end : {from, to})
        if (!range.contains(end))
            return Error{.place = knob.text(),
                         .cause = end > range.high
                                      ? fmt::format("{} is past the limit of {}", end, range.high)
                                      : fmt::format("it must be {} {}, so it cannot be {}",
                                                    range.excludesLow ? "above" : "at least", range.low, end)};
    std::vector<double> all;
    for (int step = 0; step < steps; ++step) {
        const double exact =
            std::lerp(std::min(from, to), std::max(from, to), steps == 1 ? 0 : 1.0 * step / (steps - 1));
        // Twelve digits shed binary dust such as 0.30000000000000004.
        const double value = dial->isWhole ? std::round(exact)
                                           : *parseNumber(fmt::format("{:.12g}", std::abs(exact) < 1e-14 ? 0 : exact));
        if (all.empty() || value != all.back())
            all.push_back(value);
    }
    return all;
}

void runTrials(const Document& document, const Check& check, std::span<const Knob> knobs, std::span<Trial> trials,
               std::shared_ptr<const World>& world, const Effort& effort) {
    const Check whole = completed(document, check);
    if (whole.namesScene())
        world = World::reusing(world, document.scenes.at(whole.scene).objects, document.meshes);
    const bool movesObjects =
        std::ranges::any_of(knobs, [](const Knob& knob) { return knob.field.key(2) == "objects"; });
    Effort unreported = effort;
    unreported.onProgress = nullptr;
    const std::size_t atOnce = movesObjects ? worldsAtOnce : trialsAtOnce;
    for (std::size_t first = 0; first < trials.size() && !effort.stop_requested(); first += atOnce) {
        const std::span<Trial> some = trials.subspan(first, std::min(atOnce, trials.size() - first));
        std::vector<std::unique_ptr<Gauge>> gauges(some.size());
        forEachInParallel(some.size(), unreported, [&](std::size_t index) {
            gauges[index] = gaugeFor(some[index], document, whole, knobs, world);
        });
        const auto shareAt = [&](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(trials.size());
        };
        runGauges(gauges, whole, some, effort.part(shareAt(first), shareAt(first + some.size())));
    }
}

Sweep Sweep::of(const Setup& setup, const Sweep* /*earlier*/, const Effort& effort) {
    auto axes = axesOf(setup);
    if (!axes)
        return {setup, axes.error()};
    Sweep sweep{setup, {}, *std::move(axes)};
    const std::size_t columns = sweep.axes.front().size();
    const std::size_t rows = sweep.axes.size() == 2 ? sweep.axes.back().size() : 1;
    for (std::size_t index = setup.shard.index; index < columns * rows; index += setup.shard.count) {
        Trial& point = sweep.points.emplace_back(Trial{index, {sweep.axes.front()[index % columns]}});
        if (sweep.axes.size() == 2)
            point.values.push_back(sweep.axes.back()[index / columns]);
    }
    std::vector<Knob> knobs;
    std::ranges::transform(setup.stretches, std::back_inserter(knobs), &Stretch::knob);
    std::shared_ptr<const World> world;
    runTrials(setup.document, setup.check.value, knobs, sweep.points, world, effort);
    return sweep;
}

} // namespace sightline
