#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

// Changing what an actor holds. Whatever comes to hand takes its switch time, and a reload under way is cancelled.

/// Does nothing unless it carries one of that name beside the one in hand.
void switchWeapon(SimulationState& sim, std::size_t actorId, NameId weapon, double time);
/// Leaves the one in hand on the ground, with its rounds.
void dropWeapon(SimulationState& sim, std::size_t actorId, double time);
void pickUpWeapon(SimulationState& sim, std::size_t actorId, double time);
/// Takes one of the simulation's loose weapons, wherever that lies.
void takeWeapon(SimulationState& sim, std::size_t actorId, std::size_t index, double time);

/// The nearest of the simulation's loose weapons within 2 m of the actor's body that no wall keeps from it.
std::optional<std::size_t> looseWithinReach(const SimulationState& sim, const ActorState& actor);

} // namespace sightline
