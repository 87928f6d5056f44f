#pragma once

#include "core/nav/route.h"

namespace sightline {

class NavMesh;

/// The fields that an obstacle can lead to.
struct ObstacleOwners {
    const Scene& scene;
    Path scenePath;
    Path character; ///< It is empty for the default one.
};

/// Says why a goal cannot be reached from a start, by trying the body at each edge of the floor that it can reach.
/// Of all that lies between that floor and the goal's, it names what the least change would mend.
MeasuredRoute::Obstacle obstacleBetween(const NavMesh& mesh, Vec3 start, Vec3 goal, const ObstacleOwners& owners);

} // namespace sightline
