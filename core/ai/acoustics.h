#pragma once

#include "core/combat/simulation_state.h"
#include "core/nav/navigator.h"

namespace sightline {

/// Returns the place on the floor, or on a grid, from which a noise sets out.
std::optional<Vec3> floorUnder(const SimulationState& sim, const Noise& noise);

/// Works out how far a noise has to go to reach a listener: straight if nothing blocks sight, and otherwise by the
/// shortest way over the floor.
ListenEvent listenTo(SimulationState& sim, Navigator& navigator, const Noise& noise, const ActorState& listener);

} // namespace sightline
