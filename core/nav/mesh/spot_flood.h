#pragma once

#include "core/nav/mesh/nav_mesh.h"
#include "core/nav/nav_space.h"

namespace sightline {

/// Visits places about a body's width apart, in order of the walk to them. It takes no leap or link, and goes no
/// farther than `limit` metres.
void visitSpotsOn(const NavMesh& mesh, const Endpoint& start, double limit, const SpotVisitor& visit);

} // namespace sightline
