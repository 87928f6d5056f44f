#pragma once

#include "core/model/document.h"
#include "core/path/flood.h"
#include "core/path/pathfinder.h"
#include "core/world/level.h"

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

/// Finds actors their way over a scene's grids, or straight where it has none.
class Navigator {
public:
    struct Opening {
        std::size_t grid = 0; ///< Among the scene's.
        Cell cell{0};
    };

    Navigator(const Document& document, const Scene& scene);

    /// The points to walk through, ending at `to`. None if there is no path.
    std::optional<std::vector<Vec3>> plan(Vec3 from, Vec3 to);
    /// Whether a walker at `from` would cross the same cells to reach either point.
    [[nodiscard]] bool leadsToSameCell(Vec3 from, Vec3 a, Vec3 b) const;
    /// Opens the blocked cells in which `object` stood, and which can now be walked across.
    std::vector<Opening> learnOfBreach(const Level& level, std::size_t object);
    /// Rises when a grid changes.
    [[nodiscard]] std::size_t revision() const { return m_revision; }

    /// The middle of the nearest cell, within `limit` metres of walking, at which `suits` holds.
    std::optional<Vec3> nearestSpot(Vec3 from, double limit, const std::function<bool(Vec3)>& suits);
    [[nodiscard]] const WalkMap* storeyOf(Vec3 point) const;

private:
    std::vector<WalkMap> m_storeys;
    Pathfinder m_pathfinder;
    Flood m_flood;
    std::size_t m_revision = 0;
};

} // namespace sightline
