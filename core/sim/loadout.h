#pragma once

#include "core/sim/simulation.h"

namespace sightline {

struct SimulationState;

Loadout loadoutOf(const SimulationState& sim, std::size_t actorId, double time);

} // namespace sightline
