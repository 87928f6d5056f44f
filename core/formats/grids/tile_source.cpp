#include "core/formats/grids/tile_source.h"

#include "core/base/text.h"
#include "core/edit/grid_edits.h"
#include "core/io/json.h"
#include "core/model/limits.h"
#include "core/model/schema/access.h"

#include <fmt/format.h>

#include <numeric>
#include <unordered_set>

namespace sightline {
namespace {

std::size_t areaOf(Cell size) {
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

/// So that terrains which the file gives no colour can be told apart.
std::string spareColor(std::string_view name, std::size_t number) {
    if (lowered(name).find("water") != std::string::npos)
        return "#33608f";
    constexpr std::array colors{"#6b5a36", "#4c6b3a", "#70486b", "#8a5240", "#2f6f6c", "#5a548f", "#7a7440"};
    return colors.at(number % colors.size());
}

/// Adds the terrain to the legend if it is new.
std::optional<char> symbolFor(const TileSource::Tile& tile, Grid& grid) {
    const std::string& word = tile.terrain;
    const Named<Terrain> terrains = grid.terrains();
    if (word.size() == 1 && terrains.find(word))
        return word.front();
    for (const auto& [symbol, terrain] : terrains)
        if (terrain.name == word && symbol.size() == 1)
            return symbol.front();
    const bool isSymbol = word.size() == 1 && word.front() > ' ' && word.front() <= '~';
    const std::optional<char> symbol = isSymbol ? word.front() : freeSymbol(grid);
    const std::string color = tile.color.empty() ? spareColor(word, grid.legend.size()) : tile.color;
    if (symbol)
        grid.legend.edit(std::string{*symbol}) = {.name = word, .color = color};
    return symbol;
}

std::string terrainMeantBy(std::string_view name) {
    const std::optional<bool> collides = collisionMeantBy(name);
    const auto has = [words = lowered(name)](std::string_view word) { return words.find(word) != std::string::npos; };
    if (collides == true)
        return {wallSymbol};
    return collides == false || ((has("floor") || has("ground")) && !has("foreground")) ? std::string{floorSymbol} : "";
}

void forEachFilled(const TileSource::Block& block, const auto& visit) {
    for (int index = 0; const std::uint32_t id : block.ids) {
        if (id != 0)
            visit(block.corner + Vec2{index % block.width, index / block.width}, id);
        ++index;
    }
}

} // namespace

std::optional<bool> collisionMeantBy(std::string_view name) {
    const auto blocks = [](std::string_view word) {
        constexpr auto whole =
            std::to_array<std::string_view>({"block", "blocks", "blocked", "blocker", "blockers", "blocking", "solid",
                                             "solids", "impassable", "unwalkable"});
        return word.starts_with("colli") || word.starts_with("obstacle") || word.ends_with("wall") ||
               word.ends_with("walls") || std::ranges::count(whole, word) > 0;
    };
    constexpr auto denials = std::to_array<std::string_view>({"no", "non", "not", "un", "without"});
    bool isDenied = false;
    for (const std::string& word : wordsInName(name)) {
        const auto deniesItself = [&](std::string_view denial) {
            const std::string_view rest = word.starts_with(denial) ? std::string_view{word}.substr(denial.size()) : "";
            return blocks(rest) && (rest.starts_with("wall") || rest.find("wall") == std::string_view::npos);
        };
        if (std::ranges::any_of(denials, deniesItself))
            return false;
        if (blocks(word) || word == "walkable" || word == "passable")
            return blocks(word) != isDenied;
        isDenied = std::ranges::count(denials, word) > 0;
    }
    return std::nullopt;
}

Status TileSource::addMap(std::string name, Vec2 size, Grid settings) {
    if (auto room = checkRoom(size, 1); !room)
        return room;
    maps.push_back({std::move(name), Cell{size}, std::move(settings)});
    return success;
}

Status TileSource::addMapOf(std::string name, std::optional<Vec2> size, Grid settings,
                            std::span<const PlacedLayer> layers) {
    Vec2 low = size ? Vec2{0} : Vec2{infinity};
    Vec2 end = size.value_or(Vec2{-infinity});
    for (const PlacedLayer& layer : layers)
        for (const Block& block : layer.blocks)
            forEachFilled(block, [&](Vec2 cell, std::uint32_t /*id*/) {
                std::tie(low, end) = std::pair{glm::min(low, cell), glm::max(end, cell + 1.0)};
            });
    if (low.x == infinity)
        return Error{.cause = "the map is infinite, and has no tile to give it a size"};

    settings.origin += Vec3{low.x * settings.cellSize.x, 0, low.y * settings.cellSize.y};
    Status done = checkRoom(end - low, layers.size());
    if (done)
        done = addMap(std::move(name), end - low, std::move(settings));
    for (auto layer = layers.begin(); done && layer != layers.end(); ++layer) {
        std::vector<std::uint32_t> ids(areaOf(maps.back().size));
        for (const Block& block : layer->blocks)
            forEachFilled(block, [&](Vec2 cell, std::uint32_t id) {
                ids[static_cast<std::size_t>((cell.y - low.y) * (end.x - low.x) + (cell.x - low.x))] = id;
            });
        done = addLayer(layer->name, ids, layer->describe);
    }
    return done;
}

Status TileSource::checkRoom(Vec2 size, std::size_t layers) const {
    if (std::max(size.x, size.y) > limits::gridSide)
        return Error{
            .cause = fmt::format("{} × {} cells are past the limit of {} a side", size.x, size.y, limits::gridSide)};
    if (std::min(size.x, size.y) < 1 || size != glm::floor(size))
        return Error{.cause = "the map needs a width and a height of one or more whole cells"};
    if (m_cellsHeld + layers * areaOf(Cell{size}) > limits::layerCells)
        return Error{.cause = fmt::format("the layers are past the limit of {} cells in all", limits::layerCells)};
    return success;
}

Status TileSource::addLayer(const std::string& name, std::span<const std::uint32_t> ids,
                            const std::function<Tile(std::uint32_t)>& describe) {
    m_cellsHeld += ids.size();
    std::vector<std::uint16_t>& layer = maps.back().layers.emplace_back();
    layer.reserve(ids.size());
    std::unordered_map<std::uint32_t, std::uint16_t> places{{0, 0}};
    for (const std::uint32_t id : ids) {
        const auto [place, isNewHere] = places.try_emplace(id);
        if (isNewHere)
            place->second = m_places.try_emplace({name, id}, tiles.size()).first->second;
        if (place->second == tiles.size()) {
            if (tiles.size() > limits::tileKinds)
                return Error{.cause = fmt::format("that is past the limit of {} different tiles", limits::tileKinds)};
            tiles.push_back(describe(id));
            tiles.back().layer = name;
            tiles.back().id = id;
        }
        tiles[place->second].count += id == 0 ? 0 : 1;
        layer.push_back(place->second);
    }
    return success;
}

namespace {

std::size_t emptyCellsIn(const TileSource::Map& map) {
    std::size_t count = 0;
    for (std::size_t cell = 0; cell < areaOf(map.size); ++cell)
        count += std::ranges::all_of(map.layers, [&](const auto& layer) { return layer[cell] == 0; });
    return count;
}

} // namespace

void TileSource::guessTerrains() {
    const std::span filled = std::span{tiles}.subspan(1);
    const bool isOneLayer = layerNames().size() == 1;
    const std::size_t total =
        std::transform_reduce(filled.begin(), filled.end(), std::size_t{0}, std::plus{}, std::mem_fn(&Tile::count));
    // What a lone layer leaves empty is floor. If it leaves nothing, its commonest tile is.
    const auto commonest = std::ranges::max_element(filled, {}, &Tile::count);
    for (Tile& tile : filled) {
        const char alone = total == m_cellsHeld && &tile == &*commonest ? floorSymbol : wallSymbol;
        const std::string byLayer = terrainMeantBy(tile.layer);
        if (!tile.terrain.empty())
            continue;
        for (const std::string& guess :
             {terrainMeantBy(tile.kind), byLayer == std::string{wallSymbol} ? byLayer : tile.kind, byLayer,
              isOneLayer ? std::string{alone} : tile.layer})
            if (tile.terrain.empty())
                tile.terrain = tile.guess = guess;
    }
    for (Tile& tile : filled)
        if (const bool isBarred = tile.role == LayerRole::WithoutCollision || collisionMeantBy(tile.layer) == false;
            tile.role == LayerRole::Hidden || (isBarred && tile.terrain == std::string{wallSymbol}))
            tile.terrain.clear();
    for (const Map& map : maps)
        tiles.front().count += emptyCellsIn(map);
}

std::vector<std::string> TileSource::layerNames() const {
    std::vector<std::string> names;
    std::unordered_set<std::string_view> met;
    for (const Tile& tile : std::span{tiles}.subspan(1))
        if (met.insert(tile.layer).second)
            names.push_back(tile.layer);
    return names;
}

Status TileSource::assign(std::string_view which, const std::string& terrain) {
    std::vector<std::string> known = layerNames();
    bool isFound = false;
    for (Tile& tile : tiles) {
        const std::array names{tile.layer, tile.name, tile.kind, tile.layer + '/' + tile.name,
                               tile.layer + '/' + tile.kind};
        known.push_back(tile.name);
        if (!which.empty() && std::ranges::count(names, which) > 0) {
            tile.terrain = terrain;
            tile.guess.clear();
            isFound = true;
        }
    }
    return isFound ? Status{success}
                   : Error{.cause = "there is no layer or tile " + quote(which) + didYouMean(which, known)};
}

std::size_t TileSource::topTileAt(const Map& map, std::size_t cell) const {
    std::size_t top = 0;
    for (const auto& layer : map.layers) {
        const Tile& tile = tiles[layer[cell]];
        const bool isOnWall = top != 0 && tiles[top].terrain == std::string_view{&wallSymbol, 1};
        if (layer[cell] != 0 && !tile.terrain.empty() && (!isOnWall || tile.terrain != tile.guess))
            top = layer[cell];
    }
    return top;
}

Result<Grid> TileSource::gridOf(const Map& map) const {
    Grid grid = map.settings;
    grid.rows = {};
    std::vector<char> symbols(tiles.size()); // Given as tiles are met, so that the legend has only what the map does.
    for (std::size_t cell = 0; cell < areaOf(map.size);) {
        std::string row(static_cast<std::size_t>(map.size.x), floorSymbol);
        for (char& symbol : row) {
            const std::size_t top = topTileAt(map, cell);
            if (symbols[top] == 0)
                symbols[top] = tiles[top].terrain.empty() ? floorSymbol : symbolFor(tiles[top], grid).value_or(0);
            if (symbols[top] == 0)
                return Error{.place = map.name,
                             .cause =
                                 fmt::format("no character is left for the terrain {}; give more tiles the same one",
                                             quote(tiles[top].terrain))};
            symbol = symbols[top];
            ++cell;
        }
        grid.rows.push_back(std::move(row));
    }
    return resized(std::move(grid), map.size); // The map may have been cut since its routes were exported.
}

Result<AddedThings> withGrids(Document document, const TileSource& source) {
    AddedThings added{std::move(document)};
    for (const TileSource::Map& map : source.maps) {
        auto grid = source.gridOf(map);
        if (!grid)
            return grid.error();
        const std::string name = freeName(added.document, {"grids"}, map.name.empty() ? "grid" : map.name);
        added.document.grids.push_back({name, *std::move(grid)});
        added.things.push_back({"grids", name});
    }
    return added;
}

std::string settingsText(Grid grid) {
    grid.rows = {std::string{floorSymbol}}; // A grid cannot be read without any.
    grid.baked.reset();
    grid.picture.clear();
    grid.pictureOpacity = Grid{}.pictureOpacity;
    const auto clearNotes = [](Noted& noted) { noted = {}; };
    clearNotes(grid);
    clearNotes(grid.costs);
    for (std::size_t index = 0; index < grid.legend.size(); ++index)
        clearNotes(grid.legend.edit(index).value);
    for (std::size_t index = 0; index < grid.routes.size(); ++index)
        clearNotes(grid.routes.edit(index).value);
    return toJson(*valueAt({.grids = {{settingsKey, grid}}}, {"grids", settingsKey}));
}

Result<Grid> parseSettings(std::string_view text) {
    if (text.empty())
        return Grid{};
    const auto value = parseJson(text);
    const auto read = value ? withValue({}, {"grids", settingsKey}, *value) : value.error();
    if (!read)
        return Error{.place = "the property " + quote(settingsKey), .cause = read.error().message()};
    return read->grids.at(settingsKey);
}

} // namespace sightline
