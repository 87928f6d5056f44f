#pragma once

#include "core/sim/movement_state.h"

/// How actors keep out of each other, and still get by.
namespace sightline {

/// Returns the living actor whom a stride would first run into, if any.
std::optional<std::size_t> actorInTheWay(const SimulationState& sim, std::size_t walker, Vec2 offset);

/// Cuts short a stride that has yet to be published, if a wall has turned it into someone.
void backOffActors(const SimulationState& sim, MovementState& mover, std::size_t walker);

/// Takes a stride that `other` is in the way of. A walker goes round on whichever side is free. If neither is, an idle
/// ally makes way, and so does one of higher rank who is coming the other way.
void strideRound(SimulationState& sim, std::span<MovementState> movers, std::size_t walker, std::size_t other,
                 Vec2 offset);
/// The same for one who is steered by hand, and so only slides along the other.
void strideAgainst(SimulationState& sim, MovementState& mover, std::size_t walker, std::size_t other, Vec2 offset);

} // namespace sightline
