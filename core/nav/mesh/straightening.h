#pragma once

#include "core/nav/mesh/nav_mesh.h"

namespace sightline {

/// The graph has leaps only at points along each ledge, and only straight out. This turns each one of a way toward
/// where the way goes next, and takes it where the way would cross the ledge, if the body can do so and it is quicker.
void straightenLeaps(NavPath& way, const NavMesh& mesh, CharacterController& body);

/// Drops the turn that a way makes only to get onto the mesh after a link, where the straight line is clear.
void straightenLinkExits(NavPath& way, const NavMesh& mesh);

} // namespace sightline
