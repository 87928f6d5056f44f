#include "core/analysis/playtest/matches.h"

#include "core/analysis/playtest/match_watcher.h"
#include "core/analysis/replay/traced_run.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/trace_reader.h"
#include "core/model/problems.h"
#include "core/sim/bots.h"
#include "core/sim/simulation.h"
#include "core/world/world.h"

#include <mutex>
#include <numeric>

namespace sightline {
namespace {

/// Adds up the tallies of some matches. Of several errors it returns the first match's.
Result<Tally> sumOf(std::size_t count, const JobContext& job, bool keepsDeaths,
                    const std::function<Result<Tally>(std::size_t)>& tallyOf) {
    std::mutex turn;
    Tally sum;
    std::optional<std::pair<std::size_t, Error>> fault;
    forEachInParallel(count, job, [&](std::size_t index) {
        if (const std::scoped_lock lock{turn}; fault && fault->first < index)
            return;
        Result<Tally> one = tallyOf(index);
        if (one && !keepsDeaths)
            one->deaths.clear();
        const std::scoped_lock lock{turn};
        if (!one && (!fault || index < fault->first))
            fault = {index, one.error()};
        else if (one && !job.stop_requested())
            sum.add(*one);
    });
    return fault ? Result<Tally>{fault->second} : std::move(sum);
}

Result<Tally> play(const Document& document, const std::string& scene, RunOptions options) {
    MatchWatcher watcher{document.scenes.at(scene), *options.seed};
    options.sink = &watcher;
    auto simulation = Simulation::start(document, scene, options);
    if (!simulation)
        return simulation.error();
    while (!simulation->isFinished() && !options.stop.stop_requested()) {
        simulation->tick();
        if (watcher.wantsLook(simulation->time()))
            watcher.look(simulation->time(), simulation->actors(),
                         std::bind_front(&Simulation::wantsToWalk, &*simulation));
    }
    if (const auto refusal = simulation->refusal())
        return *refusal;
    return std::move(watcher).finish(simulation->time(), simulation->scoreboard().leader());
}

/// A trace keeps what is taken only as its line has it.
void takeTracedPickup(MatchWatcher& watcher, const Recording& recording, const Event& event) {
    const auto* other = event.as<OtherEvent>();
    if (!other || (other->type != PickupEvent::type && other->type != SupplyEvent::type))
        return;
    const auto line = parseJson(recording.lineOf(event));
    if (const Value* pickup = line ? line->find("pickup") : nullptr; pickup && pickup->text())
        watcher.takePickup(other->actor, *pickup->text(), event.time);
}

Tally watch(const SceneRun& run, std::int64_t number, const std::stop_token& stop) {
    const Recording& recording = run.recording;
    MatchWatcher watcher{run.scene(), number};
    watcher.begin(recording.info(), recording.names());
    std::vector<ActorStatus> players = recording.info().actors;
    const auto lookAt = [&](double time) {
        for (std::size_t index = 0; index < players.size(); ++index)
            players[index] = recording.statusAt(recording.info().actors[index], time);
        watcher.look(time, players, [](std::size_t /*player*/) { return false; });
    };
    const auto sampleUntil = [&](double time) {
        while (watcher.nextSample() < time && !stop.stop_requested())
            lookAt(watcher.nextSample());
    };
    for (const EventId id : recording.notable()) {
        const Event& event = recording[id];
        sampleUntil(event.time - tolerance);
        watcher.take(id, event);
        takeTracedPickup(watcher, recording, event);
        if (event.as<DeathEvent>() || event.as<RiseEvent>())
            lookAt(event.time);
    }
    sampleUntil(recording.info().duration + tolerance);
    const Scoreboard::Entry* winner = watcher.scoreboard().leader();
    return std::move(watcher).finish(recording.info().duration, winner);
}

} // namespace

Result<Tally> playMatches(const Document& document, const std::string& scene, std::span<const std::int64_t> seeds,
                          std::shared_ptr<const World> world, const JobContext& job, bool keepsDeaths) {
    if (const auto problem = problemStopping(document, {"scenes", scene}))
        return problem->toError();
    const Document cast = withBots(document, scene);
    const std::stop_token& stop = job;
    world = World::reusing(std::move(world), cast.scenes.at(scene).objects, cast.meshes);
    return sumOf(seeds.size(), job, keepsDeaths, [&](std::size_t index) {
        return play(cast, scene,
                    {.seed = seeds[index], .threads = 1, .world = world, .validated = &cast, .stop = stop});
    });
}

Result<Tally> tallyTraces(const Document& document, const std::string& scene,
                          std::span<const std::filesystem::path> files, const JobContext& job, bool keepsDeaths) {
    const auto world = World::reusing(nullptr, document.scenes.findOrDefault(scene).objects, document.meshes);
    return sumOf(files.size(), job, keepsDeaths, [&](std::size_t index) -> Result<Tally> {
        auto trace = readTrace(files[index]);
        if (!trace)
            return trace.error();
        if (trace->eventCount() == 0)
            return Error{.file = displayName(files[index]), .cause = "it holds no events"};
        if (!trace->scene.empty() && trace->scene != scene && document.scenes.find(trace->scene))
            return Error{.file = displayName(files[index]),
                         .cause = fmt::format("it is a trace of the scene {}, and not of {}", quote(trace->scene),
                                              quote(scene))};
        const std::string warning =
            trace->warnings.empty() ? "" : trace->warnings.front().in(displayName(files[index])).message();
        Tally tally =
            watch(playedOver(*std::move(trace), document, scene, world), static_cast<std::int64_t>(index) + 1, job);
        tally.outcomes.front().warning = warning;
        return tally;
    });
}

std::vector<std::int64_t> seedsFrom(std::int64_t first, int count) {
    std::vector<std::int64_t> seeds(static_cast<std::size_t>(std::max(count, 0)));
    std::iota(seeds.begin(), seeds.end(), first);
    return seeds;
}

Document withMatch(Document document, const std::string& sceneName, std::optional<int> bots) {
    constexpr double fiveMinutes = 300;
    Scene& scene = document.scenes.edit(sceneName);
    if (!scene.match) {
        scene.match.emplace();
        scene.duration = scene.duration == Scene{}.duration ? fiveMinutes : scene.duration;
        if (scene.source && scene.script.empty() && bots > 0)
            scene.actors.eraseIf([](const auto& actor) { return actor.value.machine.empty(); });
    }
    scene.match->bots = bots.value_or(scene.match->bots);
    return document;
}

} // namespace sightline
