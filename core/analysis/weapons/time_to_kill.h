#pragma once

#include "core/analysis/weapons/victim.h"
#include "core/combat/action_cycle.h"
#include "core/combat/projectile/arc.h"
#include "core/model/delays.h"

namespace sightline {

/// Killing a character with every pellet landing on one part.
struct Kill {
    double damage = 0;           ///< Of one shot with its blasts and its mean roll, before armour.
    std::optional<double> shots; ///< None where it cannot kill.
    std::optional<double> time;  ///< From the pull of the trigger to the killing shot, or to a death by fire.
    std::optional<double> flightTime;

    /// Returns `time` with some delays added. A grenade's flight lasts until its fuse ends.
    [[nodiscard]] std::optional<double> timeWith(Delays delays, const Weapon& weapon) const {
        return time ? std::optional{*time +
                                    delays.seconds(weapon, std::max(*flightTime, weapon.projectile.fuse.value_or(0)))}
                    : time;
    }
};

/// The first part whose own multiplier is nearest 1.
NamedEntry<BodyPart> usualPart(const Character& character);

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

/// Over a long burst from the muzzle, at its full rate, with its pauses and charges, and without reloads or heat.
double damagePerSecond(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target);
/// A level shot in a scene with all the defaults, for at least this far.
Arc levelShot(const Weapon& weapon, double farthest);

} // namespace sightline
