#pragma once

#include "core/base/result.h"
#include "core/model/things.h"

namespace sightline {

/// Another format's level as a scene, in metres with +Y up as far as its file tells.
struct ImportedLevel {
    std::string name;
    Scene scene;
    Named<Material> materials;
    MeshFiles meshes;
    std::vector<std::string> warnings;
};

struct ImportOptions {
    double scale = 1; ///< Metres for each of those that the file was read in.
    bool isZUp = false;
    Named<std::string> materials; ///< For a material of the level, the one of the document to use in its place.
    Named<std::string> terrains;  ///< For a layer or a tile of a map, its terrain. See TileSource::assign.
    std::optional<bool> isMap;    ///< Of a CSV, which may also hold weapons. With none, its cells decide.
};

/// One object for each piece of the file.
Result<ImportedLevel> levelOfMesh(const std::shared_ptr<const MeshFile>& file);

/// Puts a file among a document's meshes, and gives the name by which objects can have it.
std::string holdMesh(Document& document, const std::shared_ptr<const MeshFile>& file);

/// Adds the level as a new scene. The document's own material of a name is kept.
Result<Added> withLevel(Document document, const ImportedLevel& level, const ImportOptions& options = {});

} // namespace sightline
