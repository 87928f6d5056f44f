#pragma once

#include "core/model/problems.h"
#include "core/world/world_state.h"

namespace sightline {

/// Returns what is amiss in a scene's level: no floor, a spawn inside a wall, a link that ends in the air, or the wrong
/// units. Each says what to do, and none stops anything. It needs no navmesh, so it is quick.
std::vector<Problem> levelWarnings(const Document& document, const std::string& scene, const WorldState& level);

} // namespace sightline
