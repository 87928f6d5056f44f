#include "core/formats/grids/tiled.h"

#include "core/formats/grids/layer_cells.h"
#include "core/formats/grids/optional_members.h"
#include "core/formats/grids/tiled_shapes.h"
#include "core/formats/grids/tiled_xml.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/model/limits.h"
#include "core/model/things/unique_names.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::uint32_t flipFlags = 0xF000'0000;

Result<Value> parseTiledFile(std::string_view text, const std::filesystem::path& file) {
    const std::string ending = endingOf(file);
    return ending == ".tmx" || ending == ".tsx" || ending == ".tx" || ending == ".xml" ? parseTiledXml(text)
                                                                                       : parseJson(text);
}

const std::string& propertyIn(const Value& owner, std::string_view name) {
    const std::span properties = listIn(owner, "properties");
    const auto found = std::ranges::find(properties, name, [](const Value& each) { return textIn(each, "name"); });
    return textIn(found == properties.end() ? memberIn(owner, name) : *found, "value");
}

/// Returns what a flag such as "collides" or "walkable" says of a tile, an object or a layer.
std::optional<bool> collisionProperty(const Value& owner) {
    for (const Value& property : listIn(owner, "properties"))
        if (const auto meant = collisionMeantBy(textIn(property, "name")), flag = flagIn(property, "value");
            meant && flag)
            return meant == flag;
    return std::nullopt;
}

/// A property has the first say, and then the name and the class.
std::optional<bool> collisionOf(const Value& owner) {
    std::optional<bool> collides = collisionProperty(owner);
    for (const char* key : {"name", "class", "type"})
        collides = collides ? collides : collisionMeantBy(textIn(owner, key));
    return collides;
}

class TiledReader {
public:
    TiledReader(const Value& map, std::filesystem::path file) : m_map(map), m_file(std::move(file)) {}

    Result<TileSource> read() && {
        if (m_orientation == "hexagonal" || m_orientation == "staggered")
            return Error{.cause = fmt::format("the map is {}, and a grid's cells lie in straight rows", m_orientation)};
        auto settings = parseSettings(propertyIn(m_map, settingsKey));
        if (!settings)
            return settings.error();
        if (settings->rows.empty() && m_orientation != "isometric")
            settings->cellSize = m_tileSize / std::min(m_tileSize.x, m_tileSize.y);
        readTilesets();
        Status done = readLayers(m_map, {});
        if (done && m_layers.empty())
            return Error{.cause = "there is no Tiled tile layer in it"};
        // An infinite map's own size means nothing.
        if (done)
            done = m_source.addMapOf(displayName(m_file.stem()), m_isInfinite ? std::nullopt : std::optional{m_size},
                                     *settings, m_layers);
        if (!done)
            return done.error();
        m_source.guessTerrains();
        return std::move(m_source);
    }

private:
    /// What a layer has from the groups that it is in, and from its own fields.
    struct Inherited {
        std::string prefix; ///< The name of a group that is for collision.
        Vec2 offset{0};     ///< In pixels.
        bool isHidden = false;
        std::optional<bool> collides;
    };

    Status readLayers(const Value& group, const Inherited& outer) {
        Status done = success;
        for (const Value& layer : listIn(group, "layers")) {
            const std::string name = textIn(layer, "name").empty() ? "layer" : textIn(layer, "name");
            const std::optional<bool> collides = collisionOf(layer);
            Inherited own{outer.prefix, outer.offset + Vec2{numberIn(layer, "offsetx"), numberIn(layer, "offsety")},
                          outer.isHidden || flagIn(layer, "visible") == false, collides ? collides : outer.collides};
            done = textIn(layer, "type") == "tilelayer" ? readTiles(layer, m_names.give(own.prefix + name), own)
                                                        : readObjects(layer, name, own);
            if (collides == true)
                own.prefix = name + ": ";
            if (done)
                done = readLayers(layer, own);
            if (!done)
                break;
        }
        return done;
    }

