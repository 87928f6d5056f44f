#pragma once

#include "core/model/grid.h"

namespace sightline {

/// Returns the highest of `storeys` whose grid is at or below a point, or null. A grid that lies elsewhere, as seen
/// from above, counts only if none lies under the point.
template <class Storey>
const Storey* storeyUnder(Vec3 point, const std::vector<Storey>& storeys, const auto& gridOf) {
    const auto rankOf = [&](const Grid& grid) {
        return std::pair{grid.contains(grid.cellUnder(point)), grid.origin.y};
    };
    const Storey* best = nullptr;
    for (const Storey& storey : storeys)
        if (gridOf(storey).origin.y <= point.y + 1e-6 && (!best || rankOf(gridOf(storey)) > rankOf(gridOf(*best))))
            best = &storey;
    return best;
}

} // namespace sightline
