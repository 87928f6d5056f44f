#include "core/analysis/playtest/match_watcher.h"

#include "core/model/sides.h"

#include <boost/crc.hpp>

namespace sightline {

EventFilter MatchWatcher::filter() const {
    return EventFilter::only<ShotEvent, DamageEvent, DeathEvent, RiseEvent, SwitchEvent, PickupEvent, SupplyEvent>();
}

void MatchWatcher::begin(const RunInfo& info, const NameTable& names) {
    m_names = &names;
    m_players.resize(info.actors.size());
    for (std::size_t player = 0; player < m_players.size(); ++player) {
        m_places[info.actors[player].name] = player;
        m_tally.sides[m_scene.actors[player].name] = sideOf(m_scene.actors[player]);
        if (info.actors[player].isAlive())
            placeSpawn(player, 0, info.actors[player].position);
    }
}

void MatchWatcher::take(EventId /*id*/, const Event& event) {
    const auto index = playerOf(event.subject());
    if (!index)
        return;
    Player& player = m_players[*index];
    if (const auto* shot = event.as<ShotEvent>(); shot && std::exchange(player.lastShot, event.time) != event.time) {
        player.weapon = (*m_names)[shot->weapon];
        ++player.shotsUnmatched;
        count(Tally::Kind::Shots, *index, player.weapon, event.time);
    } else if (const auto* damage = event.as<DamageEvent>()) {
        takeDamage(*damage, event.time);
    } else if (const auto* death = event.as<DeathEvent>()) {
        m_unplaced.push_back({event.time, *index, *death});
    } else if (event.as<RiseEvent>()) {
        m_unplaced.push_back({event.time, *index});
    } else if (const auto* change = event.as<SwitchEvent>()) {
        player.weapon = (*m_names)[change->weapon];
    } else if (const auto* taken = event.as<PickupEvent>()) {
        player.weapon = (*m_names)[taken->weapon];
        takePickup(taken->actor, (*m_names)[taken->pickup], event.time);
    } else if (const auto* supply = event.as<SupplyEvent>()) {
        takePickup(supply->actor, (*m_names)[supply->pickup], event.time);
    }
}

void MatchWatcher::takePickup(NameId actor, const std::string& pickup, double time) {
    // A weapon that comes with health has an event for each.
    if (const auto player = playerOf(actor);
        player && std::exchange(m_lastTaking, {time, pickup}) != std::pair{time, pickup})
        count(Tally::Kind::Taken, *player, pickup, time);
}

void MatchWatcher::look(double time, std::span<const ActorStatus> players,
                        const std::function<bool(std::size_t)>& wantsToWalk) {
    for (const Unplaced& unplaced : std::exchange(m_unplaced, {})) {
        if (unplaced.death)
            placeDeath(unplaced, players);
        else
            placeSpawn(unplaced.player, unplaced.time, players[unplaced.player].position);
    }
    for (; time >= nextSample() - tolerance; ++m_samples) {
        m_scoreboard.countControl(players, Tally::sampleSeconds);
        for (std::size_t player = 0; player < players.size(); ++player)
            if (players[player].isAlive())
                sample(player, time, players[player].position, wantsToWalk(player) && !isAtEnemy(player, players));
    }
}

Tally MatchWatcher::finish(double seconds, const Scoreboard::Entry* winner) && {
    const auto alive = m_tally.sums(Tally::Kind::Traffic, &Tally::Key::player);
    for (std::size_t player = 0; player < m_players.size(); ++player)
        if (!alive.contains(m_scene.actors[player].name) && m_scoreboard.actors()[player].deaths == 0)
            count(Tally::Kind::LeftOut, player, {}, 0, m_scene.actors[player].value.position);
    boost::crc_32_type fingerprint;
    for (const auto& [key, each] : m_tally.counts) {
        const Moment& first = each.first;
        const std::array numbers{static_cast<double>(each.total), first.time, first.place.x, first.place.z};
        fingerprint.process_bytes(numbers.data(), sizeof numbers);
    }
    m_tally.outcomes = {{m_seed, seconds, winner ? winner->name : "",
                         static_cast<std::int64_t>(m_tally.total(Tally::Kind::Kills)), fingerprint.checksum()}};
    return std::move(m_tally);
}

/// Two enemies who push at each other are not held up by the level.
bool MatchWatcher::isAtEnemy(std::size_t player, std::span<const ActorStatus> players) const {
    constexpr double armsLength = 1.5;
    for (std::size_t other = 0; other < players.size(); ++other)
        if (other != player && glm::distance(players[other].position, players[player].position) < armsLength &&
            players[other].isAlive() && sideOf(m_scene.actors[other]) != sideOf(m_scene.actors[player]))
            return true;
    return false;
}

std::optional<std::size_t> MatchWatcher::playerOf(NameId name) const {
    const auto found = m_places.find(name);
    return found == m_places.end() ? std::nullopt : std::optional{found->second};
}

void MatchWatcher::count(Tally::Kind kind, std::size_t player, const std::string& name, double time, Vec3 place,
                         std::int64_t total) {
    m_tally.count(
        {kind, kind < Tally::Kind::Shots ? Tally::cellOf(place) : Tally::Cell{}, m_scene.actors[player].name, name},
        {total, {m_seed, time, place}});
}

void MatchWatcher::takeDamage(const DamageEvent& damage, double time) {
    const std::size_t victim = m_places.at(damage.target);
    const auto attacker = m_players[victim].hurtBy = playerOf(damage.actor);
    const bool isBurn = !damage.factors.empty() && damage.factors.back().kind == Factor::Kind::Burning;
    if (!attacker || isBurn || sideOf(m_scene.actors[*attacker]) == sideOf(m_scene.actors[victim]))
        return;
    if (Player& player = m_players[*attacker];
        player.shotsUnmatched > 0 && std::exchange(player.lastHit, time) != time) {
        --player.shotsUnmatched;
        count(Tally::Kind::Hits, *attacker, {}, time);
    }
}

/// A game's trace may name neither the killer nor the weapon. The last hit then tells.
void MatchWatcher::placeDeath(const Unplaced& unplaced, std::span<const ActorStatus> players) {
    const auto& [time, victim, event] = unplaced;
    const Player& dead = m_players[victim];
    const auto killer = event->killer == NameId::None ? dead.hurtBy : playerOf(event->killer);
    const std::string& weapon =
        event->weapon == NameId::None && killer ? m_players[*killer].weapon : (*m_names)[event->weapon];
    const Vec3 place = players[victim].position;
    const Vec3 from = players[killer.value_or(victim)].position;
    count(Tally::Kind::Deaths, victim, weapon, time, place);
    if (m_scoreboard.countDeath(victim, killer))
        count(Tally::Kind::Kills, *killer, weapon, time, from);
    if (!dead.spawn.empty() && time - dead.spawnedAt <= Tally::earlySeconds + tolerance)
        count(Tally::Kind::EarlyDeaths, victim, dead.spawn, time, place);
    m_tally.deaths.push_back(
        {{m_seed, time, place}, m_scene.actors[victim].name, killer ? m_scene.actors[*killer].name : "", weapon, from});
}

void MatchWatcher::placeSpawn(std::size_t index, double time, Vec3 feet) {
    const std::vector<std::string>& weapons = m_scene.actors[index].value.weapons;
    Player& player = m_players[index];
    player = {.weapon = weapons.empty() ? "" : weapons.front(),
              .shotsUnmatched = player.shotsUnmatched,
              .spawnedAt = time,
              .anchor = feet};
    double nearest = 2; // Metres, for a trace whose first pose comes a moment after the spawn.
    for (const auto& [name, marker] : m_scene.markers)
        if (const double metres = glm::distance(marker.position, feet);
            marker.kind == MarkerKind::Spawn && metres < nearest)
            std::tie(player.spawn, nearest) = std::tie(name, metres);
    if (!player.spawn.empty())
        count(Tally::Kind::Lives, index, player.spawn, time, feet);
}

/// One who has wanted to walk for a second, and is still within half a metre, was stuck for all that time.
void MatchWatcher::sample(std::size_t index, double time, Vec3 feet, bool wantsToWalk) {
    constexpr int patience = 10;
    constexpr double somewhere = 0.5;
    Player& player = m_players[index];
    count(Tally::Kind::Traffic, index, player.weapon, time, feet);
    if (!wantsToWalk || glm::distance(feet, player.anchor) > somewhere)
        std::tie(player.anchor, player.samplesHeld) = std::pair{feet, 0};
    else if (++player.samplesHeld >= patience)
        count(Tally::Kind::Stuck, index, {}, time, feet, player.samplesHeld == patience ? patience : 1);
}

} // namespace sightline
