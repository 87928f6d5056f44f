#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// Resolves a blast's first four stages: overlap, query points, rays and their effect.
void detonate(SimulationState& sim, const Blast& blast, double time, EventId cause);

} // namespace sightline
