#pragma once

#include "core/base/job_context.h"
#include "core/base/result.h"
#include "core/edit/thing_edits.h"
#include "core/formats/levels/linked_groups.h"

namespace sightline {

/// Another format's level as a scene, in metres with +Y up as far as its file tells.
struct ImportedLevel {
    std::string name;
    Scene scene;
    Named<Material> materials;
    MeshFiles meshes;
    std::vector<std::string> warnings;
    std::filesystem::path location; ///< Of its file, which the scene will follow. It is absolute, or else empty.
    Named<Character> characters;
    Named<Weapon> weapons;
    Named<Explosive> explosives;
    Document needs; ///< What the things of a level that Sightline exported refer to.
    std::vector<LinkedGroups> linkedGroups;
    Named<Prefab> prefabs; ///< `converted` makes these of the linked groups.
};

struct ImportOptions {
    double scale = 1; ///< Metres for each of those that the file was read in.
    bool isZUp = false;
    Named<std::string> materials; ///< For a material of the level, the one of the document to use in its place.
    Named<std::string> terrains;  ///< For a layer or a tile of a map, its terrain. See TileSource::assign.
    Named<std::string> columns;   ///< For a title of a table, what its column holds. See assignColumn.
    std::optional<bool> isMap;    ///< Of a CSV, which may also hold weapons. With none, its cells decide.
};

/// What a reader returns once it has been stopped.
inline Error importCancelled() {
    return {.cause = "the import was cancelled"};
}

/// Makes an object of each piece of the file, and a marker of each spawn.
Result<ImportedLevel> levelOfMesh(const std::shared_ptr<const MeshFile>& file);

/// Puts a file among a document's meshes, and gives the name by which objects can have it.
std::string holdMesh(Document& document, const std::shared_ptr<const MeshFile>& file);

/// Returns the names of the scenes whose source is the file at `location`.
std::vector<std::string> scenesFollowing(const Document& document, const std::filesystem::path& location);
/// Has the scenes that follow one file follow another.
Document withSourceMoved(Document document, const std::filesystem::path& from, const std::filesystem::path& to);

/// Returns the level in the units, axes and materials that the options ask for, and has `document` hold its meshes.
/// Its game's player and gravity grow with it.
ImportedLevel converted(ImportedLevel level, const ImportOptions& options, Document& document);

/// Adds the level's prefabs, materials, weapons and characters that a scene names and the document lacks. It places
/// the scene's copies.
void supplyScene(Document& document, const std::string& scene, const ImportedLevel& level);

/// Returns a phrase such as "130 objects, 34 pickups and 3 links".
std::string contentsText(const Scene& scene);

/// Adds the level as a new scene, which remembers its source. The document's own material of a name is kept.
Result<AddedThings> withLevel(Document document, const ImportedLevel& level, const ImportOptions& options = {});

} // namespace sightline
