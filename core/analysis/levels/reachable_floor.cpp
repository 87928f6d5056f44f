#include "core/analysis/levels/reachable_floor.h"

#include "core/nav/mesh/nav_mesh_cache.h"
#include "core/nav/mesh_space.h"

namespace sightline {

namespace {

using Index = PolygonMesh::Index;

/// A roof is as large as the floor that it covers, or larger. It is told by the sky above it and the floor below.
std::optional<Index> largestFloorOf(const NavMesh& mesh) {
    constexpr double roofShare = 0.25;
    const PolygonMesh& surface = mesh.surface();
    const NavSource& source = mesh.source();
    const Vec3 knee = worldUp * source.agent.stepHeight;
    std::vector<double> areas(surface.islands().size());
    std::vector<double> roofAreas(surface.islands().size());
    const auto sample = [&](const PolygonMesh::Place& place, double area) {
        const Vec3 base = mesh.positionOf(place);
        if (surface.isKeptOutOf(place.polygon) || solidAround(source.level, base + knee))
            return;
        bool isOverFloor = false;
        surface.tiles().forEachFloor(place.point, [&](double height, const NavArea& /*area*/) {
            isOverFloor = isOverFloor || (height < base.y - knee.y &&
                                          !solidAround(source.level, source.inMetres(place.point, height) + knee));
        });
        areas[mesh.islandOf(place)] += area;
        if (isOverFloor && !source.level.closestHit({base + knee, worldUp}))
            roofAreas[mesh.islandOf(place)] += area;
    };
    for (Index polygon = 0; polygon < surface.polygons().size(); ++polygon) {
        const std::span<const PolygonMesh::Side> sides = surface.sidesOf(polygon);
        Vec2 middle{0};
        for (const PolygonMesh::Side& side : sides)
            middle += side.from / static_cast<double>(sides.size());
        for (const PolygonMesh::Side& side : sides)
            sample({(middle + side.from + side.to) / 3.0, polygon}, turnOf(side.from - middle, side.to - middle));
    }
    for (std::size_t island = 0; island < areas.size(); ++island)
        areas[island] *= roofAreas[island] > roofShare * areas[island] ? 1e-3 : 1;
    const auto largest = std::ranges::max_element(areas);
    return largest == areas.end() || *largest <= 0 ? std::nullopt
                                                   : std::optional{static_cast<Index>(largest - areas.begin())};
}

} // namespace

Result<ReachableFloor> ReachableFloor::of(const WorldState& level, const Scene& scene, const Agent& agent,
                                          const JobContext& job) {
    const auto source = std::make_shared<const NavSource>(level, scene, agent, Traveller::Walker);
    const auto mesh = NavMeshCache::shared().meshOf(source, {}, mostVoxelisedTiles(), job);
    if (!mesh)
        return Error{.cause = job.stop_requested() ? "it was stopped" : voxelLimitMessage(*source)};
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
    return ReachableFloor{mesh, mesh->graph().islandsJoined(std::move(starts), CornerGraph::Direction::From)};
}

bool ReachableFloor::contains(Vec3 floor) const {
    const auto endpoint = mesh->endpointAt(floor);
    return endpoint && islands[mesh->islandOf(endpoint->place)] && endpoint->feet == floor;
}

} // namespace sightline
