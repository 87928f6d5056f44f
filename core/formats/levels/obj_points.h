#pragma once

#include "core/base/math.h"

#include <map>
#include <string>

namespace sightline {

/// Returns the first vertex after each object's or group's name in an OBJ file. The format has no transforms, so a
/// vertex is the only way to place an object that has no faces, and Assimp drops it.
std::map<std::string, Vec3> firstVerticesIn(std::string_view text);

} // namespace sightline
