#pragma once

#include "core/combat/simulation_state.h"
#include "core/sim/simulation.h"

namespace sightline {

/// Places a scene's actors and pickups, and issues their weapons. The document, scene and sink must outlive the state.
SimulationState initialState(const Document& document, const Scene& scene, std::int64_t seed, const RunOptions& options,
                             EventSink* sink);

/// Returns the most seconds for which a projectile that a recording does not follow can be in flight.
double longestFlightIn(const SimulationState& sim);

} // namespace sightline
