#pragma once

#include "core/io/import/level_import.h"
#include "core/io/import/mesh_shelf.h"

namespace sightline {

/// Whether `openFile` converts this file from another format. Such a file must never be saved over.
bool isImportable(const std::filesystem::path& file);
/// Whether it is a table from a spreadsheet.
bool isSheetFile(const std::filesystem::path& file);
/// Whether it is a mesh file or a Quake map.
bool isLevelFile(const std::filesystem::path& file);

Result<ImportedLevel> readLevel(const std::filesystem::path& file, MeshShelf& shelf);

struct Imported {
    Added added;
    std::vector<std::string> warnings;
};

/// Adds what an importable file holds: a level as a scene, a Moving AI map as a grid, or a table's weapons.
Result<Imported> importFile(Document document, const std::filesystem::path& file, MeshShelf& shelf,
                            const ImportOptions& options = {});

/// A Sightline document, or a new one that holds what an importable file does. Its meshes are read.
Result<Document> openFile(const std::filesystem::path& file, MeshShelf& shelf);

} // namespace sightline
