#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// Does nothing if the charge is spent or disabled. `by` gets the blame if it has no owner.
void setOff(SimulationState& sim, std::size_t charge, double time, std::optional<std::size_t> by);

/// Sets off each proximity charge that has an enemy in its shape and in its sight.
void tripProximityCharges(SimulationState& sim, double time);

} // namespace sightline
