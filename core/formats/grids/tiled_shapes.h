#pragma once

#include "core/base/value.h"
#include "core/formats/grids/tile_source.h"

namespace sightline {

/// Returns the cells that a Tiled object covers, each as 1: those whose middle is in it, and for a line or a thin shape
/// those along it. `cellSize` is in the object's pixels, and `offset` in cells.
Result<TileSource::Block> cellsOfObject(const Value& object, Vec2 cellSize, Vec2 offset);

} // namespace sightline
