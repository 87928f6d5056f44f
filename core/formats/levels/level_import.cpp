#include "core/formats/levels/level_import.h"

#include "core/base/text.h"
#include "core/edit/scene_edits.h"
#include "core/formats/levels/embedded_things.h"
#include "core/formats/levels/material_color.h"
#include "core/formats/levels/source_record.h"
#include "core/io/files.h"
#include "core/model/limits.h"
#include "core/model/prefabs/copies.h"
#include "core/model/things/unique_names.h"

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

/// A direction that is straight up or down has no heading, and gives north.
double headingOf(Vec3 direction) {
    return glm::length(level(direction)) < 1e-3 * glm::length(direction) ? 0 : snapped(lookAlong(direction).x, 1e-4);
}

void scalePlayer(ImportedLevel& level, double scale) {
    if (scale == 1 || level.scene.player.empty())
        return;
    Character body = level.characters.at(level.scene.player);
    for (double* length :
         {&body.height, &body.radius, &body.eyeHeight, &body.speed, &body.jumpSpeed, &body.stepHeight, &body.maxDrop})
        *length = snapped(*length * scale, tolerance);
    level.scene.gravity = snapped(level.scene.gravity * scale, tolerance);
    // The document may have the player at its usual size, from another import.
    level.scene.player += fmt::format(" at {} scale", scale);
    level.characters = {{level.scene.player, std::move(body)}};
    for (std::size_t index = 0; index < level.scene.actors.size(); ++index)
        if (!level.scene.actors[index].value.character.empty())
            level.scene.actors.edit(index).value.character = level.scene.player;
}

template <class T>
void supplyThing(Named<T>& ours, const Named<T>& theirs, const std::string& name) {
    if (const T* thing = theirs.find(name); thing && !ours.find(name))
        ours.push_back({name, *thing});
}

/// Any name will do, since MeshCache::withFilesRead turns it into the path from the document's folder.
std::string freeFileName(const std::filesystem::path& location, const auto& isAnothers) {
    std::string name = displayName(location.filename());
    while (isAnothers(name))
        name.insert(0, "../");
    return name;
}

std::string holdSource(Document& document, const std::filesystem::path& location) {
    std::string name = freeFileName(location, [&](const std::string& each) {
        return document.sources.find(each) && document.sources.at(each) != location;
    });
    document.sources.edit(name) = location;
    return name;
}

} // namespace

Result<ImportedLevel> levelOfMesh(const std::shared_ptr<const MeshFile>& file) {
    const std::string location = displayName(file->location);
    if (!file->fault.empty())
        return Error{.file = location, .cause = file->fault};
    if (file->pieces.size() > limits::objects)
        return Error{.file = location, .cause = fmt::format("is past the limit of {} objects", limits::objects)};
    const std::string name = displayName(file->location.filename());
    ImportedLevel level{
        .name = displayName(file->location.stem()), .meshes = {{name, file}}, .location = file->location};
    for (const auto& [part, material, color] : file->pieces) {
        level.scene.objects.push_back({part, {{.shape = Shape::Mesh, .file = name, .part = part}, material}});
        if (!material.empty() && !level.materials.find(material))
            level.materials.push_back({material, {.color = color.empty() ? colorForName(material) : color}});
    }
    for (const auto& [spawn, position, forward] : file->spawns)
        level.scene.markers.push_back(
            {spawn, {.kind = MarkerKind::Spawn, .position = snapped(position, 1e-6), .yaw = headingOf(forward)}});
    addEmbeddedThings(level, file->things);
    std::vector<std::string> counts;
    for (const auto& [kind, count] : file->leftOut)
        counts.push_back(fmt::format("{} {}", count, kind));
    if (!counts.empty())
        level.warnings.push_back(fmt::format("left out these nodes: {}", fmt::join(counts, ", ")));
    return level;
}

std::string holdMesh(Document& document, const std::shared_ptr<const MeshFile>& file) {
    std::string name = freeFileName(file->location, [&](const std::string& each) {
        return document.meshes.find(each) && document.meshes.at(each)->location != file->location;
    });
    document.meshes.edit(name) = file;
    return name;
}

std::vector<std::string> scenesFollowing(const Document& document, const std::filesystem::path& location) {
    std::vector<std::string> names;
    for (const auto& [name, scene] : document.scenes)
        if (scene.source && document.sources.findOrDefault(scene.source->file) == location)
            names.push_back(name);
    return names;
}

Document withSourceMoved(Document document, const std::filesystem::path& from, const std::filesystem::path& to) {
    for (const std::string& scene : scenesFollowing(document, from))
        document.scenes.edit(scene).source->file = holdSource(document, to);
    return document;
}

