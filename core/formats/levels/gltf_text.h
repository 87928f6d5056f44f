#pragma once

#include "core/base/result.h"
#include "core/formats/levels/gltf_things.h"

namespace sightline {

/// A glTF or GLB file as Assimp needs it, and what Assimp would not tell of it.
struct GltfText {
    /// It has nothing but geometry and materials' colours, so that a fault in a light or a texture refuses no level.
    /// What Assimp would misread is spelt in a way that it reads rightly.
    std::string bytes;
    double triangles = 0; ///< A mesh counts once for each node that shows it.
    std::size_t otherScenes = 0;
    GltfThings things;

    /// It refuses a file whose geometry needs an extension that Assimp lacks.
    static Result<GltfText> of(std::string_view bytes);
};

} // namespace sightline
