#pragma once

#include "core/sim/barrage.h"

namespace sightline {

/// Fires the shot that a fighter's weapon has due at `time`, within the tick that ends at `until`.
void fireShot(Battlefield& field, Barrage& barrage, std::size_t shooter, double time, double until);

} // namespace sightline
