#include "core/analysis/diff/difference.h"

#include "core/analysis/checks/check_text.h"
#include "core/analysis/grids/grid_analysis.h"
#include "core/analysis/levels/scene_routes.h"
#include "core/analysis/playtest/matches.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/model/problems.h"
#include "core/model/sides.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace sightline {
namespace {

bool isAlike(const Value& one, const Value& other) {
    if (one.number() && other.number())
        return *one.number() == *other.number() || std::abs(*one.number() - *other.number()) <= 1e-6;
    if (one.list() && other.list())
        return std::ranges::equal(*one.list(), *other.list(), isAlike);
    if (one.object() && other.object())
        return std::ranges::equal(*one.object(), *other.object(), [](const auto& first, const auto& second) {
            return first.key == "id" || first.key == "cause" || isAlike(first.value, second.value);
        });
    return one == other;
}

std::string firstUnlikeKey(const Value& one, const Value& other) {
    for (const auto& [key, value] : *one.object())
        if (key != "id" && key != "cause" && (!other.find(key) || !isAlike(value, *other.find(key))))
            return key;
    return "cause";
}

void addIfChanged(Difference& difference, const Check& question, const Value& before, const Value& after,
                  const std::string& text = {}) {
    if (!isAlike(before, after))
        difference.effects.push_back({question, text.empty() ? questionText(question) : text, before, after});
}

/// An effect for each stretch of range in which the two times are steady and differ.
void addKillTimes(Difference& difference, Check question) {
    constexpr std::size_t mostStretches = 6;
    const Document& before = difference.setup.before;
    const Document& after = difference.setup.after;
    const Result<Weapon> old = fittedWeapon(before, question.weapon);
    const Result<Weapon> now = fittedWeapon(after, question.weapon);
    const std::array targets{before.characters.findOrDefault(question.of), after.characters.findOrDefault(question.of)};
    const auto isSound = [&](const Document& document) {
        return question.of.empty()
                   ? !problemStopping(document, {"weapons", fittingNames(document, question.weapon).front()})
                   : static_cast<bool>(CheckEvaluator::faultOf(document, {{}, question}));
    };
    if (!old || !now || (*old == *now && targets[0] == targets[1] && before.explosives == after.explosives) ||
        !isSound(before) || !isSound(after))
        return;
    const std::array weapons{*old, *now};
    const double farthest = std::max({100.0, weapons[0].damage.keys.back().x, weapons[1].damage.keys.back().x});
    const std::array steps{killSteps(weapons[0], before.explosives, targets[0], farthest),
                           killSteps(weapons[1], after.explosives, targets[1], farthest)};
    std::set<double> edges{farthest};
    for (const auto& each : steps)
        for (const KillStep& step : each)
            edges.insert(snapped(step.distance, 0.01));
    const std::size_t most = difference.effects.size() + mostStretches;
    for (auto edge = edges.begin(); std::next(edge) != edges.end() && difference.effects.size() < most; ++edge) {
        question.distance = snapped(std::midpoint(*edge, *std::next(edge)), 0.001);
        addIfChanged(difference, question, killAmong(steps[0], question.distance).time,
                     killAmong(steps[1], question.distance).time,
                     fmt::format("time to kill of {} on {}, {} to {} m", question.weapon,
                                 question.of.empty() ? "a plain target" : question.of, formatNumber(*edge),
                                 formatNumber(*std::next(edge))));
    }
}

/// Each weapon bare, and with each attachment that has changed.
std::vector<std::string> fittingsToCompare(const Document& before, const Document& after) {
    std::vector<std::string> fittings = after.weapons.names();
    for (const auto& [name, attachment] : after.attachments)
        if (before.attachments.findOrDefault(name) != attachment)
            for (const auto& weapon : after.weapons)
                fittings.push_back(weapon.name + '+' + name);
    return fittings;
}

void addRouteCosts(Difference& difference, const NamedEntry<Grid>& before, const NamedEntry<Grid>& after,
                   const std::stop_token& stop) {
    if (before == after)
        return;
    const GridAnalysis old = GridAnalysis::of({before}, nullptr, stop);
    const GridAnalysis now = GridAnalysis::of({after}, nullptr, stop);
    const auto costOf = [](const PathResult& path) { return path.found() ? Value{path.cost} : Value{}; };
    for (std::size_t index = 0; index < now.paths.size() && !old.stoppedBy; ++index)
        if (const std::string& route = after.value.routes[index].name;
            const auto place = before.value.routes.indexOf(route))
            addIfChanged(difference, {.measure = Measure::PathCost, .grid = after.name, .of = route},
                         costOf(old.paths[*place]), costOf(now.paths[index]));
}

void addRouteTimes(Difference& difference, const std::string& scene, const JobContext& job) {
    const Document& before = difference.setup.before;
    const Document& after = difference.setup.after;
    if (readsAlike({.scene = scene}, before, after))
        return;
    const RouteAnalysis old = RouteAnalysis::of({before, scene}, nullptr, job);
    const RouteAnalysis now = RouteAnalysis::of({after, scene}, &old, job);
    for (const RouteAnalysis::Entry& route : now.routes) {
        if (const RouteAnalysis::Entry* earlier = old.find(route.name);
            !route.measured || !earlier || !earlier->measured)
            continue;
        for (const auto& [measure, figure] : {std::pair{Measure::RouteTime, &MeasuredRoute::seconds},
                                              std::pair{Measure::RouteLength, &MeasuredRoute::metres}}) {
            const auto valueIn = [&route, figure = figure](const RouteAnalysis& analysis) {
                const MeasuredRoute* way = analysis.findWay(route.name);
                return way ? Value{(way->*figure)()} : Value{};
            };
            addIfChanged(difference, {.measure = measure, .scene = scene, .of = route.name}, valueIn(old),
                         valueIn(now));
        }
    }
}

void addOutcomes(Difference& difference, const std::string& scene, const std::stop_token& stop) {
    const Document& before = difference.setup.before;
    const Document& after = difference.setup.after;
    // One run of a match tells nothing, since any change makes it go otherwise.
    if (readsAlike({.scene = scene}, before, after) || after.scenes.at(scene).match)
        return;
    const auto old = SceneAnalysis::of({before, scene}, nullptr, stop).run;
    const auto now = old ? SceneAnalysis::of({after, scene, old->world}, nullptr, stop).run : nullptr;
    if (!now)
        return;
    if (auto divergence = Divergence::of(old->recording, now->recording))
        difference.divergences.push_back({scene, *std::move(divergence)});
    for (const auto& actor : now->scene().actors)
        if (old->scene().actors.find(actor.name))
            for (const Measure measure : {Measure::DamageTaken, Measure::TimeOfDeath, Measure::State}) {
                const Check question{.measure = measure, .scene = scene, .of = actor.name};
                addIfChanged(difference, question, measurementOf(old->recording, question).value,
                             measurementOf(now->recording, question).value);
            }
}

void addPlaytests(Difference& difference, const std::string& scene, const Difference* earlier, const JobContext& job) {
    const auto& [before, after, runs] = difference.setup;
    if (readsAlike({.scene = scene}, before, after) || problemStopping(before, {"scenes", scene}) ||
        problemStopping(after, {"scenes", scene}))
        return;
    if (!spawnsOf(after.scenes.at(scene)).empty())
        std::ranges::move(timingChanges(Timings::of({before, scene}, nullptr, job.part(0, 0)),
                                        Timings::of({after, scene}, nullptr, job.part(0, 0))),
                          std::back_inserter(difference.playtests));
    const Playtest* known = earlier ? earlier->playedBefore.find(scene) : nullptr;
    if (runs == 0 && known)
        difference.playedBefore.edit(scene) = *known;
    if (runs == 0 || !before.scenes.at(scene).match || !after.scenes.at(scene).match)
        return;
    const auto play = [&](const Document& document, const Playtest* start, const JobContext& part) {
        return Playtest::of({document, scene, seedsFrom(document.scenes.at(scene).seed, difference.setup.runs)}, start,
                            part);
    };
    const Playtest& old = difference.playedBefore.edit(scene) = play(before, known, job.part(0, 0.5));
    std::ranges::move(matchChanges(old, play(after, nullptr, job.part(0.5, 1))),
                      std::back_inserter(difference.playtests));
}

void addChecks(Difference& difference, const JobContext& job) {
    const CheckResults old = CheckResults::of(difference.setup.before, nullptr, job.part(0, 0.5));
    const CheckResults now = CheckResults::of(difference.setup.after, &old, job.part(0.5, 1));
    for (const CheckResult& checkResult : now.all) {
        const auto place = old.document.checks.indexOf(checkResult.name);
        const auto before = place ? std::optional{old.all[*place]} : std::nullopt;
        if (!before || before->passed() != checkResult.passed() || resultText(*before) != resultText(checkResult))
            difference.checks.push_back({before, checkResult});
    }
    for (const CheckResult& checkResult : old.all)
        if (!now.document.checks.find(checkResult.name))
            difference.checks.push_back({checkResult});
}

} // namespace

