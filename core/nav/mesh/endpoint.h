#pragma once

#include "core/nav/mesh/polygon_mesh.h"

namespace sightline {

/// How a place on the floor is joined to a navmesh. The place may be too near a wall or a ledge to be on the mesh, or
/// in a zone that routes keep out of.
struct Endpoint {
    Vec3 feet{0};               ///< The place itself, or if no body can stand there, the nearest where one can.
    PolygonMesh::Place place;   ///< The nearest that routes use.
    Vec3 onMesh{0};             ///< The same, in metres.
    const Zone* zone = nullptr; ///< That has a body at the place.

    /// Returns nothing if no mesh is within reach of `floor`.
    static std::optional<Endpoint> at(const NavSource& source, const PolygonMesh& mesh, Vec3 floor);
};

} // namespace sightline
