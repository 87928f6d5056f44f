#pragma once

#include "core/analysis/levels/cutaway/cutaway.h"
#include "core/analysis/levels/cutaway/player_space.h"

namespace sightline {

/// Returns how an object of a level that lies under the open sky is drawn. A roof is left out. A wall that has players
/// on only one side, or a room on only one side, faces that way. A mesh that holds a room is marked `hasFaces`.
Cutaway::Cut cutInOpenLevel(std::size_t object, const Structure& structure, const PlayerSpace& reached,
                            const PlayerSpace& indoors);

/// Returns whether there is floor on the top of a solid's box.
bool carriesFloor(const Solid& solid, const PlayerSpace& reached);

} // namespace sightline
