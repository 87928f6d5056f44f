#pragma once

#include "core/geometry/mesh.h"
#include "core/model/form.h"

/// Rooms and stairs, in their own frames.
namespace sightline {

/// Returns the boxes that a room or stairs are made of. They do not overlap.
std::vector<Bounds> blocksOf(const Form& form);
/// Returns the surface of the same, with no faces between the boxes.
std::shared_ptr<const Mesh> blockoutMeshOf(const Form& form);

} // namespace sightline