ImportedLevel converted(ImportedLevel level, const ImportOptions& options, Document& document) {
    const Transform change{.turn = rotationMatrix({0, options.isZUp ? -90 : 0, 0}), .scale = options.scale};
    Scene& scene = level.scene;
    if (options.scale != 1 || options.isZUp) {
        std::vector<Path> things;
        const auto list = [&](const char* table, const auto& entries) {
            for (const auto& entry : entries)
                things.push_back({"scenes", level.name, table, entry.name});
        };
        forEachImportedTable(scene, list);
        scene = withThingsTransformed({.scenes = {{level.name, scene}}}, level.name, things, change).scenes[0].value;
    }
    scalePlayer(level, options.scale);
    Named<std::string> fileNames;
    for (const auto& [name, file] : level.meshes) {
        fileNames.edit(name) = holdMesh(document, file);
        for (const MeshFile::Spawn& spawn : file->spawns)
            scene.markers.edit(spawn.name).yaw = headingOf(change.turn * spawn.forward);
    }
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        SceneObject& object = scene.objects.edit(index).value;
        object.file = fileNames.findOrDefault(object.file);
        // A stand-in may have been deleted or renamed since the import.
        if (const std::string* ours = options.materials.find(object.material);
            ours && (document.materials.find(*ours) || level.materials.find(*ours)))
            object.material = *ours;
    }
    UniqueNames prefabNames;
    for (const LinkedGroups& linked : level.linkedGroups) {
        const std::string name = prefabNames.give(level.name + ' ' + linked.groups.front().name);
        if (auto prefab = linked.replaceIn(scene, name, options.scale))
            level.prefabs.push_back({name, *std::move(prefab)});
    }
    return level;
}

void supplyScene(Document& document, const std::string& sceneName, const ImportedLevel& level) {
    for (const auto& [name, copy] : Named<PrefabCopy>{document.scenes.at(sceneName).copies})
        supplyThing(document.prefabs, level.prefabs, copy.prefab);
    document = withCopiesPlaced({}, std::move(document), CopyEdits::ToPrefab);
    const Scene scene = document.scenes.at(sceneName);
    const auto supplyWeapon = [&](const std::string& name) {
        supplyThing(document.weapons, level.weapons, name);
        supplyThing(document.explosives, level.explosives, document.weapons.findOrDefault(name).projectile.explosive);
    };
    supplyThing(document.characters, level.characters, scene.player);
    if (!level.weapons.empty()) // The first is the one that the game's players start with.
        supplyWeapon(level.weapons[0].name);
    for (const auto& [name, object] : scene.objects)
        supplyThing(document.materials, level.materials, object.material);
    for (const auto& [name, pickup] : scene.pickups)
        supplyWeapon(pickup.weapon);
    for (const auto& [name, actor] : scene.actors)
        supplyThing(document.characters, level.characters, actor.character);
    if (level.needs == Document{})
        return;
    for (const char* table : {"actors", "pickups"})
        document = withNeedsOf(document, Document{document}, {"scenes", sceneName, table}, level.needs);
    if (!scene.player.empty())
        document = withNeedsOf(document, Document{document}, {"characters", scene.player}, level.needs);
}

std::string contentsText(const Scene& scene) {
    std::vector<std::string> counts;
    forEachImportedTable(scene, [&](std::string_view plural, const auto& things) {
        if (plural == "copies" && !things.empty())
            counts.push_back(counted(things.size(), "linked group"));
        else if (!things.empty() || plural == "objects")
            counts.push_back(counted(things.size(), plural.substr(0, plural.size() - 1)));
    });
    const std::string last = counts.back();
    counts.pop_back();
    return counts.empty() ? last : fmt::format("{} and {}", fmt::join(counts, ", "), last);
}

Result<AddedThings> withLevel(Document document, const ImportedLevel& level, const ImportOptions& options) {
    if (!std::isfinite(options.scale) || options.scale <= 0)
        return Error{.cause = "the scale must be a finite number above 0"};
    if (const auto mapping = checkMapping(document, level, options.materials); !mapping)
        return mapping.error();
    ImportedLevel ours = converted(level, options, document);
    if (!level.location.empty())
        ours.scene.source = LevelSource{.file = holdSource(document, level.location),
                                        .scale = options.scale,
                                        .isZUp = options.isZUp,
                                        .materials = options.materials,
                                        .imported = SourceRecord::of(ours.scene, ours.prefabs).toValue()};
    const std::string name = freeName(document, {"scenes"}, level.name);
    document.scenes.push_back({name, ours.scene});
    supplyScene(document, name, ours);
    return AddedThings{std::move(document), {{"scenes", name}}};
}

} // namespace sightline
