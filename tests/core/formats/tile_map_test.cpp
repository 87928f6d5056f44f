#include "core/formats/grids/grid_export.h"
#include "core/formats/open_file.h"
#include "tests/support/helpers.h"

#include <QTemporaryDir>
#include <QtEndian>

namespace sightline::test {

class TileMapTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Result<Grid> imported(const QString& name, const QByteArray& bytes) {
        MeshCache meshCache;
        const auto result =
            importFile({}, written(m_folder.filePath(name), bytes).toStdString(), meshCache, {.isMap = true});
        return result ? Result<Grid>{result->added.document.grids[0].value} : result.error();
    }

    std::string refusalOf(const QString& name, const QByteArray& bytes) {
        const auto grid = imported(name, bytes);
        return grid ? "it was read" : grid.error().message();
    }

    /// Three cells by two.
    static QByteArray tmxWith(const QByteArray& attributes, const QByteArray& data) {
        return R"(<map orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="16">)"
               R"(<layer name="Walls" width="3" height="2"><data )" +
               attributes + ">" + data + "</data></layer></map>";
    }

    static QByteArray bytesOfTiles(const std::vector<quint32>& tiles) {
        QByteArray bytes(std::ssize(tiles) * 4, 0);
        qToLittleEndian<quint32>(tiles.data(), std::ssize(tiles), bytes.data());
        return bytes;
    }

