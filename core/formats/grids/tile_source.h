#pragma once

#include "core/base/result.h"
#include "core/edit/thing_edits.h"

#include <functional>
#include <map>

namespace sightline {

/// Another format's maps as layers of tiles, and the terrain that each tile is to become.
class TileSource {
public:
    /// What a layer's tiles may be guessed to be.
    enum class LayerRole : std::uint8_t { Plain, WithoutCollision, Hidden };

    struct Tile {
        std::string name; ///< Its number, colour or text.
        std::string kind; ///< What the file calls it, if anything.
        std::string color;
        /// A terrain's symbol or name, which may be a new one. With none, what lies under the tile shows.
        std::string terrain;
        std::string layer;
        std::uint32_t id = 0;
        std::size_t count = 0;
        std::string guess; ///< While its terrain is only this, it does not cover a wall.
        LayerRole role = LayerRole::Plain;
    };

    /// A rectangle of cells, somewhere on a map. An empty cell is 0.
    struct Block {
        Vec2 corner{0};
        int width = 1;
        std::vector<std::uint32_t> ids;
    };

    struct PlacedLayer {
        std::string name;
        std::vector<Block> blocks;
        std::function<Tile(std::uint32_t id)> describe;
    };
    struct Map {
        std::string name;
        Cell size{0};
        Grid settings; ///< All but its rows.
        /// From the bottom up. Each cell is a place in `tiles`.
        std::vector<std::vector<std::uint16_t>> layers;
    };

    /// The first stands for the cells that no layer fills.
    std::vector<Tile> tiles{{.name = "empty", .terrain = {floorSymbol}}};
    std::vector<Map> maps;
    std::vector<std::string> warnings;

    Status addMap(std::string name, Vec2 size, Grid settings);
    /// On top of the last map. `ids` has one for each cell, and 0 for an empty one. Layers of one name share their
    /// tiles, and `describe` is asked once for each.
    Status addLayer(const std::string& name, std::span<const std::uint32_t> ids,
                    const std::function<Tile(std::uint32_t id)>& describe);
    /// Adds a map that reaches from the cell 0, 0 for `size`, if it has one, and as much farther as its filled cells
    /// do.
    Status addMapOf(std::string name, std::optional<Vec2> size, Grid settings, std::span<const PlacedLayer> layers);
    /// Returns an error unless there is room for that many layers of that size.
    [[nodiscard]] Status checkRoom(Vec2 size, std::size_t layers) const;

    /// Gives a terrain to each tile that has none, by its name and its layer's.
    void guessTerrains();

    /// In the order first met.
    [[nodiscard]] std::vector<std::string> layerNames() const;
    /// `which` is "empty", a layer, a tile, or a layer and a tile with a slash between.
    Status assign(std::string_view which, const std::string& terrain);
    [[nodiscard]] Result<Grid> gridOf(const Map& map) const;

private:
    [[nodiscard]] std::size_t topTileAt(const Map& map, std::size_t cell) const;

    std::map<std::pair<std::string, std::uint32_t>, std::uint16_t> m_places;
    std::size_t m_cellsHeld = 0;
};

/// Returns true for a name such as "Walls" or "collision", false for "no collision", and nothing if it does not say.
std::optional<bool> collisionMeantBy(std::string_view name);

/// Adds a grid for each map.
Result<AddedThings> withGrids(Document document, const TileSource& source);

/// Under this name an export keeps the settings and the routes of a grid, but not its notes or its picture.
inline constexpr const char* settingsKey = "sightline";
std::string settingsText(Grid grid);
Result<Grid> parseSettings(std::string_view text);

} // namespace sightline
