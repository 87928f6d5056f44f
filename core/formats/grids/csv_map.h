#pragma once

#include "core/formats/grids/tile_source.h"

namespace sightline {

/// Whether CSV text looks more like a map's cells than like a table of weapons or of recoil.
bool isCsvMap(std::string_view text);

/// A cell for each of the table's, and a tile for each text that they hold.
Result<TileSource> parseCsvMap(std::string_view text, const std::filesystem::path& file);

} // namespace sightline
