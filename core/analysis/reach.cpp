#include "core/analysis/reach.h"

#include "core/nav/mesh/nav_mesh_cache.h"
#include "core/nav/mesh_space.h"

namespace sightline {

namespace {

using Index = PolygonMesh::Index;

/// A roof is as large as the floor that it covers, so only what has no floor under it counts, and nothing in a solid.
std::optional<Index> largestFloorOf(const NavMesh& mesh) {
    const PolygonMesh& surface = mesh.surface();
    const NavSource& source = mesh.source();
    std::vector<double> areas(surface.islands().size());
    for (Index polygon = 0; polygon < surface.polygons().size(); ++polygon) {
        const std::span<const PolygonMesh::Side> sides = surface.sidesOf(polygon);
        Vec2 middle{0};
        double area = 0;
        for (const PolygonMesh::Side& side : sides) {
            middle += side.from / static_cast<double>(sides.size());
            area += turnOf(side.from - sides.front().from, side.to - sides.front().from);
        }
        if (sides.empty() || surface.isKeptOutOf(polygon))
            continue;
        const Vec3 base = mesh.positionOf({middle, polygon});
        bool isRoof = false;
        surface.tiles().forEachFloor(middle, [&](double height, const NavArea& /*area*/) {
            isRoof = isRoof || (height < base.y - source.agent.stepHeight &&
                                !solidAround(source.level, source.inMetres(middle, height + source.agent.stepHeight)));
        });
        const bool isOpenAbove = !source.level.closestHit({base + worldUp * source.agent.stepHeight, worldUp});
        if (!(isRoof && isOpenAbove) && !solidAround(source.level, base + worldUp * source.agent.stepHeight))
            areas[surface.polygons()[polygon].island] += area;
    }
    const auto largest = std::ranges::max_element(areas);
    return largest == areas.end() || *largest <= 0 ? std::nullopt
                                                   : std::optional{static_cast<Index>(largest - areas.begin())};
}

} // namespace

Result<Reach> Reach::of(const Level& level, const Scene& scene, const Agent& agent, const Effort& effort) {
    const auto source = std::make_shared<const NavSource>(level, scene, agent, Traveller::Walker);
    const auto mesh = NavMeshCache::shared().meshOf(source, {}, mostVoxelisedTiles(), effort);
    if (!mesh)
        return Error{.cause = effort.stop_requested() ? "it was stopped" : voxelLimitMessage(*source)};
    std::vector<Index> starts;
    const auto startAt = [&](Vec3 point) {
        const auto floor = standingPlace(source->level, agent, point);
        // One that is inside a wall would stand for the top of that wall.
        const bool isInWall = floor && floor->y > point.y + agent.height / 2;
        if (const auto endpoint = floor && !isInWall ? mesh->endpointAt(*floor) : std::nullopt)
            starts.push_back(mesh->islandOf(endpoint->place));
    };
    for (const auto& [name, marker] : scene.markers)
        if (marker.kind == MarkerKind::Spawn)
            startAt(marker.position);
    for (const auto& [name, actor] : scene.actors)
        startAt(actor.position);
    if (const auto largest = starts.empty() ? largestFloorOf(*mesh) : std::nullopt)
        starts.push_back(*largest);
    return Reach{mesh, mesh->graph().islandsJoined(std::move(starts), CornerGraph::Direction::From)};
}

bool Reach::contains(Vec3 floor) const {
    const auto endpoint = mesh->endpointAt(floor);
    return endpoint && islands[mesh->islandOf(endpoint->place)] &&
           std::abs(endpoint->feet.y - floor.y) <= mesh->source().agent.stepHeight + heightTolerance;
}

} // namespace sightline
