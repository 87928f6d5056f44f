#include "core/formats/open_file.h"

#include "core/base/text.h"
#include "core/formats/engines/game_import.h"
#include "core/formats/grids/csv_map.h"
#include "core/formats/grids/ldtk.h"
#include "core/formats/grids/moving_ai.h"
#include "core/formats/grids/picture_map.h"
#include "core/formats/grids/tiled.h"
#include "core/formats/levels/mesh_reader.h"
#include "core/formats/levels/quake/quake_level.h"
#include "core/formats/levels/quake/quake_map.h"
#include "core/formats/levels/source_merge.h"
#include "core/formats/tables/weapon_cells.h"
#include "core/formats/tables/weapon_import.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/model/things/unique_names.h"

#include <fmt/format.h>

namespace sightline {
namespace {

bool isTableEnding(std::string_view ending) {
    return ending == ".csv" || ending == ".tsv";
}

} // namespace

std::span<const std::string_view> importableEndings() {
    static constexpr auto endings = std::to_array<std::string_view>(
        {".gltf", ".glb", ".obj", ".fbx", ".map", ".scen", ".tmx", ".tmj", ".ldtk", ".png", ".csv", ".tsv", ".json"});
    return endings;
}

bool isImportable(const std::filesystem::path& file) {
    // A design may be saved as .json too.
    return endingOf(file) == ".json" ? kindOf(file) == FileKind::GameTables
                                     : std::ranges::count(importableEndings(), endingOf(file)) > 0;
}

FileKind kindOf(const std::filesystem::path& file) {
    const std::string ending = endingOf(file);
    const auto text = ending == ".json" || ending == ".map" || isTableEnding(ending) ? readFile(file) : Error{};
    const auto holds = [&](bool (*test)(std::string_view)) { return text && test(*text); };
    if (ending == ".json")
        return holds(isGameJson) ? FileKind::GameTables : FileKind::Document;
    if (isTableEnding(ending))
        return holds(isUnrealTable) ? FileKind::GameTables : holds(isCsvMap) ? FileKind::TileMap : FileKind::Sheet;
    if (ending == ".map")
        return holds(isQuakeMap) ? FileKind::Level : FileKind::Grid;
    if (ending == ".jsonl")
        return FileKind::Trace;
    if (ending == ".scen")
        return FileKind::Scenario;
    if (isMeshFile(file))
        return FileKind::Level;
    return isImportable(file) ? FileKind::TileMap : FileKind::Document;
}

Result<ImportedLevel> readLevel(const std::filesystem::path& file, MeshCache& meshCache, const JobContext& job) {
    const std::filesystem::path location = folderOf(file) / file.filename();
    if (isMeshFile(file))
        return levelOfMesh(meshCache.fetch(location, job));
    const auto text = meshCache.read(file);
    auto level = text ? parseQuakeLevel(*text, job) : text.error();
    if (!level)
        return text ? level.error().in(displayName(file)) : text.error();
    level->name = displayName(file.stem());
    level->location = location;
    return level;
}

Result<TileSource> readTileMap(const std::filesystem::path& file) {
    const std::string ending = endingOf(file);
    const auto parse = ending == ".ldtk"                      ? parseLdtkProject
                       : ending == ".png"                     ? parsePictureMap
                       : ending == ".tmx" || ending == ".tmj" ? parseTiledMap
                                                              : parseCsvMap;
    return parseFile(file, [&](std::string_view bytes) { return parse(bytes, file); });
}

namespace {

/// With no preview to show the guesses, it warns of the columns that it could not match.
Result<Imported> importSheet(const Document& document, const std::filesystem::path& file,
                             const ImportOptions& options) {
    const auto sheet = parseFile(file, parseSheet);
    if (!sheet)
        return sheet.error();
    SheetMapping mapping = guessedMapping(*sheet, displayName(file.stem()));
    for (const auto& [title, use] : options.columns)
        if (const Status assigned = assignColumn(mapping, *sheet, title, use); !assigned)
            return assigned.error().in(displayName(file));
    auto weapons = withSheet(document, *sheet, mapping);
    if (!weapons && weapons.error().place.empty())
        return Error{.file = displayName(file),
                     .cause = weapons.error().cause +
                              ". Match one with --column TITLE=FIELD. If the table is a map, import it with --as grid"};
    if (!weapons)
        return weapons.error().in(displayName(file));
    for (std::size_t column = 0; column < mapping.columns.size(); ++column) {
        const std::string& title = sheet->titles[column];
        const auto isGiven = [&](const auto& given) { return lowered(given.name) == lowered(title); };
        if (title.empty() || std::ranges::any_of(options.columns, isGiven))
            continue;
        // An export's own columns are known for what they are, and so are those that the design has.
        if (mapping.columns[column].kind == ColumnUse::Kind::Own &&
            std::ranges::count(sheet->titles, "best_at") + std::ranges::count(ownColumnTitles(document), title) == 0)
            weapons->warnings.push_back(
                fmt::format("the column {} is matched to no field, and kept as one of your own", quote(title)));
        if (mapping.columns[column].kind != ColumnUse::Kind::Ignored)
            continue;
        const std::string doubt = doubtAbout(title);
        weapons->warnings.push_back(
            fmt::format("the column {} is matched to no field, and left out{}", quote(title),
                        doubt.empty() ? "" : fmt::format(": {}. Say which with --column", doubt)));
    }
    return Imported{weapons->added, weapons->warnings};
}

Result<Imported> importGameTables(const Document& document, const std::filesystem::path& file) {
    const auto files = readGameFiles(file);
    std::vector<std::string> warnings;
    const auto changed = files ? withGameFiles(document, *files, warnings) : files.error();
    return changed ? Result<Imported>{{*changed, warnings}} : changed.error();
}

Result<Imported> importLevel(Document document, const std::filesystem::path& file, MeshCache& meshCache,
                             const ImportOptions& options) {
    const auto level = readLevel(file, meshCache);
    if (!level)
        return level.error();
    auto added = withLevel(std::move(document), *level, options);
    if (!added)
        return added.error().in(displayName(file));
    return Imported{*std::move(added), level->warnings};
}

Result<Imported> importTileMap(Document document, const std::filesystem::path& file, const ImportOptions& options) {
    auto source = readTileMap(file);
    if (!source)
        return source.error();
    for (const auto& [which, terrain] : options.terrains)
        if (const auto assigned = source->assign(which, terrain); !assigned)
            return assigned.error().in(displayName(file));
    auto added = withGrids(std::move(document), *source);
    if (!added)
        return added.error().in(displayName(file));
    return Imported{*std::move(added), source->warnings, source->tiles};
}

Result<Imported> importGrid(Document document, const std::filesystem::path& file) {
    auto grid = parseFile(file, parseMovingAiMap);
    if (!grid)
        return grid.error();
    const std::string name = freeName(document, {"grids"}, displayName(file.stem()));
    document.grids.push_back({name, *std::move(grid)});
    return Imported{{std::move(document), {{"grids", name}}}};
}

/// The queries become routes of the grid that is named as their map is. With none, the map beside them comes too.
Result<Imported> importScenario(Document document, const std::filesystem::path& file) {
    const auto queries = parseFile(file, parseMovingAiScenario);
    if (!queries)
        return queries.error();
    const std::filesystem::path map =
        file.parent_path() /
        (endingOf(file.stem()) == ".map" ? file.stem() : located(queries->front().map, {}).filename());
    const std::string name = displayName(map.stem());
    if (!document.grids.find(name)) {
        const auto withMap = importGrid(std::move(document), map);
        if (!withMap)
            return Error{.file = displayName(file), .cause = "its map is needed too: " + withMap.error().message()};
        document = withMap->added.document;
    }
    Grid& grid = document.grids.edit(name);
    const auto routes = routesOn(grid, *queries);
    if (!routes)
        return routes.error().in(displayName(file));
    const std::vector<std::string> taken = grid.routes.names();
    UniqueNames names{{taken.begin(), taken.end()}};
    for (const Route& route : *routes)
        grid.routes.push_back({names.give("query 1"), route});
    return Imported{{std::move(document), {{"grids", name}}}};
}

} // namespace

Result<Imported> importFile(Document document, const std::filesystem::path& file, MeshCache& meshCache,
                            const ImportOptions& options) {
    FileKind kind = kindOf(file);
    if ((options.isMap || !options.columns.empty()) && isTableEnding(endingOf(file)))
        kind = options.isMap == true ? FileKind::TileMap : FileKind::Sheet;
    switch (endingOf(file) == ".json" ? FileKind::GameTables : kind) {
    case FileKind::GameTables:
        return importGameTables(document, file);
    case FileKind::Level:
        return importLevel(std::move(document), file, meshCache, options);
    case FileKind::Sheet:
        return importSheet(document, file, options);
    case FileKind::TileMap:
        return importTileMap(std::move(document), file, options);
    case FileKind::Grid:
        return importGrid(std::move(document), file);
    case FileKind::Scenario:
        return importScenario(std::move(document), file);
    case FileKind::Document:
    case FileKind::Trace:
        break;
    }
    return Error{.file = displayName(file),
                 .cause = "only a " + alternatives(importableEndings()) + " file can be imported"};
}

std::vector<Problem> followSources(Document& document, MeshCache& meshCache) {
    std::vector<Problem> warnings;
    for (const auto& [name, scene] : Named<Scene>{document.scenes}) {
        const std::filesystem::path* location = scene.source ? document.sources.find(scene.source->file) : nullptr;
        if (!location)
            continue;
        if (const auto level = readLevel(*location, meshCache))
            document = withSourceMerged(std::move(document), name, *level);
        else if (!document.meshes.find(scene.source->file)) // The objects of a mesh file each have that problem.
            warnings.push_back({{"scenes", name, "source", "file"},
                                level.error().in(scene.source->file).message() + "; the scene stays as it was saved",
                                Problem::Severity::Warning});
    }
    return warnings;
}

Result<Document> openFile(const std::filesystem::path& file, MeshCache& meshCache) {
    if (kindOf(file) == FileKind::Trace)
        return Error{.file = displayName(file),
                     .cause = "this is a trace and not a design; the command for it is trace"};
    if (isImportable(file)) {
        const auto imported = importFile({}, file, meshCache);
        if (!imported)
            return imported.error();
        return meshCache.withFilesRead(imported->added.document, folderOf(file));
    }
    auto document = loadDocument(file);
    return document ? meshCache.withFilesRead(*std::move(document), folderOf(file)) : document;
}

} // namespace sightline
