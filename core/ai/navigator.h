#pragma once

#include "core/ai/link_router.h"
#include "core/model/document.h"
#include "core/path/flood.h"
#include "core/path/pathfinder.h"
#include "core/world/level.h"

namespace sightline {

struct Fighter;

/// Finds actors their way over a scene's grids and links, or straight where it has none.
class Navigator {
public:
    struct Opening {
        std::size_t grid = 0; ///< Among the scene's.
        Cell cell{0};
    };

    Navigator(const Document& document, const Scene& scene);

    /// The points to walk through, ending at `to`. None if there is no path. One who is on a link first walks it out.
    std::optional<std::vector<Vec3>> plan(const Fighter& walker, Vec3 to);
    /// Whether a walker at `from` would cross the same cells to reach either point.
    [[nodiscard]] bool leadsToSameCell(Vec3 from, Vec3 a, Vec3 b) const;
    /// Opens the blocked cells in which `object` stood, and which can now be walked across.
    std::vector<Opening> learnOfBreach(const Level& level, std::size_t object);
    /// Rises when a grid changes.
    [[nodiscard]] std::size_t revision() const { return m_revision; }

    /// The middle of the nearest cell, within `limit` metres of walking, at which `suits` holds.
    std::optional<Vec3> nearestSpot(Vec3 from, double limit, const std::function<bool(Vec3)>& suits);
    [[nodiscard]] const WalkMap* storeyOf(Vec3 point) const;
    /// A goal under every grid counts as on the walker's.
    [[nodiscard]] bool isSameStorey(Vec3 walker, Vec3 goal) const;

private:
    /// On the storey of `from`, which must have one.
    PathResult search(Vec3 from, Vec3 to);
    /// Adds the points after `from`. False if there is no path.
    bool addStretch(std::vector<Vec3>& points, Vec3 from, Vec3 to);

    LinkRouter m_router;
    std::vector<WalkMap> m_storeys;
    Pathfinder m_pathfinder;
    Flood m_flood;
    double m_widestRadius = 0;
    std::size_t m_revision = 0;
};

} // namespace sightline
