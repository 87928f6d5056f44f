#include "core/combat/weapon_swaps.h"

#include "core/combat/pickups.h"
#include "core/combat/reach.h"

#include <fmt/format.h>

namespace sightline {
namespace {

void takeInHand(ActorState& actor, std::size_t firearm, double time) {
    actor.inHand = firearm;
    actor.firearm()->cycle.draw(time);
    if (const Weapon& weapon = *actor.firearm()->weapon; actor.sightsUpFrom < infinity)
        actor.sightsUpFrom = time + weapon.switchTime + weapon.aimTime;
}

} // namespace

void switchWeapon(SimulationState& sim, std::size_t actorId, NameId weapon, double time) {
    ActorState& actor = sim.actors[actorId];
    const auto wanted = std::ranges::find_if(
        actor.firearms, [&](const CarriedWeapon& each) { return each.name == weapon && &each != actor.firearm(); });
    if (wanted == actor.firearms.end())
        return;
    actor.firearm()->cycle.putAway(time);
    takeInHand(actor, static_cast<std::size_t>(wanted - actor.firearms.begin()), time);
    sim.events.add(time, EventId::None, SwitchEvent{actor.name, weapon});
}

void dropWeapon(SimulationState& sim, std::size_t actorId, double time) {
    ActorState& actor = sim.actors[actorId];
    if (!actor.firearm())
        return;
    actor.firearm()->cycle.putAway(time);
    const Ray down{actor.middle(), -worldUp};
    const auto floor = actor.airborne ? sim.level.closestHit(down) : std::nullopt;
    const NameId name = sim.events.name(fmt::format("dropped by {} at {:.3f} s", sim.scene.actors[actorId].name, time));
    const GroundWeapon& loose = sim.loose.emplace_back(
        GroundWeapon{name, *actor.firearm(), floor ? down.at(floor->distance()) : actor.position});
    sim.events.add(time, EventId::None,
                   DropEvent{actor.name, loose.firearm.name, name, loose.position, loose.firearm.cycle.roundsAt(time)});
    actor.firearms.erase(actor.firearms.begin() + static_cast<std::ptrdiff_t>(actor.inHand));
    if (!actor.firearms.empty())
        takeInHand(actor, actor.inHand % actor.firearms.size(), time);
}

void pickUpWeapon(SimulationState& sim, std::size_t actorId, double time) {
    if (const auto nearest = looseWithinReach(sim, sim.actors[actorId]))
        takeWeapon(sim, actorId, *nearest, time);
}

void takeWeapon(SimulationState& sim, std::size_t actorId, std::size_t index, double time) {
    ActorState& actor = sim.actors[actorId];
    if (actor.firearm())
        actor.firearm()->cycle.putAway(time);
    const auto loose = sim.loose.begin() + static_cast<std::ptrdiff_t>(index);
    CarriedWeapon& taken = actor.firearms.emplace_back(loose->firearm);
    taken.handling = {*taken.weapon, sim.seed, sim.scene.actors[actorId].name};
    sim.events.add(time, EventId::None, PickupEvent{actor.name, taken.name, loose->name, taken.cycle.roundsAt(time)});
    if (loose->pickup)
        takePickup(sim, actorId, *loose->pickup, time);
    sim.loose.erase(loose);
    takeInHand(actor, actor.firearms.size() - 1, time);
}

std::optional<std::size_t> looseWithinReach(const SimulationState& sim, const ActorState& actor) {
    constexpr double reach = 2;
    const auto distanceTo = [&](const GroundWeapon& loose) {
        const double height = std::clamp(loose.position.y - actor.position.y, 0.0, actor.character->height);
        return glm::distance(loose.position, actor.position + worldUp * height);
    };
    std::optional<std::size_t> nearest;
    const auto orderOf = [&](std::size_t index) {
        return std::pair<double, const std::string&>{distanceTo(sim.loose[index]),
                                                     sim.events.names()[sim.loose[index].name]};
    };
    for (std::size_t index = 0; index < sim.loose.size(); ++index)
        if (distanceTo(sim.loose[index]) <= reach + tolerance && (!nearest || orderOf(index) < orderOf(*nearest)) &&
            canReach(sim.level, actor, sim.loose[index].position))
            nearest = index;
    return nearest;
}

} // namespace sightline
