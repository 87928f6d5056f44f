#include "core/combat/pickups.h"

#include "core/combat/reach.h"
#include "core/combat/weapon_swaps.h"

namespace sightline {

namespace {

/// Returns whether any of it helped. A `spare` is a weapon that the actor has already, and takes the magazine of.
bool supply(SimulationState& sim, ActorState& actor, const NamedEntry<Pickup>& entry, double time, NameId spare = {}) {
    const Pickup& pickup = entry.value;
    const auto toppedUp = [](double now, double gain, double most) {
        return std::max(now, std::min(now + gain, most));
    };
    actor.vitals.recoverUntil(time);
    const Vitals before{actor.vitals.health, actor.vitals.armor};
    actor.vitals.health = toppedUp(before.health, pickup.health, actor.character->health);
    actor.vitals.armor = toppedUp(before.armor, pickup.armor, std::max(actor.character->armor, pickup.armor));
    int rounds = 0;
    for (CarriedWeapon& firearm : actor.firearms) {
        const double magazines = pickup.ammo + (firearm.name == spare ? 1 : 0);
        rounds += firearm.cycle.restock(
            time, static_cast<int>(std::min(std::round(magazines * firearm.weapon->magazine), 1e8)));
    }
    if (rounds == 0 && actor.vitals.health == before.health && actor.vitals.armor == before.armor)
        return false;
    sim.events.add(
        time, EventId::None,
        SupplyEvent{actor.name, sim.events.name(entry.name), actor.vitals.health, actor.vitals.armor, rounds});
    return true;
}

void takeAway(SimulationState& sim, std::size_t pickup, double time) {
    sim.pickups[pickup].backAt = time + sim.scene.pickups[pickup].value.respawn.value_or(infinity);
}

void walkOver(SimulationState& sim, std::size_t actorId, std::size_t pickup, double time) {
    ActorState& actor = sim.actors[actorId];
    const auto loose = std::ranges::find(sim.loose, pickup, &GroundWeapon::pickup);
    const NameId weapon = loose == sim.loose.end() ? NameId::None : loose->firearm.name;
    if (weapon != NameId::None && std::ranges::count(actor.firearms, weapon, &CarriedWeapon::name) == 0)
        return takeWeapon(sim, actorId, static_cast<std::size_t>(loose - sim.loose.begin()), time);
    if (!supply(sim, actor, sim.scene.pickups[pickup], time, weapon))
        return;
    takeAway(sim, pickup, time);
    if (weapon != NameId::None)
        sim.loose.erase(loose);
}

} // namespace

void respawnPickups(SimulationState& sim, double time) {
    for (std::size_t index = 0; index < sim.pickups.size(); ++index) {
        PickupStatus& status = sim.pickups[index];
        if (status.backAt.value_or(infinity) > time + tolerance)
            continue;
        status.backAt.reset();
        if (status.weapon)
            sim.loose.push_back(*status.weapon);
        sim.events.add(time, EventId::None, RespawnEvent{sim.events.name(sim.scene.pickups[index].name)});
    }
}

void takePickupsPassed(SimulationState& sim, std::size_t actorId, Vec3 from, double time) {
    constexpr double pickupRadius = 0.3;
    ActorState& actor = sim.actors[actorId];
    const Character& body = *actor.character;
    const Vec3 to = actor.position;
    for (const std::size_t index : sim.pickupsByName) {
        const NamedEntry<Pickup>& entry = sim.scene.pickups[index];
        const Vec3 place = entry.value.position;
        const bool isPassed = place.y >= std::min(from.y, to.y) - body.stepHeight - pickupRadius &&
                              place.y <= std::max(from.y, to.y) + body.height &&
                              glm::distance(nearestOnSegment(planOf(place), planOf(from), planOf(to)), planOf(place)) <=
                                  body.radius + pickupRadius;
        const bool isOnOffer = isPassed && actor.isAlive() && !sim.pickups[index].backAt &&
                               (entry.value.weapon.empty() || sim.scene.match);
        if (isOnOffer && canReach(sim.level, actor, place))
            walkOver(sim, actorId, index, time);
    }
}

void takePickup(SimulationState& sim, std::size_t actorId, std::size_t pickup, double time) {
    supply(sim, sim.actors[actorId], sim.scene.pickups[pickup], time);
    takeAway(sim, pickup, time);
}

} // namespace sightline
