#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// The raisable bodies that a living healer can reach, nearest first.
std::vector<std::size_t> bodiesInReach(const SimulationState& sim, const ActorState& healer);

/// Raises the nearest that has room to stand. One that thinks is only told so, and its machine must make it rise.
void resurrect(SimulationState& sim, const ActorState& healer, double time, EventId cause);

} // namespace sightline
