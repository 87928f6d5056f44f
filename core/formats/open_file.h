#pragma once

#include "core/formats/grids/tile_source.h"
#include "core/formats/levels/level_import.h"
#include "core/formats/levels/mesh_cache.h"
#include "core/model/problems.h"

namespace sightline {

enum class FileKind : std::uint8_t {
    Document,
    Trace,
    Level,      ///< A mesh file or a Quake map.
    Sheet,      ///< A table of weapons or of recoil.
    GameTables, ///< A file of an export for an engine.
    TileMap,    ///< Its tiles have yet to be given terrains.
    Grid,       ///< A Moving AI map.
    Scenario,   ///< Moving AI queries.
};

/// Of the files that can be imported, with their dots.
std::span<const std::string_view> importableEndings();
/// Whether `openFile` converts this file from another format. Such a file must never be saved over.
bool isImportable(const std::filesystem::path& file);
/// By its ending, and where two kinds share that, by what is in it.
FileKind kindOf(const std::filesystem::path& file);

Result<ImportedLevel> readLevel(const std::filesystem::path& file, MeshCache& meshCache, const JobContext& job = {});
/// A Tiled map, an LDtk project, a PNG or a CSV.
Result<TileSource> readTileMap(const std::filesystem::path& file);

struct Imported {
    AddedThings added;
    std::vector<std::string> warnings;
    std::vector<TileSource::Tile> tiles; ///< Of a tile map, with the terrains that they got.
};

/// Adds what an importable file holds: a level as a scene, maps as grids, queries as routes, or a table's things.
Result<Imported> importFile(Document document, const std::filesystem::path& file, MeshCache& meshCache,
                            const ImportOptions& options = {});

/// Brings each scene that has a source up to date with that file, and returns a warning for each file that cannot be
/// read. Such a scene stays as it was stored. The document must have had its files read by `meshCache`.
std::vector<Problem> followSources(Document& document, MeshCache& meshCache);

/// A Sightline document as it was saved, or a new one that holds what an importable file does. Its meshes are read.
Result<Document> openFile(const std::filesystem::path& file, MeshCache& meshCache);

} // namespace sightline
