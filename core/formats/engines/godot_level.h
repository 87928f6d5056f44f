#pragma once

#include "core/model/document.h"

namespace sightline {

/// Returns a scene as the text of one of Godot's, with a body for each object and a node for each marker.
std::string godotLevel(const Document& document, const std::string& scene);

} // namespace sightline
