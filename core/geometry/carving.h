#pragma once

#include "core/geometry/polygon.h"

/// Takes convex volumes out of a mesh. Cutters and blasts both make their holes with this.
namespace sightline {

/// Returns whether a cutter would take anything from a mesh. One that only touches it does not.
bool cutsInto(const Polyhedron& cutter, const Mesh& mesh);

struct Carving {
    std::shared_ptr<const Mesh> remains; ///< It is null if nothing is left.
    std::vector<Polygon> taken;          ///< The parts of the mesh's own faces that are gone.
};

/// A closed mesh stays closed, with new faces round each hole. An open one only loses faces.
Carving carve(const Mesh& mesh, std::span<const Polyhedron> cutters);

/// Returns what a cutter leaves of a convex solid, as convex solids that do not overlap.
std::vector<Polyhedron> piecesLeftOf(const Polyhedron& solid, const Polyhedron& cutter);

} // namespace sightline
