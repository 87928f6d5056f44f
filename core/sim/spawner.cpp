#include "core/sim/spawner.h"

#include <fmt/format.h>

namespace sightline {

Spawner::Spawner(SimulationState& sim) : m_sim(sim) {
    const std::vector<std::size_t> markers = orderByName(sim.scene.markers);
    std::vector<std::size_t> unplaced;
    for (const auto& [name, definition] : sim.scene.actors) {
        ActorState& actor = sim.actors[m_players.size()];
        Player& player = m_players.emplace_back(Player{actor.firearms, {}, {sim.seed, name, "spawn"}});
        for (const std::size_t marker : markers)
            if (sim.scene.markers[marker].value.isSpawnFor(definition.team))
                player.spawns.push_back(&sim.scene.markers[marker]);
        // One who waits for a spawn is out of the level, as the dead are, and has been since before the start.
        if (!player.spawns.empty()) {
            std::tie(actor.vitals.health, actor.deathTime) = std::pair{0.0, -infinity};
            unplaced.push_back(m_players.size() - 1);
        }
    }
    for (const std::size_t index : shuffled(std::move(unplaced))) {
        if (ActorState& actor = sim.actors[index]; place(index)) {
            actor.vitals = Vitality{*actor.character, actor.definition->health};
            actor.deathTime = infinity;
        }
    }
    sim.actorIndex.gather(sim.actors);
}

std::vector<std::pair<std::size_t, EventId>> Spawner::respawn(double previous, double time) {
    const Match& match = *m_sim.scene.match;
    std::vector<std::size_t> due;
    for (const std::size_t index : m_sim.byName)
        if (const double death = m_sim.actors[index].deathTime;
            death == -infinity || (match.mode != MatchMode::Elimination && death <= previous + tolerance &&
                                   death + match.respawn <= time + tolerance))
            due.push_back(index);

    std::vector<std::pair<std::size_t, EventId>> spawned;
    for (const std::size_t index : shuffled(std::move(due))) {
        const auto spawn = place(index);
        if (!spawn)
            continue;
        refit(index, time);
        const ActorState& actor = m_sim.actors[index];
        const RiseEvent rise{actor.name, actor.vitals.health, true, m_sim.events.name(*spawn)};
        spawned.emplace_back(index, m_sim.events.add(time, EventId::None, rise));
    }
    return spawned;
}

std::vector<std::size_t> Spawner::shuffled(std::vector<std::size_t> actors) {
    std::vector<std::pair<double, std::size_t>> lots;
    lots.reserve(actors.size());
    for (const std::size_t actor : actors)
        lots.emplace_back(m_players[actor].dice.unit(), actor);
    std::ranges::sort(lots);
    std::ranges::copy(lots | std::views::values, actors.begin());
    return actors;
}

std::optional<std::string> Spawner::place(std::size_t index) {
    ActorState& actor = m_sim.actors[index];
    Player& player = m_players[index];
    const Vec3 before = actor.position;
    const auto isFree = [&](const NamedEntry<Marker>* spawn) {
        actor.position = spawn->value.position;
        return std::ranges::none_of(m_sim.actors,
                                    [&](const ActorState& other) { return other.isAlive() && actor.overlaps(other); });
    };
    const NamedEntry<Marker> own{{}, {.position = actor.definition->position, .yaw = actor.definition->yaw}};
    std::vector<const NamedEntry<Marker>*> free;
    std::ranges::copy_if(player.spawns.empty() ? std::vector{&own} : player.spawns, std::back_inserter(free), isFree);
    if (free.empty()) {
        actor.position = before;
        return std::nullopt;
    }
    const auto& [name, spawn] = *free[static_cast<std::size_t>(player.dice.below(static_cast<int>(free.size())))];
    actor.position = spawn.position;
    actor.aim = {spawn.yaw, player.spawns.empty() ? actor.definition->pitch : 0};
    m_sim.actorIndex.follow(index, actor.position);
    return name;
}

void Spawner::refit(std::size_t index, double time) {
    ActorState& actor = m_sim.actors[index];
    if (actor.posture() != Posture::Standing) {
        actor.setPosture(Posture::Standing);
        m_sim.events.add(time, EventId::None, PostureEvent{actor.name, Posture::Standing});
    }
    actor.vitals = Vitality{*actor.character};
    actor.vitals.revive(time);
    actor.deathTime = actor.sightsUpFrom = infinity;
    actor.blindUntil = actor.riseSpeed = 0;
    actor.velocity = Vec3{0};
    actor.linkEnd.reset();
    actor.wounds.clear();
    actor.firearms = m_players[index].firearms;
    actor.inHand = 0;
    // Each life has dice of its own, or its shots would scatter as those of the last did.
    const Scoreboard::Entry& entry = m_sim.scoreboard.actors()[index];
    for (CarriedWeapon& firearm : actor.firearms)
        firearm.handling = {*firearm.weapon, m_sim.seed, fmt::format("{} {}", entry.name, entry.deaths)};
}

} // namespace sightline
