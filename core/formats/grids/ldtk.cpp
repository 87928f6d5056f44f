#include "core/formats/grids/ldtk.h"

#include "core/formats/grids/layer_cells.h"
#include "core/formats/grids/optional_members.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <fmt/format.h>

#include <ranges>

namespace sightline {
namespace {

TileSource::Tile tileOfValue(const Value& project, const Value& layer, std::uint32_t id) {
    TileSource::Tile tile{std::to_string(id)};
    for (const Value& definition : listIn(memberIn(project, "defs"), "layers"))
        for (const Value& value : listIn(definition, "intGridValues"))
            if (memberIn(definition, "uid") == memberIn(layer, "layerDefUid") && numberIn(value, "value") == id)
                tile = {tile.name, textIn(value, "identifier"), lowered(textIn(value, "color"))};
    return tile;
}

Status addIntGrids(TileSource& source, const Value& project, const Value& level) {
    const auto pixelsOf = [](const Value* layer) { return numberIn(*layer, "__gridSize"); };
    std::vector<const Value*> layers;
    for (const Value& layer : listIn(level, "layerInstances") | std::views::reverse) // The file has the top one first.
        if (textIn(layer, "__type") == "IntGrid")
            layers.push_back(&layer);
    std::ranges::stable_sort(layers, std::greater{}, pixelsOf);

    const double metre = std::max(numberIn(project, "defaultGridSize"), 1.0);
    const Vec2 place{numberIn(level, "worldX"), numberIn(level, "worldY")};
    const Vec2 corner = place == Vec2{-1} ? Vec2{0} : place / metre; // Levels in a row have no place.
    double pixels = -infinity;
    for (const Value* layer : layers) {
        const std::string& name = textIn(*layer, "__identifier");
        Status done = success;
        if (std::exchange(pixels, pixelsOf(layer)) != pixels)
            done = source.addMap(
                textIn(level, "identifier") + (layer == layers.front() ? "" : fmt::format(" {} px", pixels)),
                {numberIn(*layer, "__cWid"), numberIn(*layer, "__cHei")},
                {.cellSize = Vec2{pixels > 0 ? pixels / metre : 1}, .origin = {corner.x, 0, corner.y}});
        const auto ids = done ? layerCells(memberIn(*layer, "intGridCsv"), source.maps.back().size) : done.error();
        if (ids && layer != layers.front() && source.maps.back().layers.empty() && std::ranges::max(*ids) == 0) {
            source.maps.pop_back(); // A level needs no second grid for a finer layer that is empty.
            pixels = -infinity;
            continue;
        }
        done = ids ? source.addLayer(name, *ids, [&](std::uint32_t id) { return tileOfValue(project, *layer, id); })
                   : ids.error();
        if (!done)
            return Error{.place = fmt::format("level {}, layer {}{}{}", quote(textIn(level, "identifier")), quote(name),
                                              done.error().place.empty() ? "" : ", ", done.error().place),
                         .cause = done.error().cause};
    }
    return success;
}

} // namespace

Result<TileSource> parseLdtkProject(std::string_view text, const std::filesystem::path& file) {
    const auto project = parseJson(text);
    if (!project)
        return project.error();
    std::vector worlds{&*project};
    for (const Value& world : listIn(*project, "worlds"))
        worlds.push_back(&world);
    TileSource source;
    for (const Value* world : worlds) {
        for (const Value& level : listIn(*world, "levels")) {
            const std::string& ownFile = textIn(level, "externalRelPath");
            const auto apart = ownFile.empty() ? Value{} : parseFile(located(ownFile, file.parent_path()), parseJson);
            if (!apart)
                source.warnings.push_back("a level is left out: " + apart.error().message());
            else if (const auto added = addIntGrids(source, *project, ownFile.empty() ? level : *apart); !added)
                return added.error();
        }
    }
    if (source.maps.empty())
        return Error{.cause = source.warnings.empty() ? "there is no LDtk level with an IntGrid layer in it"
                                                      : source.warnings.front()};
    source.guessTerrains();
    return source;
}

} // namespace sightline
