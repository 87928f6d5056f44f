#pragma once

#include "core/nav/mesh/nav_mesh.h"

namespace sightline {

/// Tries places about a body's width apart, in order of the walk to them, and returns the first at which `suits` holds.
/// It takes no leap or link, and goes no farther than `limit` metres.
std::optional<Vec3> nearestSpotOn(const NavMesh& mesh, const Endpoint& start, double limit,
                                  const std::function<bool(Vec3)>& suits);

} // namespace sightline
