#pragma once

#include "core/model/document.h"
#include "core/nav/mesh/nav_mesh.h"

namespace sightline {

/// The floor of a whole scene that a body can get to: from the spawns and the actors, or with neither, from the
/// largest floor. Maps and overlays cover this, and so leave out roofs and the insides of walls.
struct ReachableFloor {
    std::shared_ptr<const NavMesh> mesh;
    std::vector<bool> islands;

    /// It is refused if the level is past the limit, or the work is stopped.
    static Result<ReachableFloor> of(const WorldState& level, const Scene& scene, const Agent& agent,
                                     const JobContext& job);

    /// Returns whether a body can get to a place on the floor, and stand there.
    [[nodiscard]] bool contains(Vec3 floor) const;
};

} // namespace sightline
