#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// Brings back the pickups that are due.
void respawnPickups(SimulationState& sim, double time);
/// Lets an actor who has just walked from `from` take each pickup on its way that would help it. Outside a match,
/// it leaves those that have a weapon.
void takePickupsPassed(SimulationState& sim, std::size_t actorId, Vec3 from, double time);
/// Gives an actor the health, armour and ammunition of one of the scene's pickups, and takes that away.
void takePickup(SimulationState& sim, std::size_t actorId, std::size_t pickup, double time);

} // namespace sightline