    /// Qt puts the length in front.
    static QByteArray zlibOf(const QByteArray& bytes) { return qCompress(bytes).mid(4); }

private slots:
    void everyEncodingGivesTheSameCells() {
        const QByteArray tiles = bytesOfTiles({0, 0xA000'0007, 0, 7, 0, 0});
        for (const QByteArray& map :
             {tmxWith(R"(encoding="csv")", "\r\n0,2684354567,0,\r\n7,0,0\r\n"),
              tmxWith(R"(encoding="base64")", "\n " + tiles.toBase64() + "\n"),
              tmxWith(R"(encoding="base64" compression="zlib")", zlibOf(tiles).toBase64()),
              tmxWith("", R"(<tile/><tile gid="2684354567"/><tile/><tile gid="7"/><tile/><tile gid="0"/>)")}) {
            const Grid grid = required(imported("m.tmx", map));
            QVERIFY2((grid.rows == SharedList<std::string>{".#.", "#.."}), map);
            QVERIFY(grid.cellSize == Vec2(2, 1));
        }
    }

    void aTableReadsAsPeopleSaveIt() {
        for (const QByteArray table : {"0,1,0\n1,0,0\n", "\uFEFF0;1;0\r\n1;0;0\r\n\r\n",
                                       "First floor,,\n0,1,0,\n1,0,0,\n,,,\n", ".\t#\t.\n#\t.\t.", "-1,4,-1\n9,-1,-1"})
            QVERIFY2((required(imported("m.csv", table)).rows == SharedList<std::string>{".#.", "#.."}), table);
    }

    void aTablesEmptyCellsNumbersAndRulersAreReadAsMeant() {
        const auto rowsOf = [&](const char* table) { return required(imported("m.csv", table)).rows; };
        QVERIFY((rowsOf("1,1\n,\n1,1\n") == SharedList<std::string>{"##", "..", "##"}));
        QVERIFY((rowsOf("#,#,\n,,\n#,,\n") == SharedList<std::string>{"##.", "...", "#.."}));
        QVERIFY((rowsOf("1.0,0.0\n0e0,1\n") == SharedList<std::string>{"#.", ".#"}));
        QVERIFY((rowsOf("A,B,C,D\n1,0,0,1\n") == SharedList<std::string>{"#..#"}));
        QVERIFY((rowsOf(",0,1,2,3\n0,1,0,0,1\n1,0,1,1,0\n") == SharedList<std::string>{"#..#", ".##."}));
    }

    void aGuessNeitherOpensNorCoversAWall() {
        const auto layer = [](const QByteArray& name, const QByteArray& data) {
            return "<layer name='" + name + "'><data encoding='csv'>" + data + "</data></layer>";
        };
        const QByteArray map = "<map width='3' height='1'><tileset firstgid='1'><tile id='1' type='rock'/></tileset>" +
                               layer("Collision", "2,0,0") + "<group name='Walls'>" + layer("inner", "0,1,0") +
                               "</group>" + layer("Ground", "1,1,1") + "</map>";
        QCOMPARE(required(imported("m.tmx", map)).rows[0], "##.");
    }

    void aFaultIsNamedWithItsPlace() {
        VERIFY_CONTAINS(refusalOf("ragged.csv", "0,1,0\n1,0\n"), "ragged.csv: row 2: this row has 2 cells");
        VERIFY_CONTAINS(refusalOf("ragged.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..\n"), "line 6");
        VERIFY_CONTAINS(refusalOf("odd.map", "type octile\nheight 2\nwidth 3\nmap\n...\n.?.\n"), "line 6");
        VERIFY_CONTAINS(refusalOf("odd.tmx", tmxWith(R"(encoding="csv")", "0,1,0,1,x,0")), "\"Walls\", cell 1, 1");
        const QByteArray cut = tmxWith(R"(encoding="base64")", bytesOfTiles({1, 2, 3, 4}).toBase64());
        VERIFY_CONTAINS(refusalOf("cut.tmx", cut), "cell 1, 1: the data ends after 4 of its 3 × 2 cells");
        VERIFY_CONTAINS(refusalOf("cut.png", "\x89PNG\r\n\x1a\n"), "cut.png: ");
    }

    void aLayerIsNotInflatedPastItsCells() {
        const QByteArray bomb = zlibOf(QByteArray(20'000'000, 0)).toBase64();
        VERIFY_CONTAINS(refusalOf("bomb.tmx", tmxWith(R"(encoding="base64" compression="zlib")", bomb)),
                        "layer \"Walls\": the data goes past the limit of its 3 × 2 cells");
        VERIFY_CONTAINS(refusalOf("wide.tmx", tmxWith(R"(encoding="csv")", "0").replace("\"3\"", "\"9000\"")),
                        "past the limit of 8192");
    }

    void anExportComesBackTheSame() {
        const Grid grid{.rows = {".#~\",", "<&.;#"},
                        .legend = {{"~", {.name = "<mud> & \"mire\"", .cost = 3, .color = "#ffffff"}},
                                   {"\"", {.blocked = true}},
                                   {",", {}},
                                   {"<", {.cost = 2}},
                                   {"&", {.cost = 0.5}},
                                   {";", {}}},
                        .costs = {.diagonal = 3},
                        .cellSize = {2, 1},
                        .routes = {{"r", {.to = {2, 1}}}}};
        for (const GridFormat& format : gridFormats()) {
            const auto again = [&](const Grid& each) {
                const QString name = "out." + QString::fromUtf8(format.ending.data(), std::ssize(format.ending));
                required(format.write(each, m_folder.filePath(name).toStdString()));
                return required(imported(name, bytesOf(m_folder.filePath(name))));
            };
            const Grid once = again(grid);
            QVERIFY2(again(once) == once, format.key.data());
            QVERIFY2(!format.loses.empty() || once == grid, format.key.data());
            for (Cell cell{0}; cell.y < 2 && format.key == "movingai"; ++cell.y)
                for (cell.x = 0; cell.x < 5; ++cell.x)
                    QCOMPARE(once.terrains().at(std::string{once.symbolAt(cell)}).blocked,
                             grid.terrains().at(std::string{grid.symbolAt(cell)}).blocked);
            QVERIFY(format.key == "movingai" || once.rows == grid.rows);
        }
    }
};

const Suite<TileMapTest> tileMapSuite{__FILE__};

} // namespace sightline::test

#include "tile_map_test.moc"
