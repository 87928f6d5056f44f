#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// Returns the shooter itself or one of its allies, if a weapon's blast at a point would hurt any of them.
std::optional<std::size_t> friendInBlast(const SimulationState& sim, std::size_t shooter, const Weapon& weapon,
                                         Vec3 burst);

/// Returns about how long a shooter would take to kill a target with one of its weapons, drawing and loading it
/// included. It is infinite for a weapon that is spent or cannot hurt it from there.
double secondsToKillWith(const SimulationState& sim, std::size_t shooter, const CarriedWeapon& firearm,
                         std::size_t target, double time);

/// Returns the weapon to fight a target with. That is the one in hand, unless another is clearly better.
const CarriedWeapon& bestWeaponAgainst(const SimulationState& sim, std::size_t shooter, std::size_t target,
                                       double time);

} // namespace sightline
