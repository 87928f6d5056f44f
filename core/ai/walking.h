#pragma once

#include "core/combat/simulation_state.h"
#include "core/nav/navigator.h"

namespace sightline {

/// Returns the quickest path to a goal, or to as near as the walker can get. One who is on a link or in the air first
/// finishes that.
NavPath pathFor(NavSpace& space, const ActorState& walker, Vec3 goal);

/// Sends an actor along that path.
void setOut(SimulationState& sim, Navigator& navigator, ActorState& walker, Vec3 goal, double time);

} // namespace sightline