    /// An isometric map's offsets are on the screen, where its rows run aslant.
    [[nodiscard]] Vec2 offsetInCells(Vec2 pixels) const {
        const Vec2 tiles = pixels / m_tileSize;
        return m_orientation == "isometric" ? Vec2{tiles.y + tiles.x, tiles.y - tiles.x} : tiles;
    }

    static TileSource::LayerRole roleOf(const Inherited& layer) {
        using enum TileSource::LayerRole;
        // Collision layers are often hidden, and any other hidden layer is a draft.
        if (layer.collides == true)
            return Plain;
        if (layer.isHidden)
            return Hidden;
        return layer.collides ? WithoutCollision : Plain;
    }

    Status readTiles(const Value& layer, const std::string& name, const Inherited& own) {
        const TileSource::LayerRole role = roleOf(own);
        if (role == TileSource::LayerRole::Hidden)
            m_source.warnings.push_back(
                fmt::format("the layer {} is hidden, so its tiles are given no terrain", quote(name)));
        const auto describe = [this, role, blocks = collisionProperty(layer) == true](std::uint32_t id) {
            TileSource::Tile tile = m_hints[id];
            tile.name = std::to_string(id);
            tile.role = role;
            tile.terrain = blocks && tile.terrain.empty() ? std::string{wallSymbol} : tile.terrain;
            return tile;
        };
        m_layers.push_back({name, {}, describe});
        if (auto room = m_isInfinite ? success : m_source.checkRoom(m_size, m_layers.size()); !room)
            return room;
        for (const Value& block : m_isInfinite ? listIn(layer, "chunks") : std::span{&layer, 1}) {
            const Vec2 corner = m_isInfinite ? glm::floor(Vec2{numberIn(block, "x"), numberIn(block, "y")}) : Vec2{0};
            const Vec2 size = m_isInfinite
                                  ? glm::max(glm::floor(Vec2{numberIn(block, "width"), numberIn(block, "height")}), 1.0)
                                  : m_size;
            const Status room = m_isInfinite ? countCells(size.x * size.y) : success;
            auto ids = room ? layerCells(memberIn(block, "data"), Cell{size}, textIn(layer, "encoding"),
                                         textIn(layer, "compression"))
                            : room.error();
            if (!ids)
                return errorIn(m_isInfinite ? fmt::format("{}, chunk at {}, {}", quote(name), corner.x, corner.y)
                                            : quote(name),
                               ids.error());
            for (std::uint32_t& id : *ids)
                id &= ~flipFlags;
            m_layers.back().blocks.push_back(
                {corner + glm::round(offsetInCells(own.offset)), static_cast<int>(size.x), *std::move(ids)});
        }
        return success;
    }

    /// The shapes that are for collision become a layer of walls.
    Status readObjects(const Value& layer, const std::string& name, const Inherited& own) {
        std::vector<TileSource::Block> blocks;
        for (const Value& placed : listIn(layer, "objects")) {
            const Value object = withTemplate(placed);
            const double tile =
                static_cast<std::uint32_t>(std::clamp(numberIn(object, "gid"), 0.0, double{UINT32_MAX})) & ~flipFlags;
            const bool isSolidTile = m_hints[tile].terrain == std::string{wallSymbol};
            const std::optional<bool> byLayer = own.isHidden && own.collides != true ? false : own.collides;
            const bool collides = byLayer != false && collisionProperty(object).value_or(
                                                          byLayer || collisionOf(object).value_or(isSolidTile));
            if (!collides || flagIn(object, "point") == true)
                continue;
            // An isometric map measures its objects along its rows, by a tile's height.
            auto block = cellsOfObject(object, m_orientation == "isometric" ? Vec2{m_tileSize.y} : m_tileSize,
                                       offsetInCells(own.offset));
            if (const Status room = block ? countCells(static_cast<double>(block->ids.size())) : block.error(); !room)
                return errorIn(quote(name), room.error());
            blocks.push_back(*std::move(block));
        }
        if (const std::size_t others = listIn(layer, "objects").size() - blocks.size(); others > 0)
            m_source.warnings.push_back(blocks.empty()
                                            ? fmt::format("the object layer {} is left out, with its {}", quote(name),
                                                          counted(others, "object"))
                                            : fmt::format("of the object layer {}, {} that do not collide are left out",
                                                          quote(name), counted(others, "object")));
        if (!blocks.empty())
            m_layers.push_back({m_names.give(own.prefix + name), std::move(blocks), [](std::uint32_t /*id*/) {
                                    return TileSource::Tile{.name = "shapes", .terrain = {wallSymbol}};
                                }});
        return success;
    }

