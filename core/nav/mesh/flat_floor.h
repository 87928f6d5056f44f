#pragma once

#include "core/nav/mesh/nav_source.h"

namespace sightline {

/// What a level has over a rectangle of the ground.
struct Ground {
    enum class Kind : std::uint8_t {
        None,  ///< There is no floor.
        Flat,  ///< One level floor covers it, with nothing on it and no storey under it.
        Uneven ///< It must be voxelised.
    };

    Kind kind = Kind::None;
    double height = 0; ///< Of a flat one.
};

/// `column` must reach from the lowest height to the highest.
Ground groundIn(const NavSource& source, const Bounds& column);

} // namespace sightline
