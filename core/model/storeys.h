#pragma once

#include "core/model/grid.h"

namespace sightline {

/// The highest of `storeys` whose grid is at or below a point, or null.
template <class Storey>
const Storey* storeyUnder(Vec3 point, const std::vector<Storey>& storeys, const auto& gridOf) {
    const Storey* highest = nullptr;
    for (const Storey& storey : storeys)
        if (const double height = gridOf(storey).origin.y;
            height <= point.y + 1e-6 && (!highest || height > gridOf(*highest).origin.y))
            highest = &storey;
    return highest;
}

} // namespace sightline
