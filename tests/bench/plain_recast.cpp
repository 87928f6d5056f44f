#include "tests/bench/plain_recast.h"

#include "core/world/facet.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace sightline::bench {

TriangleSoup::TriangleSoup(const World& world) {
    for (std::size_t object = 0; object < world.objects().size(); ++object)
        if (const Solid* solid = world.solid(object); solid && !world.objects()[object].value.door)
            forEachTriangle(*solid, solid->bounds().grown(1), [&](const Triangle& triangle) {
                for (const Vec3 corner : triangle) {
                    indices.push_back(static_cast<int>(corners.size()));
                    corners.emplace_back(corner);
                }
            });
}

PlainRecast::PlainRecast(const TriangleSoup& soup, const Agent& agent, double cellSize) {
    const auto cell = static_cast<float>(cellSize);
    const auto cells = [&](double metres) { return static_cast<int>(std::round(metres / cellSize)); };
    const int height = cells(agent.height);
    // Rounding up would let it climb what the body cannot.
    const int climb = static_cast<int>(agent.stepHeight / cellSize + tolerance);
    const float* corners = &soup.corners.front().x;
    const int cornerCount = static_cast<int>(soup.corners.size());
    glm::vec3 low{0};
    glm::vec3 high{0};
    glm::ivec2 size{0};
    rcCalcBounds(corners, cornerCount, &low.x, &high.x);
    rcCalcGridSize(&low.x, &high.x, cell, &size.x, &size.y);

    rcContext context{false};
    rcHeightfield solid;
    rcCreateHeightfield(&context, solid, size.x, size.y, &low.x, &high.x, cell, cell);
    std::vector<unsigned char> areas(soup.indices.size() / 3);
    rcMarkWalkableTriangles(&context, static_cast<float>(agent.maxSlope), corners, cornerCount, soup.indices.data(),
                            cornerCount / 3, areas.data());
    rcRasterizeTriangles(&context, corners, cornerCount, soup.indices.data(), areas.data(), cornerCount / 3, solid,
                         climb);
    rcFilterLowHangingWalkableObstacles(&context, climb, solid);
    rcFilterLedgeSpans(&context, height, climb, solid);
    rcFilterWalkableLowHeightSpans(&context, height, solid);
    rcCompactHeightfield compact;
    rcBuildCompactHeightfield(&context, height, climb, solid, compact);
    rcErodeWalkableArea(&context, cells(agent.radius), compact);
    rcBuildDistanceField(&context, compact);
    rcBuildRegions(&context, compact, 0, 8 * 8, 20 * 20);
    rcContourSet contours;
    rcBuildContours(&context, compact, 1.3F, cells(12), contours);
    rcPolyMesh polygons;
    rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, polygons);
    const std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail*)> detail{rcAllocPolyMeshDetail(),
                                                                                rcFreePolyMeshDetail};
    rcBuildPolyMeshDetail(&context, polygons, compact, 6 * cell, cell, *detail);
    std::fill_n(polygons.flags, polygons.npolys, 1);

    dtNavMeshCreateParams parts{.verts = polygons.verts,
                                .vertCount = polygons.nverts,
                                .polys = polygons.polys,
                                .polyFlags = polygons.flags,
                                .polyAreas = polygons.areas,
                                .polyCount = polygons.npolys,
                                .nvp = polygons.nvp,
                                .detailMeshes = detail->meshes,
                                .detailVerts = detail->verts,
                                .detailVertsCount = detail->nverts,
                                .detailTris = detail->tris,
                                .detailTriCount = detail->ntris,
                                .bmin = {low.x, low.y, low.z},
                                .bmax = {high.x, high.y, high.z},
                                .walkableHeight = static_cast<float>(agent.height),
                                .walkableRadius = static_cast<float>(agent.radius),
                                .walkableClimb = static_cast<float>(agent.stepHeight),
                                .cs = cell,
                                .ch = cell,
                                .buildBvTree = true};
    unsigned char* data = nullptr;
    int bytes = 0;
    dtCreateNavMeshData(&parts, &data, &bytes);
    m_mesh->init(data, bytes, DT_TILE_FREE_DATA);
    m_query->init(m_mesh.get(), 2048);
}

double PlainRecast::metresBetween(Vec3 from, Vec3 to) const {
    constexpr int longest = 512;
    const dtQueryFilter filter;
    const glm::vec3 reach{0.1F, 0.8F, 0.1F};
    std::array<glm::vec3, 2> ends{glm::vec3{from}, glm::vec3{to}};
    std::array<dtPolyRef, 2> endPolygons{};
    for (std::size_t end = 0; end < 2; ++end)
        m_query->findNearestPoly(&ends[end].x, &reach.x, &filter, &endPolygons[end], nullptr);
    std::array<dtPolyRef, longest> corridor; // NOLINT(*-member-init): only what was written is read.
    int count = 0;
    if (m_query->findPath(endPolygons[0], endPolygons[1], &ends[0].x, &ends[1].x, &filter, corridor.data(), &count,
                          longest) != DT_SUCCESS)
        return infinity;
    std::array<glm::vec3, longest> points; // NOLINT(*-member-init)
    m_query->findStraightPath(&ends[0].x, &ends[1].x, corridor.data(), count, &points[0].x, nullptr, nullptr, &count,
                              longest);
    double metres = 0;
    for (std::size_t index = 1; index < static_cast<std::size_t>(count); ++index)
        metres += glm::distance(planOf(points[index - 1]), planOf(points[index]));
    return metres;
}

} // namespace sightline::bench
