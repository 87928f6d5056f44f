#include "core/io/import/open_file.h"

#include "core/base/text.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/io/import/mesh_reader.h"
#include "core/io/import/moving_ai.h"
#include "core/io/import/quake_level.h"
#include "core/io/import/quake_map.h"

namespace sightline {

bool isImportable(const std::filesystem::path& file) {
    return isMeshFile(file) || lowered(displayName(file.extension())) == ".map";
}

bool isLevelFile(const std::filesystem::path& file) {
    if (isMeshFile(file) || !isImportable(file))
        return isMeshFile(file);
    const auto text = readFile(file);
    return text && isQuakeMap(*text);
}

Result<ImportedLevel> readLevel(const std::filesystem::path& file, MeshShelf& shelf) {
    if (isMeshFile(file))
        return levelOfMesh(shelf.fetch(folderOf(file) / file.filename()));
    auto level = parseFile(file, parseQuakeLevel);
    if (level)
        level->name = displayName(file.stem());
    return level;
}

Result<Imported> importFile(Document document, const std::filesystem::path& file, MeshShelf& shelf,
                            const ImportOptions& options) {
    if (!isImportable(file))
        return Error{.file = displayName(file), .cause = "only .gltf, .glb, .obj, .fbx and .map files can be imported"};
    if (isLevelFile(file)) {
        const auto level = readLevel(file, shelf);
        if (!level)
            return level.error();
        auto added = withLevel(std::move(document), *level, options);
        if (!added)
            return added.error().in(displayName(file));
        return Imported{*std::move(added), level->warnings};
    }
    auto grid = parseFile(file, parseMovingAiMap);
    if (!grid)
        return grid.error();
    const std::string name = freeName(document, {"grids"}, displayName(file.stem()));
    document.grids.push_back({name, *std::move(grid)});
    return Imported{{std::move(document), {{"grids", name}}}};
}

Result<Document> openFile(const std::filesystem::path& file, MeshShelf& shelf) {
    if (isImportable(file)) {
        const auto imported = importFile({}, file, shelf);
        if (!imported)
            return imported.error();
        return shelf.stocked(imported->added.document, folderOf(file));
    }
    auto document = parseFile(file, parseDocument);
    return document ? shelf.stocked(*std::move(document), folderOf(file)) : document;
}

} // namespace sightline
