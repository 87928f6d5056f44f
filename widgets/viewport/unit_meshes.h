#pragma once

#include "core/model/form.h"

namespace sightline {

struct MeshVertex {
    glm::vec3 corner;
    glm::vec3 normal;
    float end; ///< Which half of a capsule it is in: 1, -1, or 0 for another shape.
};

/// Triangles, anticlockwise from outside, for a box, cylinder or capsule that reaches 1 each way. A sphere is a
/// capsule whose halves meet.
std::vector<MeshVertex> unitMesh(Shape shape);

} // namespace sightline
