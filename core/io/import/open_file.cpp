#include "core/io/import/open_file.h"

#include "core/base/text.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/io/import/mesh_reader.h"
#include "core/io/import/moving_ai.h"
#include "core/io/import/quake_level.h"
#include "core/io/import/quake_map.h"
#include "core/io/import/weapon_import.h"

#include <fmt/format.h>

namespace sightline {

bool isImportable(const std::filesystem::path& file) {
    return isMeshFile(file) || isSheetFile(file) || lowered(displayName(file.extension())) == ".map";
}

bool isSheetFile(const std::filesystem::path& file) {
    const std::string ending = lowered(displayName(file.extension()));
    return ending == ".csv" || ending == ".tsv";
}

bool isLevelFile(const std::filesystem::path& file) {
    if (isMeshFile(file) || isSheetFile(file) || !isImportable(file))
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

namespace {

/// With no preview to show the guesses, it warns of the columns that it could not match.
Result<Imported> importSheet(const Document& document, const std::filesystem::path& file) {
    const auto sheet = parseFile(file, parseSheet);
    if (!sheet)
        return sheet.error();
    const SheetMapping mapping = guessedMapping(*sheet, displayName(file.stem()));
    auto weapons = withSheet(document, *sheet, mapping);
    if (!weapons)
        return weapons.error().in(displayName(file));
    for (std::size_t column = 0; column < mapping.columns.size(); ++column)
        if (mapping.columns[column].kind == ColumnUse::Kind::Ignored && !sheet->titles[column].empty())
            weapons->warnings.push_back(
                fmt::format("the column {} is matched to no field, and left out", quote(sheet->titles[column])));
    return Imported{weapons->added, weapons->warnings};
}

} // namespace

Result<Imported> importFile(Document document, const std::filesystem::path& file, MeshShelf& shelf,
                            const ImportOptions& options) {
    if (!isImportable(file))
        return Error{.file = displayName(file),
                     .cause = "only .gltf, .glb, .obj, .fbx, .map, .csv and .tsv files can be imported"};
    if (isSheetFile(file))
        return importSheet(document, file);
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
