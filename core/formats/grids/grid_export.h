#pragma once

#include "core/base/result.h"
#include "core/model/grid.h"

#include <filesystem>

namespace sightline {

struct GridFormat {
    std::string_view key; ///< For the command line.
    std::string_view name;
    std::string_view ending;
    /// The grid must be free of errors. Tiled's tileset gets its picture in a second file beside `file`.
    Status (*write)(const Grid& grid, const std::filesystem::path& file);
    std::string_view loses; ///< What it has no room for, as a sentence. It may be empty.
};

std::span<const GridFormat> gridFormats();

} // namespace sightline
