#pragma once

#include "core/formats/grids/tile_source.h"

namespace sightline {

/// The IntGrid layers of an LDtk project that was read from `file`: a map for each level, and for each size of cell in
/// that. A cell of the project's usual size is a metre.
Result<TileSource> parseLdtkProject(std::string_view text, const std::filesystem::path& file);

} // namespace sightline
