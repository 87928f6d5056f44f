#pragma once

#include "core/model/form.h"

namespace sightline {

struct MeshVertex {
    glm::vec3 corner;
    glm::vec3 normal;
    float end; ///< Which half of a capsule it is in: 1, -1, or 0 for another shape.

    [[nodiscard]] Vec3 stretchedTo(Vec3 half) const {
        return end == 0 ? Vec3{corner} * half : Vec3{corner} * half.x + worldUp * (end * (half.y - half.x));
    }
};

/// Triangles, anticlockwise from outside, for a box, cylinder or capsule that reaches 1 each way. A sphere is a
/// capsule whose halves meet.
const std::vector<MeshVertex>& unitMesh(Shape shape);

} // namespace sightline
