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

} // namespace

void addThinkerTrials() {
    addTrial("thinkers/20 s on 512 x 512", crowdTrial);
    addTrial("thinkers/ten minutes of 50", longRunTrial);
}

} // namespace sightline::bench
