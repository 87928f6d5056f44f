#pragma once

#include "core/world/agent.h"
#include "core/world/world.h"

#include <DetourNavMeshQuery.h>

namespace sightline::bench {

/// A level's triangles, as Recast takes them.
struct TriangleSoup {
    explicit TriangleSoup(const World& world);

    std::vector<glm::vec3> corners;
    std::vector<int> indices;
};

/// One whole navmesh, made by the steps of Recast's own manual and searched by Detour. It knows only walking.
class PlainRecast {
public:
    PlainRecast(const TriangleSoup& soup, const Agent& agent, double cellSize);

    /// Returns the length of Detour's path as seen from above, or infinity if that does not get there.
    [[nodiscard]] double metresBetween(Vec3 from, Vec3 to) const;

private:
    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> m_mesh{dtAllocNavMesh(), dtFreeNavMesh};
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> m_query{dtAllocNavMeshQuery(), dtFreeNavMeshQuery};
};

} // namespace sightline::bench
