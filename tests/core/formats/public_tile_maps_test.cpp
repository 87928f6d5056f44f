#include "core/formats/open_file.h"
#include "tests/support/helpers.h"

#include <QDir>

namespace sightline::test {

/// The figures are those that come with the data.
class PublicTileMapsTest : public QObject {
    Q_OBJECT

    static TileSource sourceOf(const std::string& file) {
        return required(readTileMap(SIGHTLINE_PUBLIC_DATA "/" + file));
    }

    /// Of a map's cells, those that hold a tile of the layer, and the sum of their numbers.
    static std::pair<int, int> filledIn(const TileSource& source, const TileSource::Map& map, std::string_view layer) {
        std::pair totals{0, 0};
        for (const auto& cells : map.layers)
            for (const std::uint16_t place : cells)
                if (const TileSource::Tile& tile = source.tiles[place]; place != 0 && tile.layer == layer)
                    totals = {totals.first + 1, totals.second + static_cast<int>(tile.id)};
        return totals;
    }

private slots:
    void initTestCase() {
        if (!QDir{SIGHTLINE_PUBLIC_DATA "/tiled"}.exists() || !QDir{SIGHTLINE_PUBLIC_DATA "/ldtk"}.exists())
            QSKIP("The Tiled and LDtk maps are not in " SIGHTLINE_PUBLIC_DATA);
    }

    void eachTiledLayerHasItsTiles() {
        struct Layer {
            const char* file;
            Cell size;
            const char* name;
            std::pair<int, int> filled;
        };
        for (const auto& [file, size, name, filled] :
             std::initializer_list<Layer>{{"tiled_flipped.tmx", {2, 2}, "Tile Layer 1", {4, 12}},
                                          {"tiled_base64.tmx", {100, 100}, "Tile Layer 1", {161, 5963}},
                                          {"tiled_base64_gzip.tmx", {100, 100}, "Tile Layer 1", {161, 5963}},
                                          {"tiled_base64_zstandard.tmx", {100, 100}, "Tile Layer 1", {161, 5963}},
                                          {"tiled_base64_zlib_infinite.tmx", {48, 48}, "Background", {2304, 41'472}},
                                          {"tiled_base64_zlib_infinite.tmx", {48, 48}, "Ground", {273, 22'510}},
                                          {"tiled_base64_zlib_infinite.tmx", {48, 48}, "Overlay", {3, 93}},
                                          {"ultimate_test_v1.5.tmj", {32, 16}, "Wangio", {10, 43}},
                                          {"ultimate_test_v1.5.tmj", {32, 16}, "Main Layer", {175, 2092}},
                                          {"ultimate_test_v1.5.tmj", {32, 16}, "Terrain testing", {14, 560}},
                                          {"ultimate_test_v1.5.tmj", {32, 16}, "Front Layer", {8, 56}}}) {
            const TileSource source = sourceOf(std::string{"tiled/"} + file);
            QVERIFY2(source.maps.at(0).size == size, file);
            QCOMPARE(filledIn(source, source.maps.at(0), name), filled);
        }
    }

    void anInfiniteMapKeepsItsPlace() {
        TileSource source = sourceOf("tiled/tiled_base64_zlib_infinite.tmx");
        required(source.assign("Overlay", "o"));
        const Grid grid = required(source.gridOf(source.maps.at(0)));
        QCOMPARE(grid.origin.x, -16.0);
        QCOMPARE(grid.rows[13].find("ooo"), 16U + 3);
    }

    void eachLdtkLevelHasItsCells() {
        const auto countIn = [](const TileSource& source, const std::string& level, Cell size, const char* layer) {
            const auto map = std::ranges::find(source.maps, level, &TileSource::Map::name);
            return map == source.maps.end() || map->size != size ? std::pair{-1, -1} : filledIn(source, *map, layer);
        };
        const TileSource topDown = sourceOf("ldtk/Typical_TopDown_example.ldtk");
        QCOMPARE(countIn(topDown, "World_Level_0", {32, 16}, "Collisions").first, 200);
        QCOMPARE(countIn(topDown, "World_Level_1", {16, 16}, "Collisions").first, 90);
        QCOMPARE(countIn(topDown, "World_Level_2", {16, 16}, "Collisions").first, 73);

        const TileSource all = sourceOf("ldtk/Test_file_for_API_showing_all_features.ldtk");
        QCOMPARE(countIn(all, "Everything", {43, 36}, "IntGrid_without_rules"), std::pair(72, 20 + 2 * 16 + 3 * 36));
        QCOMPARE(countIn(all, "Everything", {43, 36}, "IntGrid_with_rules").first, 36);
        QCOMPARE(countIn(all, "Everything 8 px", {85, 71}, "IntGrid_8px_grid").first, 60);
        QCOMPARE(countIn(all, "Autolayer", {16, 16}, "IntGrid_with_rules").first, 132);
        QCOMPARE(countIn(all, "Tiles_and_intgrid", {16, 10}, "IntGrid_without_rules"), std::pair(20, 16 + 2 * 4));
        QCOMPARE(countIn(all, "Background_image", {17, 12}, "IntGrid_with_rules").first, 21);
    }
};

const Suite<PublicTileMapsTest> publicTileMapsSuite{__FILE__};

} // namespace sightline::test

#include "public_tile_maps_test.moc"
