#pragma once

#include "core/combat/simulation_state.h"
#include "core/nav/navigator.h"

namespace sightline {

/// Sends an actor by the quickest way to a goal, or as near as it can get. Returns whether the way leads there.
/// One who is on a link or in the air first finishes that.
bool setOut(SimulationState& sim, Navigator& navigator, ActorState& walker, Vec3 goal, double time);

} // namespace sightline
