#pragma once

#include "core/geometry/mesh.h"

namespace sightline {

struct LooseParts {
    std::shared_ptr<const Mesh> rest; ///< It is null if nothing is held.
    std::vector<std::shared_ptr<const Mesh>> parts;
};

/// Splits off the connected parts of a mesh that border on a hole, and of which no triangle `isHeld`.
LooseParts splitOffLooseParts(const std::shared_ptr<const Mesh>& mesh, const Bounds& hole,
                              const std::function<bool(const Triangle&)>& isHeld);

} // namespace sightline
