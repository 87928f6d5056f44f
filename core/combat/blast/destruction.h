#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// The last stage of the blasts that have done their damage: each breaches or breaks its destructible candidates, and
/// pushes rigid bodies.
void applyDestruction(SimulationState& sim);

} // namespace sightline
