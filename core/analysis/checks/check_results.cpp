#include "core/analysis/checks/check_results.h"

#include "core/model/validate/check_rules.h"
#include "core/world/bake.h"
#include "core/world/world.h"

#include <map>

namespace sightline {
namespace {

/// Of checks that one CheckEvaluator can read together.
void runTogether(CheckResults& checkResults, std::vector<std::size_t> pending, std::shared_ptr<const World> world,
                 const JobContext& job) {
    constexpr int runsAtOnce = 512;
    const auto runsWanted = [&](std::size_t index) { return runsOf(checkResults.all[index].check); };
    const int most = runsWanted(std::ranges::max(pending, {}, runsWanted));
    for (int first = 0; first < most && !job.stop_requested(); first += runsAtOnce) {
        std::erase_if(pending, [&](std::size_t index) { return runsWanted(index) <= first; });
        std::vector<Check> checks;
        std::ranges::transform(pending, std::back_inserter(checks),
                               [&](std::size_t index) { return checkResults.all[index].check; });
        const CheckEvaluator evaluator{checkResults.document, checks, world};
        world = evaluator.world();
        const int count = std::min(runsAtOnce, most - first);
        std::vector<std::vector<Measurement>> measurements(static_cast<std::size_t>(count));
        forEachInParallel(
            measurements.size(), job.part(1.0 * first / most, 1.0 * (first + count) / most),
            [&](std::size_t run) { measurements[run] = evaluator.measure(first + static_cast<int>(run), job); });
        for (int run = first; const std::vector<Measurement>& each : measurements) {
            for (std::size_t place = 0; place < each.size(); ++place)
                if (run < runsOf(checks[place]))
                    checkResults.all[pending[place]].statistics.add(checks[place], each[place], evaluator.seedOf(run));
            ++run;
        }
    }
    for (const std::size_t index : pending)
        if (CheckResult& checkResult = checkResults.all[index]; !checkResult.statistics.shown.refusal.empty())
            checkResult.fault = Error{.place = (checkResult.check.isOfWeapon() || checkResult.check.versus
                                                    ? Path{"checks", checkResult.name}
                                                    : thingMeasuredBy(checkResult.check))
                                                   .text(),
                                      .cause = std::exchange(checkResult.statistics, {}).shown.refusal};
    if (world && std::ranges::count(checkResults.worlds, world) == 0)
        checkResults.worlds.push_back(std::move(world));
}

const CheckResult* stillValid(const CheckResults* earlier, const Document& document, const CheckResult& wanted) {
    const auto place = earlier ? earlier->document.checks.indexOf(wanted.name) : std::nullopt;
    const CheckResult* old = place ? &earlier->all[*place] : nullptr;
    return old && old->check == wanted.check && readsAlike(wanted.check, earlier->document, document) ? old : nullptr;
}

} // namespace

std::size_t CheckResults::failures() const {
    return static_cast<std::size_t>(std::ranges::count(all, false, &CheckResult::passed));
}

CheckResults CheckResults::of(const Document& document, const CheckResults* earlier, const JobContext& job) {
    CheckResults checkResults{document};
    std::map<std::string, std::vector<std::size_t>> pendingByScene; // Those of no scene are under no name.
    for (const auto& entry : document.checks) {
        CheckResult& checkResult =
            checkResults.all.emplace_back(CheckResult{entry.name, completed(document, entry.value)});
        if (const CheckResult* old = stillValid(earlier, document, checkResult))
            checkResult = *old;
        else if (const Status validated = CheckEvaluator::faultOf(document, entry); !validated)
            checkResult.fault = validated.error();
        else if (!checkResult.check.hasBounds())
            checkResult.fault =
                Error{.place = Path{"checks", entry.name}.text(), .cause = "it has no min, max or equals"};
        else
            pendingByScene[checkResult.check.namesScene() ? checkResult.check.scene : ""].push_back(
                checkResults.all.size() - 1);
    }
    const auto count = static_cast<double>(pendingByScene.size());
    for (double done = 0; const auto& [scene, pending] : pendingByScene) {
        std::shared_ptr<const World> world;
        for (std::size_t index = 0; earlier && index < earlier->worlds.size(); ++index)
            if (!world || earlier->worlds[index]->objects() == document.scenes.findOrDefault(scene).objects)
                world = earlier->worlds[index];
        runTogether(checkResults, pending, world, job.part(done / count, (done + 1) / count));
        ++done;
    }
    return checkResults;
}

bool readsAlike(const Check& check, const Document& one, const Document& other) {
    if (check.isComparing())
        return readsAlike(check.firstQuestion(), one, other) &&
               readsAlike(completed(other, check.secondQuestion()), one, other);
    const auto isSame = [&](auto Document::*table, const std::string& name) {
        const auto* first = (one.*table).find(name);
        const auto* second = (other.*table).find(name);
        return first == second || (first && second && *first == *second);
    };
    if (check.isOfRoute())
        return isSame(&Document::grids, check.grid) &&
               ((!sceneWalking(one, check.grid) && !sceneWalking(other, check.grid)) ||
                std::tie(one.scenes, one.characters, one.meshes) ==
                    std::tie(other.scenes, other.characters, other.meshes));
    const auto combatOf = [](const Document& each) {
        return std::tie(each.weapons, each.attachments, each.characters, each.materials, each.explosives);
    };
    return combatOf(one) == combatOf(other) &&
           (check.isOfWeapon() || (isSame(&Document::scenes, check.scene) && one.machines == other.machines &&
                                   one.grids == other.grids && one.meshes == other.meshes));
}

Check holdingRuns(const Document& document, Check check, const JobContext& job) {
    const CheckEvaluator evaluator{document, {check}};
    std::vector<Measurement> measurements(static_cast<std::size_t>(runsOf(check)));
    forEachInParallel(measurements.size(), job, [&](std::size_t run) {
        measurements[run] = evaluator.measure(static_cast<int>(run), job).front();
    });
    if (measurements.size() == 1)
        return holding(std::move(check), measurements.front().value);
    RunStatistics statistics;
    for (const Measurement& measurement : measurements)
        statistics.add(check, measurement, 0);
    constexpr double step = 0.01;
    const Vec2 span = check.isOfMean() ? statistics.confidence(check) : Vec2{statistics.least, statistics.most};
    check.min = snapped(std::floor(span.x / step + 1e-6) * step, step);
    check.max = snapped(std::ceil(span.y / step - 1e-6) * step, step);
    return check;
}

Check holding(Check check, const Value& value) {
    constexpr double step = 0.01;
    check.min = check.max = std::nullopt;
    check.equals = value.isNull() ? Value{noValue} : value;
    if (const double* number = value.number()) {
        const double round = snapped(*number, 1e-4);
        check.equals = round;
        if (std::abs(round - *number) > tolerance / 2) {
            check.equals = {};
            check.min = snapped(std::floor(*number / step) * step, step);
            check.max = snapped(*check.min + step, step);
        }
    }
    return check;
}

} // namespace sightline
