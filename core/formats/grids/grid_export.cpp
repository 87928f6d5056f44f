#include "core/formats/grids/grid_export.h"

#include "core/formats/grids/picture_map.h"
#include "core/formats/grids/png.h"
#include "core/formats/markup.h"
#include "core/formats/tables/csv_scan.h"
#include "core/io/files.h"

#include <fmt/format.h>

#include <sstream>

namespace sightline {
namespace {

/// What stands for each symbol.
template <class T>
class SymbolTable {
public:
    T& operator[](char symbol) { return m_entries.at(static_cast<unsigned char>(symbol)); }

private:
    std::array<T, 256> m_entries{};
};

std::string rowsText(const Grid& grid, SymbolTable<std::string> words, std::string_view between,
                     std::string_view rowEnd) {
    std::string text;
    for (const std::string& row : grid.rows) {
        for (const char& symbol : row)
            text.append(&symbol == row.data() ? "" : between).append(words[symbol]);
        text += rowEnd;
    }
    return text;
}

Status writeMovingAi(const Grid& grid, const std::filesystem::path& file) {
    SymbolTable<std::string> letters;
    for (const auto& [symbol, terrain] : grid.terrains()) {
        const bool isTheirs = terrain.blocked ? symbol == "T" || symbol == "W" : symbol == "S";
        letters[symbol.front()] = isTheirs ? symbol : terrain.blocked ? "@" : ".";
    }
    return replaceFile(file, fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}", grid.height(), grid.width(),
                                         rowsText(grid, letters, "", "\n")));
}

Status writeCsv(const Grid& grid, const std::filesystem::path& file) {
    SymbolTable<std::string> cells;
    for (const std::string& symbol : grid.terrains().names())
        cells[symbol.front()] = csvCell(symbol);
    return replaceFile(file, rowsText(grid, cells, ",", "\r\n"));
}

Status writePng(const Grid& grid, const std::filesystem::path& file) {
    SymbolTable<std::uint32_t> colors;
    for (const auto& [symbol, color] : exportColors(grid))
        colors[symbol.front()] = color;
    Png picture{grid.size(), {}, settingsText(grid)};
    for (const std::string& row : grid.rows)
        for (const char symbol : row)
            picture.pixels.push_back(colors[symbol]);
    return replaceFile(file, pngBytes(std::move(picture), settingsKey));
}

void addProperty(pugi::xml_node owner, const char* name, const std::string& value) {
    addElement(addElement(owner, "properties"), "property", {}, {{"name", name}, {"value", value}});
}

/// A tile of one colour for each terrain, in a column.
Png tilesetPicture(const Named<std::uint32_t>& colors, Cell tile) {
    Png picture{{tile.x, tile.y * static_cast<int>(colors.size())}};
    for (const auto& [symbol, color] : colors)
        picture.pixels.insert(picture.pixels.end(), static_cast<std::size_t>(tile.x) * static_cast<std::size_t>(tile.y),
                              color);
    return picture;
}

Status writeTiled(const Grid& grid, const std::filesystem::path& file) {
    const Cell tile{glm::round(glm::min(grid.cellSize / std::min(grid.cellSize.x, grid.cellSize.y), 8.0) * 16.0)};
    const Named<std::uint32_t> colors = exportColors(grid);
    const Png picture = tilesetPicture(colors, tile);
    const std::filesystem::path pictureFile = std::filesystem::path{file}.replace_extension(".tiles.png");

    pugi::xml_document xml;
    const pugi::xml_node map = addElement(xml.root(), "map", {},
                                          {{"version", "1.8"},
                                           {"orientation", "orthogonal"},
                                           {"renderorder", "right-down"},
                                           {"width", grid.width()},
                                           {"height", grid.height()},
                                           {"tilewidth", tile.x},
                                           {"tileheight", tile.y},
                                           {"infinite", 0},
                                           {"nextlayerid", 2},
                                           {"nextobjectid", 1}});
    addProperty(map, settingsKey, settingsText(grid));
    const pugi::xml_node tileset = addElement(map, "tileset", {},
                                              {{"firstgid", 1},
                                               {"name", "terrain"},
                                               {"tilewidth", tile.x},
                                               {"tileheight", tile.y},
                                               {"tilecount", colors.size()},
                                               {"columns", 1}});
    addElement(
        tileset, "image", {},
        {{"source", displayName(pictureFile.filename())}, {"width", picture.size.x}, {"height", picture.size.y}});
    SymbolTable<std::string> numbers;
    for (int id = 0; const std::string& symbol : colors.names()) {
        std::string name = grid.terrainName(symbol);
        std::ranges::replace_if(
            name, [](unsigned char letter) { return letter < ' '; }, ' '); // XML cannot hold those.
        addProperty(addElement(tileset, "tile", {}, {{"id", id}, {"type", name}}), "symbol", symbol);
        numbers[symbol.front()] = std::to_string(++id);
    }
    const pugi::xml_node layer = addElement(
        map, "layer", {}, {{"id", 1}, {"name", "terrain"}, {"width", grid.width()}, {"height", grid.height()}});
    std::string cells = '\n' + rowsText(grid, numbers, ",", ",\n");
    cells.erase(cells.size() - 2, 1);
    addElement(layer, "data", {}, {{"encoding", "csv"}}).text() = cells.c_str();

    std::ostringstream text;
    xml.save(text, " ");
    const Status written = replaceFile(file, text.view());
    return written ? replaceFile(pictureFile, pngBytes(picture, {})) : written;
}

} // namespace

std::span<const GridFormat> gridFormats() {
    static constexpr auto formats = std::to_array<GridFormat>(
        {{"movingai", "Moving AI", "map", writeMovingAi, "A Moving AI map holds only which cells are blocked."},
         {"tiled", "Tiled", "tmx", writeTiled},
         {"png", "PNG", "png", writePng},
         {"csv", "CSV", "csv", writeCsv, "A CSV holds only each cell's character, and no costs or routes."}});
    return formats;
}

} // namespace sightline
