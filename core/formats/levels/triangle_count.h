#pragma once

#include <filesystem>

namespace sightline {

/// Whether a mesh file is sure to be past the limit, which is told far sooner than Assimp can read it. False for FBX,
/// and for a file that is broken.
bool declaresTooManyTriangles(const std::filesystem::path& file);

} // namespace sightline
