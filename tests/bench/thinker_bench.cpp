#include "core/sim/simulation.h"
#include "tests/bench/check_like_sink.h"
#include "tests/bench/contest.h"
#include "tests/bench/heap_count.h"
#include "tests/support/brawl.h"

namespace sightline::bench {
namespace {

struct BrawlCost {
    double seconds = 0;
    double recordedSeconds = 0;
    std::string activity;
    bool isSame = false; ///< Recorded or not.
};

BrawlCost costOfBrawl(int thinkers, double duration) {
    const Document document = test::brawlOf(thinkers, 512, duration);
    const auto run = [&](Simulation& simulation) {
        return secondsOf([&] {
            while (!simulation.isFinished())
                simulation.tick();
        });
    };
    CheckLikeSink sink;
    Simulation bare = *Simulation::start(document, "brawl", {.threads = 1, .sink = &sink});
    Simulation recorded = *Simulation::start(document, "brawl", {.threads = 1});
    BrawlCost cost{run(bare), run(recorded)};
    const auto outcome = [](const ActorStatus& status) { return std::pair{status.position, status.health}; };
    cost.isSame = std::ranges::equal(bare.actors(), recorded.actors(), {}, outcome, outcome);

    const Recording recording = std::move(recorded).finish();
    const auto searches = std::ranges::count_if(recording.events(), [](const Event& event) {
        return event.as<PlanEvent>() && !event.as<PlanEvent>()->points.empty();
    });
    cost.activity = fmt::format("{} searches, {} shots, {} hits", searches, recording.all<ShotEvent>().size(),
                                recording.all<DamageEvent>().size());
    return cost;
}

TrialResult crowdTrial() {
    constexpr double duration = 20;
    const BrawlCost few = costOfBrawl(100, duration);
    const BrawlCost many = costOfBrawl(1000, duration);
    const auto line = [&](const char* count, const BrawlCost& cost) {
        return fmt::format("  {:>5} thinkers: {:.1f} times real time, and {:.1f} while recording; {}\n", count,
                           duration / cost.seconds, duration / cost.recordedSeconds, cost.activity);
    };
    return {line("100", few) + line("1,000", many) +
                fmt::format("  1,000 cost {:.1f} times what 100 do, and {:.1f} times while recording",
                            many.seconds / few.seconds, many.recordedSeconds / few.recordedSeconds),
            few.isSame && many.isSame};
}

TrialResult longRunTrial() {
    constexpr double megabyte = 1e6;
    constexpr double budget = 300 * megabyte;
    const Document document = test::brawlOf(50, 128, 600);
    const std::size_t before = HeapCount::now().bytesHeld;
    HeapCount::resetPeak();
    Recording recording;
    const double seconds = secondsOf([&] { recording = *simulate(document, "brawl", {.threads = 1}); });
    const auto held = static_cast<double>(HeapCount::now().bytesHeld - before);
    const auto peak = static_cast<double>(HeapCount::now().mostHeld - before);
    std::size_t poses = 0;
    for (const ActorStatus& actor : recording.info().actors)
        poses += recording.trackOf(actor.name).size();
    return {fmt::format("  {} events with {} shots, and {} poses, recorded in {:.1f} s\n  it holds {:.0f} MB, and took "
                        "{:.0f} at most, of a budget of {:.0f}",
                        recording.events().size(), recording.all<ShotEvent>().size(), poses, seconds, held / megabyte,
                        peak / megabyte, budget / megabyte),
            peak < budget && !recording.info().cutShort};
}

/// Nine thinkers in the middle of a field of crates all but stand still, and choose their cover anew in each tick.
Document crateFieldOf(int cratesASide) {
    constexpr double spacing = 8;
    const double side = cratesASide * spacing;
    Scene scene{.duration = 4,
                .objects = {{"floor", {{.position = {0, -0.5, 0}, .size = {side, 1, side}}}}},
                .actors = {{"foe", {.position = {0, 0, -16}}}}};
    for (int index = 0; index < cratesASide * cratesASide; ++index) {
        const Vec2 place = (Vec2{Cell{index % cratesASide, index / cratesASide}} + 0.5) * spacing - side / 2;
        scene.objects.push_back(
            {fmt::format("crate {}", index), {{.position = {place.x, 1, place.y}, .size = {1.5, 2, 1.5}}}});
    }
    for (int index = 0; index < 9; ++index)
        scene.actors.push_back({fmt::format("hider {}", index),
                                {.character = "slow", .position = {0, 0, index}, .team = "hiders", .machine = "hide"}});
    return {.characters = {{"slow", {.speed = 0.001}}},
            .machines = {{"hide",
                          {.states = {{"hide", {.behavior = Behavior::TakeCover, .transitions = {{.to = "hide"}}}}}}}},
            .scenes = {{"field", std::move(scene)}}};
}

TrialResult coverTrial() {
    TrialResult result{{}, true};
    double first = 0;
    for (const int cratesASide : {16, 50, 160}) {
        CheckLikeSink sink;
        Simulation simulation = *Simulation::start(crateFieldOf(cratesASide), "field", {.threads = 1, .sink = &sink});
        // The first tick makes the navmesh.
        simulation.tick();
        int choices = 0;
        double seconds = secondsOf([&] {
            for (; !simulation.isFinished(); choices += 9)
                simulation.tick();
        });
        seconds /= choices;
        first = first == 0 ? seconds : first;
        result.text +=
            fmt::format("{}  {:>6} crates: {:.0f} µs a choice, {:.2f} of the smallest", result.text.empty() ? "" : "\n",
                        cratesASide * cratesASide, seconds * 1e6, seconds / first);
        result.isSound =
            result.isSound && !simulation.refusal() && simulation.actors().back().position != Vec3{0, 0, 8};
    }
    return result;
}

} // namespace

void addThinkerTrials() {
    addTrial("thinkers/choosing cover", coverTrial);
    addTrial("thinkers/20 s on 512 x 512", crowdTrial);
    addTrial("thinkers/ten minutes of 50", longRunTrial);
}

} // namespace sightline::bench
