#pragma once

#include "core/base/math.h"

#include <map>
#include <string>

namespace sightline {

/// An OBJ or MTL file as Assimp needs it, and what Assimp would not tell of it.
struct ObjText {
    /// It has no BOM and no indents, which make Assimp lose a line, no comments, and only three numbers to a vertex.
    std::string text;
    std::size_t triangles = 0;
    std::size_t freeFormSurfaces = 0;
    /// The first vertex after each object's or group's name. The format has no transforms, so a vertex is the only way
    /// to place an object that has no faces.
    std::map<std::string, Vec3> firstVertices;

    static ObjText of(std::string_view bytes);
};

} // namespace sightline
