#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <array>
#include <span>

/// The library reads no mesh files. A game has its meshes in memory already, and gives their triangles here.
namespace sightline {

/// A mesh that objects of a design name.
struct MeshName {
    std::string file; ///< It is as the design has it, and need not exist on the disk.
    std::string part; ///< It is empty for the whole file.

    auto operator<=>(const MeshName&) const = default;
};

/// Returns the meshes that have yet to be given, each once.
std::vector<MeshName> missingMeshes(const Document& document);

/// Gives a mesh its triangles, in metres and in the file's own frame. Each runs anticlockwise, seen from outside.
Result<Document> withTriangles(Document document, const MeshName& mesh, std::span<const std::array<Vec3, 3>> triangles);

} // namespace sightline
