#pragma once

#include "core/nav/link_router.h"
#include "core/nav/nav_space.h"
#include "core/nav/zones.h"
#include "core/path/flood.h"
#include "core/path/pathfinder.h"
#include "core/path/regions.h"
#include "core/world/world_state.h"

namespace sightline {

/// A scene's grids, ready to search. They can be large, so the spaces of bodies that are as wide share them.
struct GridStoreys {
    /// The cells in a zone cost so much that a route crosses them only if there is no other way.
    GridStoreys(std::span<const Grid> grids, std::span<const int> walkerSizes, std::span<const Zone> zones);

    std::vector<WalkMap> maps;
    std::vector<Regions> regions; ///< By map.
    Pathfinder pathfinder;
    Flood flood;
};

/// A space on a scene's grids, one for each storey, and the links between them.
class GridSpace final : public NavSpace {
public:
    /// The level and the scene must outlive it.
    GridSpace(std::shared_ptr<GridStoreys> storeys, const WorldState& level, const Scene& scene, const Agent& agent,
              Traveller traveller);

    [[nodiscard]] bool hasFloorUnder(Vec3 point) override { return storeyOf(point) != nullptr; }
    /// With no way to the goal, it gives no legs.
    NavPath route(Vec3 from, Vec3 to, RouteSearch* log) override;
    double metresBetween(Vec3 from, Vec3 to, double limit) override;
    void visitSpots(Vec3 from, double limit, const SpotVisitor& visit) override;
    [[nodiscard]] bool isSameGoal(Vec3 from, Vec3 a, Vec3 b) const override;
    [[nodiscard]] bool isSameStorey(Vec3 walker, Vec3 goal) const override;

    /// Returns whether the grid under `from` has a blocked cell where a line has gone that far, or next to that.
    [[nodiscard]] bool hasWallAt(Vec3 from, const Ray& line, double distance) const;
    [[nodiscard]] bool areOnOneGrid(Vec3 from, Vec3 to) const { return storeyOf(from) == storeyOf(to); }

private:
    [[nodiscard]] const WalkMap* storeyOf(Vec3 point) const;
    /// A goal under every grid counts as on the walker's.
    [[nodiscard]] bool isOnSameGrid(Vec3 walker, Vec3 goal) const;
    /// Searches the storey of `from`, which must have one.
    PathResult search(Vec3 from, Vec3 to);
    /// Returns metres of plain floor, so that links and grids of other cells can be weighed against it.
    double costBetween(Vec3 from, Vec3 to);
    /// Returns false if there is no path.
    bool addWalk(NavPath& way, Vec3 from, Vec3 to);

    std::shared_ptr<GridStoreys> m_storeys;
    const WorldState& m_level;
    const Scene& m_scene;
    Agent m_agent;
    LinkRouter m_router;
};

} // namespace sightline
