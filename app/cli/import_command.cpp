#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/levels/level_warnings.h"
#include "core/formats/levels/source_record.h"
#include "core/formats/open_file.h"
#include "core/io/document_file.h"
#include "core/io/files.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<Named<std::string>> pairsOf(std::span<const std::string> texts, const char* flag, const char* pattern) {
    Named<std::string> pairs;
    for (const std::string& text : texts) {
        const std::size_t sign = text.find('=', 1);
        if (sign == std::string::npos)
            return Error{.place = flag, .cause = fmt::format("expected {}, but found {}", pattern, quote(text))};
        pairs.edit(text.substr(0, sign)) = text.substr(sign + 1);
    }
    return pairs;
}

Result<ImportOptions> optionsOf(const ImportRequest& request) {
    const auto materials = pairsOf(request.materials, "--material", "THEIRS=OURS");
    const auto terrains = pairsOf(request.terrains, "--terrain", "WHICH=TERRAIN");
    const auto columns = pairsOf(request.columns, "--column", "TITLE=FIELD");
    for (const auto* pairs : {&materials, &terrains, &columns})
        if (!*pairs)
            return pairs->error();
    ImportOptions options{request.scale, request.up == "z", *materials};
    for (const auto& [which, terrain] : *terrains)
        options.terrains.push_back({which, terrain == "none" ? "" : terrain});
    options.columns = *columns;
    if (!request.as.empty())
        options.isMap = request.as == "grid";
    return options;
}

CommandOutput sceneAnswer(const AddedThings& added, const std::string& output) {
    const std::string& name = added.things.front().name();
    const Scene& scene = added.document.scenes.at(name);
    CommandOutput answer{{{"scene", name}},
                         fmt::format("Added the scene {} to {}, with {}.\n", quote(name), output, contentsText(scene))};
    forEachImportedTable(scene, [&](const char* key, const auto& things) {
        answer.json.push_back({key, things.size()});
    });
    return answer;
}

CommandOutput weaponsAnswer(const AddedThings& added, const std::string& output) {
    return {{{"weapon", added.things.front().name()}, {"weapons", added.things.size()}},
            fmt::format("Added or changed {} in {}.\n", counted(added.things.size(), "weapon"), output)};
}

CommandOutput tablesAnswer(const AddedThings& changed, const std::string& output) {
    Value::List things;
    std::ranges::transform(changed.things, std::back_inserter(things), &Path::text);
    std::string text = fmt::format("Added or changed {} in {}.\n", counted(things.size(), "thing"), output);
    for (const Value& thing : things)
        text += "  " + *thing.text() + '\n';
    return {{{"changed", std::move(things)}}, text};
}

CommandOutput gridsAnswer(const Imported& imported, const std::string& output) {
    CommandOutput answer{{{"grid", imported.added.things.front().name()}}};
    Value::List grids;
    for (const Path& thing : imported.added.things) {
        const Grid& grid = imported.added.document.grids.at(thing.name());
        grids.emplace_back(thing.name());
        answer.text += fmt::format("{} has the grid {}, with {} × {} cells and {}.\n", output, quote(thing.name()),
                                   grid.width(), grid.height(), counted(grid.routes.size(), "route"));
    }
    const Grid& first = imported.added.document.grids.at(imported.added.things.front().name());
    Value::List tiles;
    std::map<std::pair<std::string, std::string>, std::size_t> cells;
    for (const TileSource::Tile& tile : imported.tiles) {
        const std::string terrain = tile.terrain.empty() ? "none" : first.terrainName(tile.terrain);
        tiles.emplace_back(
            Value::Object{{"layer", tile.layer}, {"tile", tile.name}, {"cells", tile.count}, {"terrain", terrain}});
        cells[{tile.layer.empty() ? tile.name : tile.layer, terrain}] += tile.count;
    }
    answer.json.insert(answer.json.end(), {{"grids", std::move(grids)}, {"tiles", std::move(tiles)}});
    TableRows rows{{"layer", "terrain", "cells"}};
    for (const auto& [key, count] : cells)
        rows.push_back({key.first, key.second, std::to_string(count)});
    answer.text += cells.empty() ? "" : table(rows);
    return answer;
}

CommandOutput answerFor(const Imported& imported, const std::string& output) {
    const std::string& table = imported.added.things.front().key(0);
    if (table == "scenes")
        return sceneAnswer(imported.added, output);
    return table == "weapons" ? weaponsAnswer(imported.added, output) : gridsAnswer(imported, output);
}

} // namespace

Result<CommandOutput> answer(const ImportRequest& request) {
    const std::filesystem::path output = utf8Path(request.output);
    if (isImportable(output))
        return Error{.file = request.output, .cause = "that ending is another format's; use .sightline"};
    const auto options = optionsOf(request);
    if (!options)
        return options.error();
    // Another import waits for this one, and a save by any other program is noticed below.
    const FolderLock lock{folderOf(output)};
    const auto textOnDisk = [&] { return std::filesystem::exists(output) ? readFile(output) : std::string{}; };
    const auto original = textOnDisk();
    if (!original)
        return original.error();
    const auto before = std::filesystem::exists(output) ? parseFile(output, parseDocument) : Document{};
    if (!before)
        return before.error();
    MeshCache meshCache;
    const auto imported =
        importFile(meshCache.withFilesRead(*before, folderOf(output)), utf8Path(request.source), meshCache, *options);
    if (!imported)
        return imported.error();
    const Document document = meshCache.withFilesRead(imported->added.document, folderOf(output));
    const std::string text = documentText(document);
    if (const auto reread = parseDocument(text); !reread)
        return reread.error().in(request.source);
    if (const auto now = textOnDisk(); !now || *now != *original)
        return Error{.file = request.output,
                     .cause = "it was changed during the import, and is left as it is; import again"};
    if (const auto written = replaceFile(output, text); !written)
        return written.error();

    const FileKind kind = kindOf(utf8Path(request.source));
    const bool isOfGame = kind == FileKind::GameTables && request.columns.empty() && request.as.empty();
    CommandOutput answer =
        isOfGame ? tablesAnswer(imported->added, request.output) : answerFor(*imported, request.output);
    std::vector<std::string> warnings = imported->warnings;
    if (kind == FileKind::Level) {
        const std::string& name = imported->added.things.front().name();
        const WorldState level{std::make_shared<const World>(document.scenes.at(name).objects, document.meshes)};
        std::ranges::transform(levelWarnings(document, name, level), std::back_inserter(warnings), &Problem::cause);
    }
    answer.json.push_back({"warnings", Value::List(warnings.begin(), warnings.end())});
    for (const std::string& warning : warnings)
        answer.text += "warning: " + warning + '\n';
    return answer;
}

} // namespace sightline::cli
