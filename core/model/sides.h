#pragma once

#include "core/model/scene.h"

namespace sightline {

/// A side is a team, or an actor that has none.
inline const std::string& sideOf(const NamedEntry<Actor>& actor) {
    return actor.value.team.empty() ? actor.name : actor.value.team;
}

/// Returns the scene's actors, and after them the bots of its match. A bot has only its name, team and first place.
Named<Actor> playersOf(const Scene& scene);
/// They are in order of name.
std::vector<std::string> sidesOf(const Named<Actor>& players);

/// They are in the scene's order.
Named<Marker> spawnsOf(const Scene& scene);
/// Returns the teams that have spawns, in order of name.
std::vector<std::string> spawnTeamsOf(const Scene& scene);
/// Returns whether a spawn has that name, or is that team's. An empty name stands for any spawn.
inline bool isNamedBy(const NamedEntry<Marker>& spawn, const std::string& name) {
    return name.empty() || spawn.name == name || spawn.value.team == name;
}
inline bool areRivals(const Marker& spawn, const Marker& other) {
    return spawn.team.empty() || spawn.team != other.team;
}

} // namespace sightline
