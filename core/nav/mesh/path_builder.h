#pragma once

#include "core/nav/mesh/nav_mesh.h"

namespace sightline {

/// Returns the legs from one endpoint to another through some entries of a mesh's graph, with a wait at each door.
NavPath wayThrough(const NavMesh& mesh, const Endpoint& start, std::span<const CornerGraph::Index> entries,
                   const Endpoint& goal);

} // namespace sightline
