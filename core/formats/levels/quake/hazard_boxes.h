#pragma once

#include "core/model/scene.h"
#include "core/world/world_state.h"

namespace sightline::quake {

/// Returns zones that fill a box or a hull and stay inside its outline, so that the floor beside it is safe.
/// A floor among `solids` that is flush with its top stays safe too.
std::vector<Marker> hazardsFilling(const Form& brush, double damage, const WorldState& solids);

} // namespace sightline::quake
