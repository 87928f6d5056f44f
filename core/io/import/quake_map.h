#pragma once

#include "core/base/named.h"
#include "core/base/result.h"
#include "core/geometry/mesh.h"

namespace sightline {

/// A Quake .map file as it stands, in Quake's own units and axes.
struct QuakeMap {
    struct Brush {
        std::vector<Plane> planes;         ///< They face outward.
        std::vector<std::string> textures; ///< One for each plane.
        std::size_t line = 0;
    };
    struct Entity {
        Named<std::string> keys;
        std::vector<Brush> brushes;
        std::size_t line = 0;
    };

    std::vector<Entity> entities;
};

/// Moving AI grids have the same ending. A Quake map opens with a brace.
bool isQuakeMap(std::string_view text);

/// The standard format or Valve 220.
Result<QuakeMap> parseQuakeMap(std::string_view text);

} // namespace sightline
