#pragma once

#include "core/combat/action_cycle.h"
#include "core/combat/damage.h"
#include "core/combat/projectile/arc.h"
#include "core/model/character.h"
#include "core/model/explosive.h"

namespace sightline {

/// Killing a character with every pellet landing on one part.
struct Kill {
    double damage = 0;           ///< Of one shot with its blasts, before armour.
    std::optional<double> shots; ///< None where it cannot kill.
    std::optional<double> time;  ///< From the pull of the trigger to the killing shot.
    std::optional<double> flightTime;
};

/// The first part whose own multiplier is nearest 1.
NamedEntry<BodyPart> usualPart(const Character& character);

/// What one projectile does to a part of a target, at any distance.
struct HitDamage {
    double forPart = 1; ///< It multiplies the weapon's curve.
    double blast = 0;   ///< Of its explosive, which goes off where it hits. One with a fuse falls to the feet first.

    static HitDamage of(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target,
                        const NamedEntry<BodyPart>& part);
    [[nodiscard]] double at(const Weapon& weapon, double distance) const {
        return directDamage(weapon, forPart, distance) + blast;
    }
};

Kill killAt(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target,
            const NamedEntry<BodyPart>& part, double distance);

/// Where the number of shots to kill takes a new value, with the kill from there on.
struct KillStep {
    double distance = 0;
    Kill kill;
};

/// From 0 to `farthest`, with each change found to within a millimetre.
std::vector<KillStep> killSteps(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target,
                                double farthest);
/// The one that holds at a distance.
Kill killAmong(std::span<const KillStep> steps, double distance);

/// Over a long burst from the muzzle, with its pauses and without reloads.
double damagePerSecond(const Weapon& weapon, double blast);
/// A level shot in a scene with all the defaults, for at least this far.
Arc levelShot(const Weapon& weapon, double farthest);

} // namespace sightline
