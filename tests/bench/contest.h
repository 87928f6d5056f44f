#pragma once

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

struct Finding {
    std::string text;
    bool isSound = true; ///< The run fails unless it is.
};
/// For work that times itself, once, because it moves on with each step or runs on several threads.
void addTrial(const std::string& name, std::function<Finding()> trial);

void addBlastContests();
void addPathContests();
void addRayContests();
void addWeaponTrials();

} // namespace sightline::bench