std::optional<Divergence> Divergence::of(const Recording& before, const Recording& after) {
    const auto [old, now] = std::ranges::mismatch(before.notable(), after.notable(), [&](EventId one, EventId other) {
        return isAlike(eventToValue(before.names(), 0, before[one]), eventToValue(after.names(), 0, after[other]));
    });
    const double oldTime = old == before.notable().end() ? infinity : before[*old].time;
    const double newTime = now == after.notable().end() ? infinity : after[*now].time;
    const double time = std::min(oldTime, newTime);
    if (time == infinity)
        return std::nullopt;
    Divergence divergence{time, oldTime <= time + tolerance ? summaryOf(before.names(), before[*old]) : "",
                          newTime <= time + tolerance ? summaryOf(after.names(), after[*now]) : ""};
    if (divergence.before == divergence.after)
        divergence.after += ", but differs in " + firstUnlikeKey(eventToValue(before.names(), 0, before[*old]),
                                                                 eventToValue(after.names(), 0, after[*now]));
    return divergence;
}

Difference Difference::of(const Setup& setup, const Difference* earlier, const JobContext& job) {
    const auto& [before, after, runs] = setup;
    Difference difference{setup, fieldChanges(before, after)};
    for (const std::string& fitting : fittingsToCompare(before, after))
        for (const std::string& target :
             after.characters.empty() ? std::vector<std::string>{""} : after.characters.names())
            if ((target.empty() || before.characters.find(target)) && !job.stop_requested())
                addKillTimes(difference, {.measure = Measure::TimeToKill, .weapon = fitting, .of = target});
    for (const auto& grid : after.grids)
        if (const Grid* old = before.grids.find(grid.name))
            addRouteCosts(difference, {grid.name, *old}, grid, job);
    job.report(0.1);
    for (const auto& scene : after.scenes)
        if (before.scenes.find(scene.name)) {
            addRouteTimes(difference, scene.name, job.part(0.1, 0.1));
            addOutcomes(difference, scene.name, job);
            addPlaytests(difference, scene.name, earlier, job.part(0.1, 0.6));
        }
    addChecks(difference, job.part(0.6, 1));
    return difference;
}

} // namespace sightline
