#pragma once

#include "core/formats/grids/tile_source.h"

namespace sightline {

/// A PNG with a cell for each pixel, and a tile for each colour. One of many colours is only dark or light.
Result<TileSource> parsePictureMap(std::string_view bytes, const std::filesystem::path& file);

/// The colour in which each terrain is exported, by its symbol, as 0xRRGGBBAA. No two are the same.
Named<std::uint32_t> exportColors(const Grid& grid);

} // namespace sightline
