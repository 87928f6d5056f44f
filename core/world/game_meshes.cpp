#include "core/world/game_meshes.h"

#include "core/geometry/mesh.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <ranges>
#include <set>

namespace sightline {

std::vector<MeshName> missingMeshes(const Document& document) {
    std::set<MeshName> missing;
    for (const auto& scene : document.scenes)
        for (const auto& [name, object] : scene.value.objects)
            if (const auto& file = document.meshes.findOrDefault(object.file);
                object.shape == Shape::Mesh && !(file && file->parts.contains(object.part)))
                missing.insert({object.file, object.part});
    return {missing.begin(), missing.end()};
}

Result<Document> withTriangles(Document document, const MeshName& mesh, std::span<const Triangle> triangles) {
    const auto refusal = [&](std::string cause) { return Error{mesh.file, mesh.part, std::move(cause)}; };
    if (triangles.empty())
        return refusal("has no triangles");
    if (triangles.size() > limits::triangles)
        return refusal(fmt::format("is past the limit of {} triangles", limits::triangles));
    const Bounds allowed = Bounds::around(Vec3{0}, Vec3{limits::meshCoordinate});
    if (!std::ranges::all_of(triangles | std::views::join, [&](Vec3 corner) { return allowed.contains(corner); }))
        return refusal(
            fmt::format("has a point that is not a number, or past the limit of {}", limits::meshCoordinate));
    std::shared_ptr<const MeshFile>& held = document.meshes.edit(mesh.file);
    MeshFile file = held ? *held : MeshFile{};
    file.fault.clear();
    file.parts[mesh.part] = std::make_shared<const Mesh>(Mesh::Triangles{triangles.begin(), triangles.end()});
    held = std::make_shared<const MeshFile>(std::move(file));
    return document;
}

} // namespace sightline