    /// An object's own members come first, and so are found first.
    Value withTemplate(Value object) {
        const std::string& name = textIn(object, "template");
        if (name.empty())
            return object;
        const auto [known, isNew] = m_templates.try_emplace(name);
        if (isNew) {
            const auto file = readBeside(name);
            if (!file)
                m_source.warnings.push_back("a template's objects have no shape: " + file.error().message());
            else
                known->second =
                    listIn(*file, "objects").empty() ? memberIn(*file, "object") : listIn(*file, "objects").front();
        }
        if (const Value::Object* members = known->second.object())
            object.object()->insert(object.object()->end(), members->begin(), members->end());
        return object;
    }

    [[nodiscard]] Result<Value> readBeside(const std::string& name) const {
        const std::filesystem::path file = located(name, m_file.parent_path());
        return parseFile(file, [&](std::string_view text) { return parseTiledFile(text, file); });
    }

    void readTilesets() {
        for (const Value& entry : listIn(m_map, "tilesets")) {
            const auto tileset = entry.find("source") ? readBeside(textIn(entry, "source")) : entry;
            if (!tileset) {
                m_source.warnings.push_back("a tileset's tiles are known only by number: " + tileset.error().message());
                continue;
            }
            for (const Value& tile : listIn(*tileset, "tiles")) {
                TileSource::Tile& hint = m_hints[numberIn(entry, "firstgid") + numberIn(tile, "id")];
                hint.kind = textIn(tile, tile.find("class") ? "class" : "type");
                hint.terrain = propertyIn(tile, "symbol");
                const bool hasShapes = !listIn(memberIn(tile, "objectgroup"), "objects").empty() ||
                                       std::ranges::any_of(listIn(tile, "layers"),
                                                           [](const Value& shapes) { return shapes.find("objects"); });
                const std::optional<bool> collides = collisionProperty(tile);
                if (hint.terrain.empty() && collides.value_or(hasShapes))
                    hint.terrain = wallSymbol;
                else if (hint.terrain.empty() && collides)
                    hint.terrain = hint.guess =
                        hint.kind.empty() || collisionMeantBy(hint.kind) ? std::string{floorSymbol} : hint.kind;
            }
        }
    }

    /// Chunks and shapes may lie anywhere, so they are counted as they come.
    Status countCells(double cells) {
        m_looseCells += cells;
        if (m_looseCells > limits::layerCells / 2.0)
            return Error{.cause = fmt::format("the chunks and shapes are past the limit of {} cells in all",
                                              limits::layerCells / 2)};
        return success;
    }

    static Error errorIn(const std::string& layer, const Error& error) {
        return {.place = "layer " + layer + (error.place.empty() ? "" : ", " + error.place), .cause = error.cause};
    }

    const Value& m_map;
    std::filesystem::path m_file;
    std::string m_orientation = textIn(m_map, "orientation");
    bool m_isInfinite = flagIn(m_map, "infinite") == true;
    Vec2 m_size{numberIn(m_map, "width"), numberIn(m_map, "height")};
    Vec2 m_tileSize = glm::max(Vec2{numberIn(m_map, "tilewidth"), numberIn(m_map, "tileheight")}, 1.0);
    UniqueNames m_names;
    std::vector<TileSource::PlacedLayer> m_layers;
    double m_looseCells = 0;
    std::map<double, TileSource::Tile> m_hints; ///< By a tile's number in the map.
    std::map<std::string, Value> m_templates;
    TileSource m_source;
};

} // namespace

Result<TileSource> parseTiledMap(std::string_view text, const std::filesystem::path& file) {
    const auto map = parseTiledFile(text, file);
    if (!map)
        return map.error();
    return TiledReader{*map, file}.read();
}

} // namespace sightline
