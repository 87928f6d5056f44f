#pragma once

#include "core/sim/projectile_system.h"

namespace sightline {

/// Fires the shot that an actor's weapon has due at `time`, within the tick that ends at `until`.
void fireShot(SimulationState& sim, ProjectileSystem& projectiles, std::size_t shooter, double time, double until);

} // namespace sightline
