#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

#include <cstdint>

namespace sightline {

using TileIds = std::vector<std::uint32_t>;

/// The numbers of a block of `size` cells, row by row. `data` is a list, or text in the encoding "csv" or "base64". The
/// last may be compressed with "gzip", "zlib" or "zstd", and is never inflated past the block's size.
Result<TileIds> layerCells(const Value& data, glm::ivec2 size, std::string_view encoding = {},
                           std::string_view compression = {});

} // namespace sightline
