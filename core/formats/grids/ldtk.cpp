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

double pixelsOf(const Value& layer) {
    return numberIn(layer, "__gridSize");
}

/// Adds one map of layers that have the same size of cell. Unless it `isFirst`, an empty one is not needed.
Status addIntGrids(TileSource& source, const Value& project, const Value& level, std::span<const Value* const> layers,
                   bool isFirst) {
    const double pixels = std::max(pixelsOf(*layers.front()), 1.0);
    const Vec2 size{numberIn(*layers.front(), "__cWid"), numberIn(*layers.front(), "__cHei")};
    const std::string& levelName = textIn(level, "identifier");
    const Status room = source.checkRoom(size, layers.size());
    std::vector<TileSource::PlacedLayer> placed;
    bool isEmpty = true;
    for (const Value* layer : layers) {
        const std::string& name = textIn(*layer, "__identifier");
        auto ids = room ? layerCells(memberIn(*layer, "intGridCsv"), Cell{size}) : room.error();
        if (!ids)
            return Error{.place = fmt::format("level {}, layer {}{}{}", quote(levelName), quote(name),
                                              ids.error().place.empty() ? "" : ", ", ids.error().place),
                         .cause = ids.error().cause};
        isEmpty = isEmpty && std::ranges::max(*ids) == 0;
        // Hiding a layer in LDtk is for the editor's view, and a game still gets its values.
        const Vec2 offset{numberIn(*layer, "__pxTotalOffsetX"), numberIn(*layer, "__pxTotalOffsetY")};
        placed.push_back({name,
                          {{glm::round(offset / pixels), static_cast<int>(size.x), *std::move(ids)}},
                          [&project, layer](std::uint32_t id) { return tileOfValue(project, *layer, id); }});
    }
    if (isEmpty && !isFirst)
        return success;
    const double metre = std::max(numberIn(project, "defaultGridSize"), 1.0);
    const Vec2 place{numberIn(level, "worldX"), numberIn(level, "worldY")};
    const Vec2 corner = place == Vec2{-1} ? Vec2{0} : place / metre; // Levels in a row have no place.
    return source.addMapOf(levelName + (isFirst ? "" : fmt::format(" {} px", pixels)), size,
                           {.cellSize = Vec2{pixels / metre}, .origin = {corner.x, 0, corner.y}}, placed);
}

Status addLevel(TileSource& source, const Value& project, const Value& level) {
    std::map<double, std::vector<const Value*>, std::greater<>> bySize;
    for (const Value& layer : listIn(level, "layerInstances") | std::views::reverse) // The file has the top one first.
        if (textIn(layer, "__type") == "IntGrid")
            bySize[pixelsOf(layer)].push_back(&layer);
    for (const auto& [pixels, layers] : bySize)
        if (auto added = addIntGrids(source, project, level, layers, pixels == bySize.begin()->first); !added)
            return added;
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
            else if (const auto added = addLevel(source, *project, ownFile.empty() ? level : *apart); !added)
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
