#include "core/analysis/playtest/matches.h"
#include "core/analysis/playtest/playtest.h"
#include "core/analysis/playtest/timings.h"
#include "core/formats/open_file.h"
#include "core/nav/mesh/nav_mesh_cache.h"
#include "core/world/world.h"
#include "tests/bench/contest.h"
#include "tests/bench/heap_count.h"

#include <fmt/format.h>

namespace sightline::bench {
namespace {

TrialResult playLevel(const Document& level) {
    constexpr double matchSeconds = 300;
    const std::string& scene = level.scenes[0].name;
    const Document document = withMatch(level, scene, 6);
    const auto world = World::reusing(nullptr, document.scenes[0].value.objects, document.meshes);
    bool isSound = true;
    struct Cost {
        double seconds = 0;
        double megabytes = 0;
    };
    const auto costOf = [&](int seeds, int threads) {
        HeapCount::resetPeak();
        const std::size_t before = HeapCount::now().bytesHeld;
        const double seconds = secondsOf([&] {
            isSound = Playtest::of({document, scene, seedsFrom(1, seeds), {}, world}, nullptr, {.threads = threads})
                              .scores.runs == seeds &&
                      isSound;
        });
        return Cost{seconds, static_cast<double>(HeapCount::now().mostHeld - before) / 1e6};
    };
    costOf(2, 2); // It makes the navmeshes, which all seeds share.
    const Cost one = costOf(12, 1);
    const Cost two = costOf(12, 2);
    const Cost hundred = costOf(100, 2);
    return {fmt::format("six bots: {:.0f} times real time on one thread; two threads are {:.2f} times one\n"
                        "100 matches of five minutes: {:.0f} s on two threads\n"
                        "memory: {:.1f} MB for 12 seeds, and {:.1f} MB for 100",
                        12 * matchSeconds / one.seconds, one.seconds / two.seconds, hundred.seconds, two.megabytes,
                        hundred.megabytes),
            isSound};
}

/// Both are on one thread, and the timings start from a navmesh that has answered nothing.
TrialResult timeLevel(const Document& document) {
    const std::string& scene = document.scenes[0].name;
    const auto world = World::reusing(nullptr, document.scenes[0].value.objects, document.meshes);
    const JobContext job{.threads = 1};
    std::vector<double> bakes;
    std::vector<double> timings;
    bool isSound = true;
    for (int attempt = 0; attempt < 5; ++attempt) {
        NavMeshCache::shared().clear();
        bakes.push_back(secondsOf([&] { std::ignore = PlayerFloor::of(document, scene, {}, world, job); }));
        timings.push_back(secondsOf([&] {
            isSound = Timings::of({document, scene, {}, world}, nullptr, job).earliest() && isSound;
        }));
    }
    return {fmt::format("timings: {:.0f} ms, {:.2f} of the bake's {:.0f} ms", medianOf(timings) * 1e3,
                        medianOf(timings) / medianOf(bakes), medianOf(bakes) * 1e3),
            isSound};
}

} // namespace

void addPlaytestTrials() {
    for (const auto& [group, trial] : {std::pair{"timings", &timeLevel}, {"playtest", &playLevel}})
        for (const char* name : {"lqdm2.map", "lqdm4.map", "lqdm9.map"})
            addTrial(fmt::format("{}/{}", group, name), [name, run = trial] {
                MeshCache meshCache;
                const auto document =
                    openFile(std::filesystem::path{SIGHTLINE_PUBLIC_DATA} / "levels" / name, meshCache);
                return document ? run(*document) : TrialResult{"SKIPPED: " + document.error().message()};
            });
}

} // namespace sightline::bench
