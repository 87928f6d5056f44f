#include "core/ai/weapon_choice.h"

#include "core/combat/shooter.h"
#include "core/model/dice.h"

namespace sightline {
namespace {

const Explosive* harmfulExplosiveOf(const SimulationState& sim, const Weapon& weapon) {
    const Explosive* explosive = sim.document.explosives.find(weapon.projectile.explosive);
    return explosive && explosive->harms() ? explosive : nullptr;
}

} // namespace

std::optional<std::size_t> friendInBlast(const SimulationState& sim, std::size_t shooter, const Weapon& weapon,
                                         Vec3 burst) {
    const Explosive* explosive = harmfulExplosiveOf(sim, weapon);
    if (!explosive)
        return std::nullopt;
    const auto rankOf = [&](std::size_t actor) { return std::pair{actor != shooter, sim.actors[actor].rank}; };
    std::optional<std::size_t> first;
    sim.actorIndex.within(Bounds::around(burst, Vec3{explosive->radius}), [&](std::size_t index) {
        const ActorState& other = sim.actors[index];
        if (!other.isAlive() || sim.actors[shooter].isEnemyOf(other) || (first && rankOf(*first) < rankOf(index)))
            return;
        const double distance = std::max(other.capsule().nearestSurface(burst, infinity).distance, 0.0);
        const auto isExposed = [&](Vec3 point) {
            return !sim.level.firstBlocker(Ray::between(burst, point), &Material::blocksBlast);
        };
        if (distance <= explosive->radius && explosive->damage.at(distance) > 0 &&
            std::ranges::any_of(other.sightPoints(), isExposed))
            first = index;
    });
    return first;
}

double secondsToKillWith(const SimulationState& sim, std::size_t shooter, const CarriedWeapon& firearm,
                         std::size_t target, double time) {
    const ActorState& self = sim.actors[shooter];
    const ActorState& other = sim.actors[target];
    const Weapon& weapon = *firearm.weapon;
    const Projectile& projectile = weapon.projectile;
    const double range = glm::distance(self.eyes(), other.middle());
    const double flight = range / projectile.speed.value_or(infinity);
    if (firearm.isSpentAt(time) ||
        range - other.character->radius > std::min(projectile.range, projectile.longestThrow(sim.scene.gravity)) ||
        (flight > projectile.longestFlight() && projectile.acceleration <= 0))
        return infinity;

    // A body is about as easy to hit as a disc half again as wide.
    const double size = Shooter::leeway(1.5 * other.character->radius + projectile.radius, range);
    const double spread = weapon.spread.min * std::min(weapon.spread.aiming, 1.0);
    const double scatter = spread * spread + 2 * self.character->aimError * self.character->aimError;
    const Explosive* explosive = harmfulExplosiveOf(sim, weapon);
    const double blast = explosive ? explosive->damage.at(range * glm::radians(std::sqrt(scatter))) : 0;
    const double damage =
        (weapon.damage.at(range) * Dice::of(weapon.dice).mean() * std::min(size * size / scatter, 1.0) + blast) *
        weapon.pellets;
    if (damage <= 0)
        return infinity;
    const double shots = std::ceil(other.vitals.lethalOn({}, weapon.armorPenetration) / damage);
    return (&firearm == self.firearm() ? 0 : weapon.switchTime) +
           (firearm.cycle.roundsAt(time) == 0 ? weapon.timeToLoad(true) : 0) + weapon.fireDelay +
           waitsUntilShot(weapon, std::max(shots, 1.0)).seconds(weapon) + projectile.fuse.value_or(flight);
}

const CarriedWeapon& bestWeaponAgainst(const SimulationState& sim, std::size_t shooter, std::size_t target,
                                       double time) {
    constexpr double clearlyBetter = 0.8;
    const ActorState& self = sim.actors[shooter];
    // A grenade is for `throw`, unless it has nothing else.
    const auto costOf = [&](const CarriedWeapon& firearm) {
        const double seconds = secondsToKillWith(sim, shooter, firearm, target, time);
        const bool isUsable =
            seconds < infinity && !friendInBlast(sim, shooter, *firearm.weapon, sim.actors[target].middle());
        return std::tuple{!isUsable, isUsable && firearm.weapon->projectile.fuse,
                          isUsable ? seconds * (&firearm == self.firearm() ? clearlyBetter : 1) : 0,
                          &firearm != self.firearm()};
    };
    return self.firearms.size() == 1 ? self.firearms.front() : *std::ranges::min_element(self.firearms, {}, costOf);
}

} // namespace sightline
