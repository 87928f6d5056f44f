#pragma once

#include "core/path/walk_map.h"
#include "core/world/agent.h"
#include "core/world/world_state.h"

/// A body that is wider than a cell covers a square of them, and is known by the north-west one.
namespace sightline {

/// Returns how many cells wide a body is on a grid. It is 1 on a grid that already keeps the body's middle clear of the
/// level's walls, as a baked one does.
int walkerSizeOn(const Grid& grid, const WorldState& level, const Agent& agent);

/// Returns the middle of the cells that the map's walker covers from a cell.
Vec3 middleOfWalker(const WalkMap& map, Cell cell);
/// Returns the cell from which the map's walker covers a point, and is nearest to it. It is a free one, if any is.
Cell cellOfWalker(const WalkMap& map, Vec3 point);

} // namespace sightline
