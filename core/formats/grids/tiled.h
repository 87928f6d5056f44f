#pragma once

#include "core/formats/grids/tile_source.h"

namespace sightline {

/// A Tiled map, as XML or JSON, that was read from `file`. Its tilesets only give hints, so they may be missing.
Result<TileSource> parseTiledMap(std::string_view text, const std::filesystem::path& file);

} // namespace sightline
