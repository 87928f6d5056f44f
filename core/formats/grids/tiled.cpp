#include "core/formats/grids/tiled.h"

#include "core/formats/grids/layer_cells.h"
#include "core/formats/grids/optional_members.h"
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
    return ending == ".tmx" || ending == ".tsx" || ending == ".xml" ? parseTiledXml(text) : parseJson(text);
}

const std::string& propertyIn(const Value& owner, std::string_view name) {
    const std::span properties = listIn(owner, "properties");
    const auto found = std::ranges::find(properties, name, [](const Value& each) { return textIn(each, "name"); });
    return textIn(found == properties.end() ? memberIn(owner, name) : *found, "value");
}

class TiledReader {
public:
    TiledReader(const Value& map, std::filesystem::path file) : m_map(map), m_file(std::move(file)) {}

    Result<TileSource> read() && {
        const std::string& orientation = textIn(m_map, "orientation");
        if (orientation == "hexagonal" || orientation == "staggered")
            return Error{.cause = fmt::format("the map is {}, and a grid's cells lie in straight rows", orientation)};
        gatherLayers(m_map);
        if (m_layers.empty())
            return Error{.cause = "there is no Tiled tile layer in it"};
        readTilesets();
        const auto settings = parseSettings(propertyIn(m_map, settingsKey));
        if (!settings)
            return settings.error();
        const bool isInfinite = memberIn(m_map, "infinite") == Value{true} || numberIn(m_map, "infinite") == 1;
        if (const auto done = isInfinite ? readChunks(*settings) : readWholeLayers(*settings); !done)
            return done.error();
        m_source.guessTerrains();
        return std::move(m_source);
    }

private:
    /// The filled cells' box, both corners included.
    struct Extent {
        Vec2 low{infinity};
        Vec2 high{-infinity};
    };
    struct Chunk {
        std::size_t layer;
        Vec2 corner;
        int width;
        TileIds ids;

        void forEachFilled(const auto& visit) const {
            for (int index = 0; const std::uint32_t id : ids) {
                if (id != 0)
                    visit(corner + Vec2{index % width, index / width}, id);
                ++index;
            }
        }
    };

    /// The layers of a group that is named as walls are, take its name before their own.
    void gatherLayers(const Value& group, const std::string& prefix = {}) {
        for (const Value& layer : listIn(group, "layers")) {
            const std::string& name = textIn(layer, "name");
            if (textIn(layer, "type") == "tilelayer")
                m_layers.push_back({m_names.give(prefix + (name.empty() ? "layer" : name)), &layer});
            else if (const std::size_t objects = listIn(layer, "objects").size(); objects > 0)
                m_source.warnings.push_back(fmt::format("the object layer {} is left out, with its {}", quote(name),
                                                        counted(objects, "object")));
            gatherLayers(layer, terrainMeantBy(name) == std::string{wallSymbol} ? name + ": " : prefix);
        }
    }

    void readTilesets() {
        for (const Value& entry : listIn(m_map, "tilesets")) {
            const std::filesystem::path file = located(textIn(entry, "source"), m_file.parent_path());
            const auto tileset = !entry.find("source") ? entry : parseFile(file, [&](std::string_view text) {
                return parseTiledFile(text, file);
            });
            if (!tileset) {
                m_source.warnings.push_back("a tileset's tiles are known only by number: " + tileset.error().message());
                continue;
            }
            for (const Value& tile : listIn(*tileset, "tiles")) {
                TileSource::Tile& hint = m_hints[numberIn(entry, "firstgid") + numberIn(tile, "id")];
                hint.kind = textIn(tile, tile.find("class") ? "class" : "type");
                hint.terrain = propertyIn(tile, "symbol");
                const bool collides = !listIn(memberIn(tile, "objectgroup"), "objects").empty() ||
                                      std::ranges::any_of(listIn(tile, "layers"),
                                                          [](const Value& shapes) { return shapes.find("objects"); });
                if (hint.terrain.empty() && collides)
                    hint.terrain = wallSymbol;
            }
        }
    }

    Status addMap(Vec2 size, Vec2 corner, Grid settings) {
        if (const Vec2 tile{numberIn(m_map, "tilewidth"), numberIn(m_map, "tileheight")};
            settings.rows.empty() && std::min(tile.x, tile.y) > 0 && textIn(m_map, "orientation") != "isometric")
            settings.cellSize = tile / std::min(tile.x, tile.y);
        settings.origin += Vec3{corner.x * settings.cellSize.x, 0, corner.y * settings.cellSize.y};
        const auto added = m_source.addMap(displayName(m_file.stem()), size, std::move(settings));
        return added ? m_source.checkRoom(m_layers.size()) : added;
    }

