#include "core/model/sides.h"

#include "core/model/limits.h"

#include <fmt/format.h>

#include <set>

namespace sightline {

Named<Actor> playersOf(const Scene& scene) {
    Named<Actor> players = scene.actors;
    const int bots = scene.match ? std::clamp(scene.match->bots, 0, limits::bots) : 0;
    if (bots == 0)
        return players;
    const std::vector<std::string> teams = spawnTeamsOf(scene);
    const auto isTaken = [&](const std::string& name) {
        return scene.actors.find(name) || scene.objects.find(name) || scene.markers.find(name) ||
               scene.pickups.find(name) || scene.charges.find(name) || std::ranges::count(teams, name) > 0;
    };
    for (int number = 1; players.size() < scene.actors.size() + static_cast<std::size_t>(bots); ++number) {
        const std::string name = fmt::format("bot {}", number);
        if (isTaken(name))
            continue;
        Actor bot{.team = teams.empty() ? "" : teams[(players.size() - scene.actors.size()) % teams.size()]};
        const NamedEntry<Marker>* first = nullptr;
        for (const auto& marker : scene.markers)
            if (marker.value.isSpawnFor(bot.team) && (!first || marker.name < first->name))
                first = &marker;
        bot.position = first ? first->value.position : Vec3{0};
        players.push_back({name, std::move(bot)});
    }
    return players;
}

std::vector<std::string> sidesOf(const Named<Actor>& players) {
    std::set<std::string> sides;
    for (const auto& player : players)
        sides.insert(sideOf(player));
    return {sides.begin(), sides.end()};
}

Named<Marker> spawnsOf(const Scene& scene) {
    Named<Marker> spawns;
    for (const auto& marker : scene.markers)
        if (marker.value.kind == MarkerKind::Spawn)
            spawns.push_back(marker);
    return spawns;
}

std::vector<std::string> spawnTeamsOf(const Scene& scene) {
    std::set<std::string> teams;
    for (const auto& [name, marker] : scene.markers)
        if (marker.kind == MarkerKind::Spawn && !marker.team.empty())
            teams.insert(marker.team);
    return {teams.begin(), teams.end()};
}

} // namespace sightline
