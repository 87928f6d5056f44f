#include "core/formats/levels/mesh_cache.h"

#include "core/formats/levels/mesh_reader.h"
#include "core/io/files.h"

namespace sightline {
namespace {

namespace fs = std::filesystem;

/// The name by which a document in `folder` has a file, and its place. One that it had `earlier` stays where that was.
std::pair<std::string, fs::path> relocated(const std::string& name, const fs::path* earlier, const fs::path& folder) {
    const fs::path location = earlier ? *earlier : located(name, folder);
    // A way up and down again may lead to the same file from another folder only by chance.
    const bool isKept = location == located(name, folder) && !(earlier && name.starts_with("../"));
    return {isKept ? name : displayName(location.lexically_proximate(folder)), location};
}

/// Returns a function that gives a file's new name, and notes its place among `places`, which start afresh.
auto locatorOf(Named<fs::path>& places, const fs::path& folder) {
    return [&places, &folder, held = std::exchange(places, {})](const std::string& old) {
        if (old.empty())
            return old;
        auto [name, location] = relocated(old, held.find(old), folder);
        places.edit(name) = location;
        return name;
    };
}

/// Only what changes is edited, so that the rest stays shared with the document as it was.
Document withPlacesLocated(Document document, const fs::path& folder) {
    const auto locatePicture = locatorOf(document.pictures, folder);
    for (const auto& [grid, fields] : Named<Grid>{document.grids})
        if (const std::string name = locatePicture(fields.picture); name != fields.picture)
            document.grids.edit(grid).picture = name;
    const auto locateSource = locatorOf(document.sources, folder);
    for (const auto& [scene, fields] : Named<Scene>{document.scenes})
        if (const std::string name = fields.source ? locateSource(fields.source->file) : "";
            fields.source && name != fields.source->file)
            document.scenes.edit(scene).source->file = name;
    const auto locateExport = locatorOf(document.exportPlaces, folder);
    for (std::string* name : {&document.exports.godot, &document.exports.unreal, &document.exports.unity})
        *name = locateExport(*name);
    return document;
}

} // namespace

Document MeshCache::withFilesRead(Document document, const fs::path& folder) {
    const MeshFiles held = std::exchange(document.meshes, {});
    std::unordered_map<std::string, std::string> newNames;
    const auto hold = [&](const std::string& name) {
        const auto& earlier = held.findOrDefault(name);
        auto [newName, location] = relocated(name, earlier ? &earlier->location : nullptr, folder);
        document.meshes.edit(newName) = earlier ? earlier : fetch(location);
        return newName;
    };
    const auto holdAll = [&](auto& owners) {
        for (const auto& owner : std::decay_t<decltype(owners)>{owners}) {
            for (std::size_t index = 0; index < owner.value.objects.size(); ++index) {
                const SceneObject& object = owner.value.objects[index].value;
                if (object.shape != Shape::Mesh || object.file.empty())
                    continue;
                if (!newNames.contains(object.file))
                    newNames[object.file] = hold(object.file);
                if (const std::string& name = newNames[object.file]; name != object.file)
                    owners.edit(owner.name).objects.edit(index).value.file = name;
            }
        }
    };
    holdAll(document.scenes);
    holdAll(document.prefabs);
    return withPlacesLocated(std::move(document), folder);
}

std::shared_ptr<const MeshFile> MeshCache::fetch(const fs::path& file, const JobContext& job) {
    std::shared_ptr<const MeshFile>& kept = m_files[file];
    if (!kept)
        kept = readMeshFile(file, job, m_read);
    return kept;
}

fs::path folderOf(const fs::path& file) {
    // With the real folder, ".." leads the same way from a link.
    return realPath(file.has_parent_path() ? file.parent_path() : ".");
}

} // namespace sightline
