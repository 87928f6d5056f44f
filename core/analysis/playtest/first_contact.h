#pragma once

#include "core/analysis/playtest/player_floor.h"

namespace sightline {

/// The places in a list of spawns of two that are rivals.
using SpawnPair = std::array<std::size_t, 2>;

/// Returns each pair once. `one` and `other` name a spawn or a team each, and an empty one stands for all.
std::vector<SpawnPair> rivalsAmong(const Named<Marker>& spawns, const std::string& one = {},
                                   const std::string& other = {});
/// Returns those of the pairs that see each other.
std::vector<SpawnPair> exposedAmong(const PlayerFloor& floor, const Named<Marker>& spawns,
                                    std::vector<SpawnPair> pairs);

/// The earliest time at which two who leave their spawns at once, each by any way, could see each other.
struct Contact {
    SpawnPair spawns{};
    double seconds = infinity; ///< It stays infinite if they never could.
    std::array<Vec3, 2> places{};
};

/// Returns one for each pair.
std::vector<Contact> firstContacts(const PlayerFloor& floor, const Named<Marker>& spawns,
                                   std::span<const SpawnPair> pairs, const JobContext& job);

} // namespace sightline
