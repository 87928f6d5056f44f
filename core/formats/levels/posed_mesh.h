#pragma once

#include "core/base/math.h"

#include <vector>

struct aiMesh;
struct aiNode;
struct aiScene;

namespace sightline {

/// Returns a node's transform, relative to its parent.
glm::dmat4 transformOf(const aiNode& node);

/// Returns a mesh's vertices in the scene, with its morph targets' weights and its skin applied. `placement` is its
/// node's, and `rootPlacement` that of the scene's root.
std::vector<Vec3> posedVertices(const aiScene& scene, const aiMesh& mesh, const glm::dmat4& placement,
                                const glm::dmat4& rootPlacement);

} // namespace sightline
