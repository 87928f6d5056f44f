#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// Resolves a blast's first four stages: overlap, query points, rays and their effect.
void detonate(SimulationState& sim, const Blast& blast, double time, EventId cause);

/// Lets each fire hurt those whom its rays reach, for the time since it last did.
void burn(SimulationState& sim, double time);

} // namespace sightline
