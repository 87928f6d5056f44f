#pragma once

#include "core/analysis/playtest/tally.h"
#include "core/model/schema/enum_words.h"

namespace sightline {

/// One thing that a lead designer would write down after a playtest.
struct Finding {
    /// The graver come first.
    enum class Kind : std::uint8_t {
        SameRun,
        NoFreeSpawn,
        SpawnsApart,
        Pit,
        UnreachablePlace,
        SideWins,
        SpawnDeaths,
        ExposedSpawn,
        Stuck,
        KillSpot,
        StrongWeapon,
        UnreachableFloor,
        UnusedPickup,
        UnusedFloor
    };

    Kind kind{};
    std::string text;
    double figure = 0; ///< The number that the text gives.
    Vec3 place{0};
    std::string thing;     ///< The spawn, pickup, side or weapon that it is about, if any.
    std::int64_t seed = 0; ///< These three are of a run that shows it.
    double time = 0;
    std::string player;

    /// Returns what designers usually do about one of its kind.
    [[nodiscard]] std::string_view advice() const;
    bool operator==(const Finding&) const = default;
};

template <>
inline constexpr auto wordsOf<Finding::Kind> =
    words("same_run", "no_free_spawn", "spawns_apart", "pit", "unreachable_place", "side_wins", "spawn_deaths",
          "exposed_spawn", "stuck", "kill_spot", "strong_weapon", "unreachable_floor", "unused_pickup", "unused_floor");

inline std::string_view Finding::advice() const {
    constexpr auto advices = words(
        "Nothing is left to chance, so more seeds tell no more. Add bots, spawns or aim error.",
        "Add spawns, or give a machine to the actors who stand on them.",
        "Join the two parts with a door, stairs or a link.",
        "Add stairs, a ladder or a pad, or make it a hazard that kills.",
        "Move it onto open floor, or add a way to it.", "Compare the sides' times to the weapons and the objectives.",
        "Give the spawn cover, or move it away from the fighting.", "Put a wall between them, or move one of them.",
        "Watch the run. Look for a gap that is barely wide enough, or a place where two cannot pass.",
        "Take cover from the spot, or open a second line onto it.",
        "Weaken it, make it come back less often, or put it in a riskier place.",
        "If it is meant for play, add a way in.", "Move it nearer to the main ways, or make it worth more.",
        "Put something there that players want, lead a way through it, or cut it.");
    static_assert(advices.size() == wordsOf<Kind>.size());
    return advices.at(static_cast<std::size_t>(kind));
}

} // namespace sightline
