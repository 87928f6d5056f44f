#include "core/analysis/levels/level_analysis.h"

#include "core/analysis/levels/reachable_floor.h"
#include "core/model/places.h"

namespace sightline {

namespace {

/// Lays one polygon's triangles on the floor, halving each until it follows the steps and slopes under it.
class FloorDraper {
public:
    FloorDraper(const NavMesh& mesh, PolygonMesh::Index polygon, std::vector<LevelAnalysis::Floor>& floors)
        : m_mesh(mesh), m_polygon(polygon), m_floors(floors) {}

    void drape() {
        const std::span<const PolygonMesh::Side> sides = m_mesh.surface().sidesOf(m_polygon);
        for (const PolygonMesh::Side& side : sides)
            if (turnOf(side.from - sides.front().from, side.to - sides.front().from) > 0)
                add({onFloor(sides.front().from), onFloor(side.to), onFloor(side.from)});
    }

private:
    [[nodiscard]] Vec3 onFloor(Vec2 cells) const { return m_mesh.positionOf({cells, m_polygon}); }

    [[nodiscard]] bool liesOnFloor(const Triangle& corners) const {
        const NavSource& source = m_mesh.source();
        return std::ranges::all_of(std::array{Vec3{4, 4, 4}, Vec3{6, 6, 0}, Vec3{0, 6, 6}, Vec3{6, 0, 6}, Vec3{8, 2, 2},
                                              Vec3{2, 8, 2}, Vec3{2, 2, 8}},
                                   [&](Vec3 twelfths) {
                                       const Vec3 point = Mat3{corners[0], corners[1], corners[2]} * twelfths / 12.0;
                                       return std::abs(onFloor(source.inCells(point)).y - point.y) <=
                                              source.agent.stepHeight / 3;
                                   });
    }

    void add(Triangle corners) {
        const auto lengthAfter = [&](std::size_t corner) {
            return glm::distance(planOf(corners[corner]), planOf(corners[(corner + 1) % 3]));
        };
        const std::size_t longest = std::ranges::max({0U, 1U, 2U}, {}, lengthAfter);
        if (lengthAfter(longest) <= 2 * m_mesh.source().agent.radius || liesOnFloor(corners))
            return m_floors.push_back({corners, m_mesh.surface().polygons()[m_polygon].island});
        std::ranges::rotate(corners, corners.begin() + static_cast<std::ptrdiff_t>(longest));
        const Vec3 middle = onFloor(m_mesh.source().inCells((corners[0] + corners[1]) / 2.0));
        add({corners[0], middle, corners[2]});
        add({middle, corners[1], corners[2]});
    }

    const NavMesh& m_mesh;
    PolygonMesh::Index m_polygon;
    std::vector<LevelAnalysis::Floor>& m_floors;
};

} // namespace

LevelAnalysis LevelAnalysis::of(const Setup& setup, const LevelAnalysis* /*earlier*/, const JobContext& job) {
    const Scene* scene = setup.document.scenes.find(setup.scene);
    const bool hasFaultyPlayer = scene && setup.document.characters.find(scene->player) &&
                                 problemStopping(setup.document, {"characters", scene->player});
    if (!scene || hasFaultyPlayer)
        return {};
    const WorldState level{World::reusing(setup.world, scene->objects, setup.document.meshes)};
    LevelAnalysis analysis;
    const auto reach =
        ReachableFloor::of(level, *scene, Agent::of(walkerOf(setup.document, *scene), scene->gravity), job);
    if (!reach) {
        if (!job.stop_requested())
            analysis.warnings.push_back({{"scenes", setup.scene},
                                         "the walkable floor is not shown, because " + reach.error().cause,
                                         Problem::Severity::Warning});
        return analysis;
    }

    const NavMesh& mesh = *reach->mesh;
    for (std::size_t island = 0; island < reach->islands.size(); ++island)
        analysis.islands.push_back({mesh.surface().islands()[island].area, reach->islands[island]});
    for (PolygonMesh::Index polygon = 0; polygon < mesh.surface().polygons().size(); ++polygon)
        if (!mesh.surface().isKeptOutOf(polygon))
            FloorDraper{mesh, polygon, analysis.floors}.drape();
    for (const Floor& floor : analysis.floors)
        if (analysis.islands[floor.island].isReached)
            analysis.reached.include(Bounds::of(floor.corners));
    for (const CornerGraph::Entry& entry : mesh.graph().entries())
        for (const PathLeg& leg : entry.legs)
            if ((leg.travel == TravelMode::Drop || leg.travel == TravelMode::Jump) &&
                reach->islands[mesh.islandOf(entry.place)])
                analysis.leaps.push_back({leg.travel, leg.from, leg.to});
    return analysis;
}

} // namespace sightline
