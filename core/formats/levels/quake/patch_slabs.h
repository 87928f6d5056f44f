#pragma once

#include "core/formats/levels/quake/quake_map.h"

namespace sightline::quake {

/// Cuts a patch into thin convex slabs that lie behind its surface, and returns the corners of each in the map's units.
/// A flat patch is one slab.
std::vector<std::vector<Vec3>> slabsOf(const QuakeMap::Patch& patch);

} // namespace sightline::quake
