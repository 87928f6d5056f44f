#include "core/analysis/checks/sweep.h"
#include "core/analysis/replay/traced_run.h"
#include "core/io/document_file.h"
#include "core/io/trace_file.h"
#include "core/io/trace_reader.h"
#include "core/sim/simulation.h"
#include "tests/bench/contest.h"
#include "tests/bench/heap_count.h"
#include "tests/support/brawl.h"

#include <QTemporaryDir>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace sightline::bench {
namespace {

Sweep::Setup marineSweep(int runs) {
    const Document document = *loadDocument(SIGHTLINE_SOURCE_DIR "/samples/crypt.sightline");
    return {document,
            {"health", {.of = "marine", .runs = runs}},
            {{*Parameter::named(document, "weapons.fireball.damage"), 5, 25}}};
}

TrialResult sweepThreadsTrial() {
    const Sweep::Setup setup = marineSweep(40);
    std::array quickest{infinity, infinity};
    std::array<Sweep, 2> sweeps;
    for (std::size_t round = 0; round < 10; ++round) {
        const auto run = [&] {
            sweeps.at(round % 2) = Sweep::of(setup, nullptr, {.threads = static_cast<int>(round % 2) + 1});
        };
        quickest.at(round % 2) = std::min(quickest.at(round % 2), secondsOf(run));
    }
    return {
        fmt::format("  440 runs take {:.2f} s on one thread and {:.2f} s on two, which is {:.2f} times as fast",
                    quickest[0], quickest[1], quickest[0] / quickest[1]),
        std::ranges::equal(sweeps[0].points, sweeps[1].points, {}, &SweepPoint::statistics, &SweepPoint::statistics)};
}

TrialResult sweepMemoryTrial() {
    const auto peakFor = [](int runs) {
        Sweep::Setup setup = marineSweep(runs);
        setup.check.value.at = 0.1;
        const std::size_t before = HeapCount::now().bytesHeld;
        HeapCount::resetPeak();
        Sweep::of(setup);
        return static_cast<double>(HeapCount::now().mostHeld - before) / 1e6;
    };
    const double few = peakFor(100);
    const double many = peakFor(10'000);
    return {fmt::format("  1,100 runs take {:.2f} MB at most, and 110,000 take {:.2f} MB", few, many),
            many < 1.5 * few};
}

TrialResult traceTrial() {
    const QTemporaryDir folder;
    const std::filesystem::path file = folder.filePath("brawl.jsonl").toStdString();
    const Document document = test::brawlOf(50, 128, 230);
    const bool isWritten = static_cast<bool>(writeTrace(file, *simulate(document, "brawl")));
    std::size_t lines = 0;
    std::size_t events = 0;
    double parsing = infinity;
    double opening = infinity;
    for (int round = 0; round < 3; ++round) {
        parsing = std::min(parsing, secondsOf([&] {
                               std::ifstream in{file};
                               lines = 0;
                               for (std::string line; std::getline(in, line);)
                                   lines += nlohmann::json::parse(line).is_object() ? 1 : 0;
                           }));
        opening = std::min(opening, secondsOf([&] {
                               const Trace trace = *readTrace(file);
                               events = trace.eventCount();
                               playedOver(trace, document, "brawl");
                           }));
    }
    return {
        fmt::format("  {} events in {} MB open in {:.2f} s, which is {:.2f} times the {:.2f} s of parsing the lines",
                    events, std::filesystem::file_size(file) / 1'000'000, opening, opening / parsing, parsing),
        isWritten && events + 1 == lines};
}

} // namespace

void addAnswerTrials() {
    addTrial("sweep/two threads", sweepThreadsTrial);
    addTrial("sweep/memory", sweepMemoryTrial);
    addTrial("trace/a million events", traceTrial);
}

} // namespace sightline::bench
