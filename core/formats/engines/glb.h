#pragma once

#include "core/model/document.h"

namespace sightline {

/// Says what an engine is to collide with: the meshes that are seen, or convex hulls beside them.
enum class Collision : std::uint8_t { Meshes, Hulls };

/// Returns a scene as the bytes of a GLB file.
std::string glbOf(const Document& document, const std::string& scene, Collision collision);

} // namespace sightline
