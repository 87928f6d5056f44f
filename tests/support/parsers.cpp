#include "tests/support/parsers.h"

#include "core/analysis/checks/parameter.h"
#include "core/analysis/explain/explain_traced.h"
#include "core/analysis/levels/problem_report.h"
#include "core/analysis/replay/resimulate.h"
#include "core/analysis/replay/traced_run.h"
#include "core/formats/engines/game_import.h"
#include "core/formats/grids/csv_map.h"
#include "core/formats/grids/ldtk.h"
#include "core/formats/grids/moving_ai.h"
#include "core/formats/grids/picture_map.h"
#include "core/formats/grids/tiled.h"
#include "core/formats/levels/mesh_reader.h"
#include "core/formats/levels/quake/quake_level.h"
#include "core/formats/tables/weapon_import.h"
#include "core/io/document_file.h"
#include "core/io/trace_reader.h"
#include "core/model/dice.h"
#include "core/model/guards/guard.h"

namespace sightline::test {
namespace {

bool savesAndOpens(const Document& document) {
    const std::string text = documentText(document);
    const Result<Document> again = parseDocument(text);
    if (!again || documentText(*again) != text)
        throw std::logic_error{"what was read does not save and open again: " +
                               (again ? text : again.error().message())};
    ProblemReport::of(document);
    return true;
}

bool importsAsGrids(const Result<TileSource>& source) {
    const auto isSmall = [](const TileSource::Map& map) { return map.size.x * map.size.y < 100'000; };
    const auto added = source && std::ranges::all_of(source->maps, isSmall) ? withGrids({}, *source) : Error{};
    return added && savesAndOpens(added->document);
}

bool triesDocument(std::string_view text) {
    const auto document = parseDocument(text);
    return document && savesAndOpens(*document);
}

bool triesField(std::string_view text) {
    static const Document document =
        *parseDocument(R"({"sightline": 1, "weapons": {"a.b": {"damage": [[0, 1], [2, 3]]}},
        "scenes": {"s": {"actors": {"a": {}}, "script": [{"do": "fire", "actor": "a"}]}}})");
    if (const auto parameter = Parameter::named(document, text))
        return savesAndOpens(withParameterAt(document, *parameter, 2));
    const auto changed = withOverride(document, text);
    return changed && (ProblemReport::of(*changed), true);
}

bool triesGuard(std::string_view text) {
    std::vector<double> values;
    const auto guard = parseGuard(text, {{"rage", 1}});
    if (guard)
        guard->holds({}, values);
    const bool isAssignment = static_cast<bool>(parseAssignment(text, {{"rage", 1}}));
    return Dice::from(text) || guard || (isAssignment && !namesInExpression(text).empty());
}

bool triesSheet(std::string_view text) {
    const auto sheet = parseSheet(text);
    const auto weapons = sheet ? withSheet({}, *sheet, guessedMapping(*sheet, "gun")) : sheet.error();
    return weapons && savesAndOpens(weapons->added.document);
}

FileReader readerOf(std::map<std::filesystem::path, std::string_view> files) {
    return [files = std::move(files)](const std::filesystem::path& file) {
        return files.contains(file) ? Result<std::string>{std::string{files.at(file)}} : Error{};
    };
}

bool triesGameFiles(const std::string& name, const FileReader& read) {
    const auto files = readGameFiles(name, read);
    std::vector<std::string> warnings;
    const auto imported =
        files ? withGameFiles({.weapons = {{"gun", {}}}, .scenes = {{"yard", {}}}}, *files, warnings) : files.error();
    return imported && savesAndOpens(imported->document);
}

bool triesUnity(std::string_view text) {
    std::ignore = isGameJson(text);
    return triesGameFiles("design.json", readerOf({{"design.json", text}}));
}

bool triesUnreal(std::string_view text) {
    std::ignore = isUnrealTable(text);
    return triesGameFiles("table.csv", readerOf({{"table.csv", text}}));
}

bool triesGodotCurve(std::string_view text) {
    constexpr std::string_view table = R"([{"id": "gun", "rpm": 600, "magazine": 30, "damage_curve": "curve"}])";
    return triesGameFiles("weapons.json", readerOf({{"weapons.json", table}, {"curve.tres", text}}));
}

bool importsAsScene(Result<ImportedLevel> level) {
    if (level)
        level->name = "level";
    const auto added = level ? withLevel({}, *level, {}) : level.error();
    return added && savesAndOpens(added->document);
}

bool triesMesh(const char* name, std::string_view text) {
    return importsAsScene(levelOfMesh(readMeshFile(name, {}, readerOf({{name, text}}))));
}

bool triesMovingAi(std::string_view text) {
    const auto grid = parseMovingAiMap(text);
    const auto queries = parseMovingAiScenario(text);
    return grid ? savesAndOpens({.grids = {{"map", *grid}}}) : queries && routesOn({.rows = {"..", ".."}}, *queries);
}

bool triesTrace(std::string_view text) {
    TraceReader reader{"fuzz.jsonl"};
    if (!reader.feed(text.substr(0, text.size() / 2)) || !reader.feed(text.substr(text.size() / 2)))
        return false;
    const SceneRun run = playedOver(reader.trace(), {.weapons = {{"gun", {}}}, .explosives = {{"frag", {}}}}, "scene");
    for (const Event& event : run.recording.events()) {
        explainTraced(run, event);
        if (attackBehind(run.recording, event) == &event)
            std::ignore = resimulationOf(run, event);
    }
    return reader.trace().warnings.empty();
}

} // namespace

const std::map<std::string, bool (*)(std::string_view)>& parsers() {
    static const std::map<std::string, bool (*)(std::string_view)> all{
        {"document", triesDocument},
        {"field", triesField},
        {"guard", triesGuard},
        {"sheet", triesSheet},
        {"quake", [](std::string_view text) { return importsAsScene(parseQuakeLevel(text)); }},
        {"gltf", [](std::string_view text) { return triesMesh("level.gltf", text); }},
        {"obj", [](std::string_view text) { return triesMesh("level.obj", text); }},
        {"movingai", triesMovingAi},
        {"trace", triesTrace},
        {"unity", triesUnity},
        {"unreal", triesUnreal},
        {"tres", triesGodotCurve},
        {"csv",
         [](std::string_view text) {
             return std::ignore = isCsvMap(text), importsAsGrids(parseCsvMap(text, "nowhere/a.csv"));
         }},
        {"tmx", [](std::string_view text) { return importsAsGrids(parseTiledMap(text, "nowhere/a.tmx")); }},
        {"tmj", [](std::string_view text) { return importsAsGrids(parseTiledMap(text, "nowhere/a.tmj")); }},
        {"ldtk", [](std::string_view text) { return importsAsGrids(parseLdtkProject(text, "nowhere/a.ldtk")); }},
        {"png", [](std::string_view text) { return importsAsGrids(parsePictureMap(text, "nowhere/a.png")); }},
    };
    return all;
}

} // namespace sightline::test
