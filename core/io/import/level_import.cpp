#include "core/io/import/level_import.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/model/edits/scene_edits.h"
#include "core/model/limits.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Status checkMapping(const Document& document, const ImportedLevel& level, const Named<std::string>& mapping) {
    for (const auto& [theirs, ours] : mapping) {
        if (!level.materials.find(theirs))
            return Error{.cause = "the level has no material " + quote(theirs) +
                                  didYouMean(theirs, level.materials.names())};
        if (!document.materials.find(ours) && !level.materials.find(ours))
            return Error{.cause = "the document has no material " + quote(ours) +
                                  didYouMean(ours, document.materials.names())};
    }
    return success;
}

} // namespace

Result<ImportedLevel> levelOfMesh(const std::shared_ptr<const MeshFile>& file) {
    const std::string location = displayName(file->location);
    if (!file->fault.empty())
        return Error{.file = location, .cause = file->fault};
    if (file->pieces.size() > limits::objects)
        return Error{.file = location, .cause = fmt::format("is past the limit of {} objects", limits::objects)};
    const std::string name = displayName(file->location.filename());
    ImportedLevel level{.name = displayName(file->location.stem()), .meshes = {{name, file}}};
    for (const auto& [part, material, color] : file->pieces) {
        level.scene.objects.push_back({part, {{.shape = Shape::Mesh, .file = name, .part = part}, material}});
        if (!material.empty() && !level.materials.find(material))
            level.materials.push_back({material, {.color = color.empty() ? Material{}.color : color}});
    }
    return level;
}

std::string holdMesh(Document& document, const std::shared_ptr<const MeshFile>& file) {
    // Any name will do, since MeshShelf::stocked turns it into the path from the document's folder.
    std::string name = displayName(file->location.filename());
    while (document.meshes.find(name) && document.meshes.at(name)->location != file->location)
        name.insert(0, "../");
    document.meshes.edit(name) = file;
    return name;
}

Result<Added> withLevel(Document document, const ImportedLevel& level, const ImportOptions& options) {
    if (!std::isfinite(options.scale) || options.scale <= 0)
        return Error{.cause = "the scale must be a finite number above 0"};
    if (const auto mapping = checkMapping(document, level, options.materials); !mapping)
        return mapping.error();
    Named<std::string> fileNames;
    for (const auto& [name, file] : level.meshes)
        fileNames.edit(name) = holdMesh(document, file);
    Scene scene = level.scene;
    const Mat3 turn = rotationMatrix({0, options.isZUp ? -90 : 0, 0});
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        SceneObject& object = scene.objects.edit(index).value;
        object.file = fileNames.findOrDefault(object.file);
        if (const std::string* ours = options.materials.find(object.material))
            object.material = *ours;
        if (!object.material.empty() && !document.materials.find(object.material))
            document.materials.push_back({object.material, level.materials.at(object.material)});
        if (options.scale != 1 || options.isZUp)
            transform(object, {.turn = turn, .scale = options.scale});
    }
    for (std::size_t index = 0; index < scene.actors.size(); ++index)
        transform(scene.actors.edit(index).value, {.turn = turn, .scale = options.scale});
    const std::string name = freeName(document, {"scenes"}, level.name);
    document.scenes.push_back({name, std::move(scene)});
    return Added{std::move(document), {{"scenes", name}}};
}

} // namespace sightline
