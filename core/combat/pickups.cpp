#include "core/combat/pickups.h"

namespace sightline {

namespace {

/// Returns whether any of it helped.
bool supply(Battlefield& field, Fighter& fighter, const NamedEntry<Pickup>& entry, double time) {
    const Pickup& pickup = entry.value;
    const auto toppedUp = [](double now, double gain, double most) {
        return std::max(now, std::min(now + gain, most));
    };
    const Vitals before = fighter.vitals;
    fighter.vitals.health = toppedUp(before.health, pickup.health, fighter.character->health);
    fighter.vitals.armor = toppedUp(before.armor, pickup.armor, std::max(fighter.character->armor, pickup.armor));
    int rounds = 0;
    for (Firearm& firearm : fighter.firearms)
        rounds += firearm.cycle.restock(
            time, static_cast<int>(std::min(std::round(pickup.ammo * firearm.weapon->magazine), 1e8)));
    if (rounds == 0 && fighter.vitals.health == before.health && fighter.vitals.armor == before.armor)
        return false;
    field.recorder.add(time, EventId::None,
                       SupplyEvent{fighter.name, field.recorder.name(entry.name), fighter.vitals.health,
                                   fighter.vitals.armor, rounds});
    return true;
}

void takeAway(Battlefield& field, std::size_t pickup, double time) {
    field.pickups[pickup].backAt = time + field.scene.pickups[pickup].value.respawn.value_or(infinity);
}

} // namespace

void respawnPickups(Battlefield& field, double time) {
    for (std::size_t index = 0; index < field.pickups.size(); ++index) {
        PickupStatus& status = field.pickups[index];
        if (status.backAt.value_or(infinity) > time + tolerance)
            continue;
        status.backAt.reset();
        if (status.weapon)
            field.loose.push_back(*status.weapon);
        field.recorder.add(time, EventId::None, RespawnEvent{field.recorder.name(field.scene.pickups[index].name)});
    }
}

void takePickupsPassed(Battlefield& field, std::size_t actor, Vec3 from, double time) {
    constexpr double pickupRadius = 0.3;
    Fighter& fighter = field.fighters[actor];
    const Character& body = *fighter.character;
    const Vec3 to = fighter.position;
    for (std::size_t index = 0; index < field.pickups.size() && fighter.isAlive(); ++index) {
        const NamedEntry<Pickup>& entry = field.scene.pickups[index];
        const Vec3 place = entry.value.position;
        const bool isPassed = place.y >= std::min(from.y, to.y) - body.stepHeight - pickupRadius &&
                              place.y <= std::max(from.y, to.y) + body.height &&
                              glm::distance(nearestOnSegment(planOf(place), planOf(from), planOf(to)), planOf(place)) <=
                                  body.radius + pickupRadius;
        if (isPassed && !field.pickups[index].backAt && entry.value.weapon.empty() &&
            supply(field, fighter, entry, time))
            takeAway(field, index, time);
    }
}

void takePickup(Battlefield& field, std::size_t actor, std::size_t pickup, double time) {
    supply(field, field.fighters[actor], field.scene.pickups[pickup], time);
    takeAway(field, pickup, time);
}

} // namespace sightline