    /// Of a layer, or of one of its chunks.
    [[nodiscard]] Result<TileIds> cellsOf(std::size_t layer, const Value& block, Cell size) const {
        const auto& [name, fields] = m_layers[layer];
        auto ids =
            layerCells(memberIn(block, "data"), size, textIn(*fields, "encoding"), textIn(*fields, "compression"));
        if (!ids)
            return errorIn(layer, block, ids.error());
        for (std::uint32_t& id : *ids)
            id &= ~flipFlags;
        return ids;
    }

    [[nodiscard]] Error errorIn(std::size_t layer, const Value& block, const Error& error) const {
        std::string place = "layer " + quote(m_layers[layer].name);
        if (&block != m_layers[layer].value)
            place += fmt::format(", chunk at {}, {}", numberIn(block, "x"), numberIn(block, "y"));
        return {.place = place + (error.place.empty() ? "" : ", " + error.place), .cause = error.cause};
    }

    Status addLayer(std::size_t layer, const TileIds& ids) {
        return m_source.addLayer(m_layers[layer].name, ids, [&](std::uint32_t id) {
            TileSource::Tile tile = m_hints[id];
            tile.name = std::to_string(id);
            return tile;
        });
    }

    Status readWholeLayers(const Grid& settings) {
        Status done = addMap({numberIn(m_map, "width"), numberIn(m_map, "height")}, Vec2{0}, settings);
        for (std::size_t layer = 0; done && layer < m_layers.size(); ++layer) {
            const auto ids = cellsOf(layer, *m_layers[layer].value, m_source.maps.back().size);
            done = ids ? addLayer(layer, *ids) : ids.error();
        }
        return done;
    }

    [[nodiscard]] Result<std::vector<Chunk>> decodedChunks() const {
        std::vector<Chunk> chunks;
        double cells = 0;
        for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
            for (const Value& chunk : listIn(*m_layers[layer].value, "chunks")) {
                const Vec2 size = glm::max(glm::floor(Vec2{numberIn(chunk, "width"), numberIn(chunk, "height")}), 1.0);
                cells += size.x * size.y;
                if (cells > limits::layerCells / 2.0)
                    return errorIn(layer, chunk,
                                   {.cause = fmt::format("the chunks are past the limit of {} cells in all",
                                                         limits::layerCells / 2)});
                auto ids = cellsOf(layer, chunk, Cell{size});
                if (!ids)
                    return ids.error();
                chunks.push_back({layer, glm::floor(Vec2{numberIn(chunk, "x"), numberIn(chunk, "y")}),
                                  static_cast<int>(size.x), *std::move(ids)});
            }
        }
        return chunks;
    }

    /// An infinite map's own size means nothing, so the grid is the box round its filled cells.
    Status readChunks(const Grid& settings) {
        const auto chunks = decodedChunks();
        if (!chunks)
            return chunks.error();
        Extent box;
        for (const Chunk& chunk : *chunks)
            chunk.forEachFilled([&](Vec2 cell, std::uint32_t) {
                box = {glm::min(box.low, cell), glm::max(box.high, cell)};
            });
        if (box.low.x == infinity)
            return Error{.cause = "the map is infinite, and has no tile to give it a size"};
        const Vec2 size = box.high - box.low + 1.0;
        Status done = addMap(size, box.low, settings);
        auto chunk = chunks->begin();
        for (std::size_t layer = 0; done && layer < m_layers.size(); ++layer) {
            TileIds ids(static_cast<std::size_t>(size.x * size.y));
            for (; chunk != chunks->end() && chunk->layer == layer; ++chunk)
                chunk->forEachFilled([&](Vec2 cell, std::uint32_t id) {
                    ids[static_cast<std::size_t>((cell.y - box.low.y) * size.x + (cell.x - box.low.x))] = id;
                });
            done = addLayer(layer, ids);
        }
        return done;
    }

    const Value& m_map;
    std::filesystem::path m_file;
    UniqueNames m_names;
    std::vector<NamedEntry<const Value*>> m_layers;
    std::map<double, TileSource::Tile> m_hints; ///< By a tile's number in the map.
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
