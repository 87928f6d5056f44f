#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

struct Throw {
    Vec2 look{0};
    Vec3 burst{0};
    double miss = infinity; ///< The metres from the burst to the point that was asked for.
};

/// Returns the look from which a grenade bursts nearest to a point, once it has bounced and rolled through the level as
/// that is now.
Throw bestThrowTo(const SimulationState& sim, std::size_t thrower, const Weapon& weapon, Vec3 point, double time);

} // namespace sightline
