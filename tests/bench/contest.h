#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace sightline::bench {

/// Does all of the work once, and gives one answer for each query.
using Contender = std::function<std::vector<double>()>;

/// At least `share` of the answers must be `within` this of each other.
struct Agreement {
    double within = 1e-6;
    double share = 1;
};

/// Times two ways to do the same work. The run fails unless their answers agree.
void addContest(const std::string& name, Contender sightline, const std::string& peerName, Contender peer,
                Agreement needed = {});

/// Times work that has a budget rather than a peer, and reports the share of the budget that it takes.
void addBudget(const std::string& name, double seconds, Contender work);

struct TrialResult {
    std::string text;
    bool isSound = true; ///< The run fails unless it is.
};
/// For work that times itself, once, because it moves on with each step or runs on several threads.
void addTrial(const std::string& name, std::function<TrialResult()> trial);

double secondsOf(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
}

inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void addAnswerTrials();
void addBlastContests();
void addBlockoutTrials();
void addDebuggerTrials();
void addGridTrials();
void addLimitTrials();
void addNavTrials();
void addPlaytestTrials();
void addStartTrials();
void addThinkerTrials();
void addPathContests();
void addRayContests();
void addWeaponTrials();

} // namespace sightline::bench
