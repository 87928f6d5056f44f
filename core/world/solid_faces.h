#pragma once

#include "core/geometry/polygon.h"
#include "core/world/solid.h"

namespace sightline {

/// Returns the faces of a box or a hull, or the triangles of a mesh. A round shape has none.
std::vector<Polygon> polygonsOf(const Solid& solid);
/// For any shape but a mesh. A round one is given flat sides.
Polyhedron polyhedronOf(const Solid& solid);

/// Returns a solid's surface in its own frame, in metres.
std::shared_ptr<const Mesh> meshOf(const Solid& solid);
/// Takes faces from a solid's own frame, in metres, into the scene.
std::vector<Polygon> outOfFrame(const Solid& solid, std::vector<Polygon> faces);
/// Does the reverse.
std::vector<Polygon> intoFrame(const Solid& solid, std::vector<Polygon> faces);

} // namespace sightline
