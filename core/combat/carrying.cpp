#include "core/combat/carrying.h"

#include "core/combat/pickups.h"

#include <fmt/format.h>

namespace sightline {
namespace {

void takeInHand(Fighter& fighter, std::size_t firearm, double time) {
    fighter.inHand = firearm;
    fighter.firearm()->cycle.draw(time);
    if (const Weapon& weapon = *fighter.firearm()->weapon; fighter.sightsUpFrom < infinity)
        fighter.sightsUpFrom = time + weapon.switchTime + weapon.aimTime;
}

} // namespace

void switchWeapon(Battlefield& field, std::size_t actor, NameId weapon, double time) {
    Fighter& fighter = field.fighters[actor];
    const auto wanted = std::ranges::find_if(
        fighter.firearms, [&](const Firearm& each) { return each.name == weapon && &each != fighter.firearm(); });
    if (wanted == fighter.firearms.end())
        return;
    fighter.firearm()->cycle.putAway(time);
    takeInHand(fighter, static_cast<std::size_t>(wanted - fighter.firearms.begin()), time);
    field.recorder.add(time, EventId::None, SwitchEvent{fighter.name, weapon});
}

void dropWeapon(Battlefield& field, std::size_t actor, double time) {
    Fighter& fighter = field.fighters[actor];
    if (!fighter.firearm())
        return;
    fighter.firearm()->cycle.putAway(time);
    const Ray down{fighter.middle(), -worldUp};
    const auto floor = fighter.airborne ? field.level.closestHit(down) : std::nullopt;
    const NameId name =
        field.recorder.name(fmt::format("dropped by {} at {:.3f} s", field.scene.actors[actor].name, time));
    const LooseFirearm& loose = field.loose.emplace_back(
        LooseFirearm{name, *fighter.firearm(), floor ? down.at(floor->distance()) : fighter.position});
    field.recorder.add(
        time, EventId::None,
        DropEvent{fighter.name, loose.firearm.name, name, loose.position, loose.firearm.cycle.roundsAt(time)});
    fighter.firearms.erase(fighter.firearms.begin() + static_cast<std::ptrdiff_t>(fighter.inHand));
    if (!fighter.firearms.empty())
        takeInHand(fighter, fighter.inHand % fighter.firearms.size(), time);
}

void pickUpWeapon(Battlefield& field, std::size_t actor, double time) {
    Fighter& fighter = field.fighters[actor];
    const auto nearest = looseWithinReach(field, fighter);
    if (!nearest)
        return;
    if (fighter.firearm())
        fighter.firearm()->cycle.putAway(time);
    const auto loose = field.loose.begin() + static_cast<std::ptrdiff_t>(*nearest);
    Firearm& taken = fighter.firearms.emplace_back(loose->firearm);
    taken.handling = {*taken.weapon, field.seed, field.scene.actors[actor].name};
    field.recorder.add(time, EventId::None,
                       PickupEvent{fighter.name, taken.name, loose->name, taken.cycle.roundsAt(time)});
    if (loose->pickup)
        takePickup(field, actor, *loose->pickup, time);
    field.loose.erase(loose);
    takeInHand(fighter, fighter.firearms.size() - 1, time);
}

std::optional<std::size_t> looseWithinReach(const Battlefield& field, const Fighter& fighter) {
    constexpr double reach = 2;
    const auto distanceTo = [&](const LooseFirearm& loose) {
        const double height = std::clamp(loose.position.y - fighter.position.y, 0.0, fighter.character->height);
        return glm::distance(loose.position, fighter.position + worldUp * height);
    };
    const auto nearest = std::ranges::min_element(field.loose, {}, distanceTo);
    if (nearest == field.loose.end() || distanceTo(*nearest) > reach + tolerance)
        return std::nullopt;
    return static_cast<std::size_t>(nearest - field.loose.begin());
}

} // namespace sightline
