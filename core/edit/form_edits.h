#pragma once

#include "core/geometry/bounds.h"
#include "core/model/mesh_file.h"
#include "core/model/scene.h"

namespace sightline {

/// Returns the box round a form, in its own frame.
Bounds ownBoundsOf(const Form& form, const MeshFiles& meshes);
/// Returns the upright box round that one, in the scene.
Bounds sceneBoundsOf(const Form& form, const MeshFiles& meshes);

/// Returns an object in another shape, as large as it was and where it was.
SceneObject withShape(SceneObject object, Shape shape, const MeshFiles& meshes);
/// Moves a resized object, so that its bottom is where it was. Of ground, which lies below 0, the top stays instead.
SceneObject keptOnItsFloor(const SceneObject& before, SceneObject after, const MeshFiles& meshes);

} // namespace sightline
