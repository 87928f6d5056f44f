#pragma once

#include "core/analysis/weapons/spray.h"
#include "core/model/character.h"
#include "core/model/explosive.h"

#include <span>
#include <stop_token>

namespace sightline {

// What many seeds say about a weapon. Shots go straight, as with sights that are zeroed for the range.

inline constexpr int practicalKillSeeds = 1000;

/// The same spray with many seeds, from the options' own on.
struct SprayCloud {
    int seeds = 0;                 ///< Fewer than practicalKillSeeds only for sprays of thousands of projectiles.
    std::vector<glm::vec2> hits;   ///< As a SprayShot's offsets.
    std::vector<double> hitChance; ///< By shot: the share of its projectiles that hit the target.
};

SprayCloud cloudOf(const Weapon& weapon, const Character& target, const SprayOptions& options, double range);

/// The time in which a Shooter kills a still target, down the sights. A time is infinite for no kill.
struct PracticalKill {
    static constexpr double patience = 10; ///< Seconds, after which it is no kill.

    double range = 0;
    double quick = infinity; ///< One seed in ten is as quick.
    double median = infinity;
    double slow = infinity; ///< Nine in ten are as quick.
    double noKillShare = 1;
    std::vector<double> times; ///< Of each seed, rising.

    [[nodiscard]] double chanceBy(double time) const {
        const auto killed = std::ranges::upper_bound(times, time + tolerance) - times.begin();
        return times.empty() ? 0 : static_cast<double>(killed) / static_cast<double>(times.size());
    }
};

/// `ranges` must rise. The options' number of shots does not count, and their recoil control overrides the shooter's.
std::vector<PracticalKill> practicalKills(const Weapon& weapon, const Named<Explosive>& explosives,
                                          const Character& target, const Character& shooter,
                                          const SprayOptions& options, std::span<const double> ranges,
                                          const std::stop_token& stop = {});

} // namespace sightline
