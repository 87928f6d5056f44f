#include "tests/bench/contest.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

namespace sightline::bench {
namespace {

struct Side {
    std::string name;
    std::vector<double> answers;
    double seconds = 0; ///< Of the quickest repetition. 0 if it was filtered out.
};

struct Contest {
    std::string name;
    Agreement needed;
    Side ours;
    Side peer;
    double budget = 0; ///< Seconds, in place of a peer.
};

std::deque<Contest>& contests() {
    static std::deque<Contest> all;
    return all;
}

std::vector<TrialResult>& findings() {
    static std::vector<TrialResult> all;
    return all;
}

void enter(Side& side, Contender contender) {
    const auto repeat = [&side, contender = std::move(contender)](benchmark::State& state) {
        if (side.answers.empty()) // The first call fills caches, such as the level's navmesh.
            side.answers = contender();
        for ([[maybe_unused]] const auto iteration : state)
            side.answers = contender();
    };
    benchmark::RegisterBenchmark(side.name.c_str(), repeat)->Unit(benchmark::kMillisecond);
}

class TimeKeeper final : public benchmark::ConsoleReporter {
public:
    TimeKeeper() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            const double seconds = run.cpu_accumulated_time / static_cast<double>(run.iterations);
            for (Contest& contest : contests())
                for (Side* side : {&contest.ours, &contest.peer})
                    if (side->name == run.benchmark_name())
                        side->seconds = side->seconds == 0 ? seconds : std::min(side->seconds, seconds);
        }
    }
};

double agreeingShare(const Contest& contest) {
    const std::vector<double>& answers = contest.ours.answers;
    const auto agreement = [&](double ours, double theirs) {
        return ours == theirs || std::abs(ours - theirs) <= contest.needed.within ? 1.0 : 0.0;
    };
    return std::inner_product(answers.begin(), answers.end(), contest.peer.answers.begin(), 0.0, std::plus{},
                              agreement) /
           static_cast<double>(answers.size());
}

/// False if any two sides disagree.
bool printRatios() {
    bool allAgree = true;
    fmt::print("\nTimes as fast as the peer:\n");
    for (const Contest& contest : contests()) {
        if (contest.budget > 0 && contest.ours.seconds > 0)
            fmt::print("{:<40}{:>7.2f}   against a budget of {} ms\n", contest.name,
                       contest.budget / contest.ours.seconds, contest.budget * 1000);
        if (contest.ours.seconds == 0 || contest.peer.seconds == 0)
            continue;
        const double share = agreeingShare(contest);
        const bool agree = share >= contest.needed.share;
        fmt::print("{:<40}{:>7.2f}   {:.1f}% of the answers agree{}\n", contest.peer.name,
                   contest.peer.seconds / contest.ours.seconds, share * 100, agree ? "" : ", WHICH IS TOO FEW");
        allAgree = allAgree && agree;
    }
    for (const auto& [text, isSound] : findings()) {
        fmt::print("\n{}{}\n", text, isSound ? "" : "\nWHICH IS WRONG");
        allAgree = allAgree && isSound;
    }
    return allAgree;
}

} // namespace

void addContest(const std::string& name, Contender sightline, const std::string& peerName, Contender peer,
                Agreement needed) {
    Contest& contest = contests().emplace_back(Contest{name, needed, {name + "/Sightline"}, {name + "/" + peerName}});
    enter(contest.ours, std::move(sightline));
    enter(contest.peer, std::move(peer));
}

void addTrial(const std::string& name, std::function<TrialResult()> trial) {
    const auto once = [name, trial = std::move(trial)](benchmark::State& state) {
        for ([[maybe_unused]] const auto iteration : state)
            findings().emplace_back(trial()).text.insert(0, name + '\n');
    };
    benchmark::RegisterBenchmark(name.c_str(), once)->Iterations(1)->Unit(benchmark::kMillisecond);
}

void addBudget(const std::string& name, double seconds, Contender work) {
    enter(contests().emplace_back(Contest{.name = name, .ours = {name}, .budget = seconds}).ours, std::move(work));
}

} // namespace sightline::bench

int main(int argc, char** argv) {
    using namespace sightline::bench;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    addPathContests();
    addGridTrials();
    addNavTrials();
    addPlaytestTrials();
    addRayContests();
    addBlastContests();
    addBlockoutTrials();
    addWeaponTrials();
    addThinkerTrials();
    addDebuggerTrials();
    addAnswerTrials();
    addLimitTrials();
    addStartTrials();
    TimeKeeper keeper;
    benchmark::RunSpecifiedBenchmarks(&keeper);
    return printRatios() ? 0 : 1;
}
