#include "tests/app/designer.h"
#include "widgets/grid/grid_view.h"

#include <QPushButton>
#include <QTreeWidget>

namespace sightline::test {

class GridFilesTest : public QObject {
    Q_OBJECT

    static const char* const hallFile;
    static const char* const caveMap;

    QTemporaryDir m_folder;
    QString m_file = written(m_folder.filePath("hall.sightline"), hallFile);

    static void mapTo(Designer& designer, const QString& row, const QString& terrain) {
        auto& tree = designer.find<QTreeWidget>("Layers and tiles");
        const QRect box = tree.visualItemRect(tree.findItems(row, Qt::MatchRecursive).at(0));
        designer.click(*tree.viewport(), QPointF(box.right() - 40, box.center().y()));
        designer.clickInMenu(terrain);
    }

private slots:
    void layersAndTilesAreGivenTerrainsBeforeTheImport() {
        Designer designer{m_file};
        designer.willChooseFile(written(designer.scratch("cave.tmj"), caveMap));
        designer.key("Ctrl+I");
        QCOMPARE(designer.undoSteps(), 0);
        mapTo(designer, "Moss", "leave out");
        mapTo(designer, "2", "floor");
        designer.click(designer.find<QPushButton>("Import"), {10, 10});
        QVERIFY((designer.find<GridView>().picture().grid.rows == SharedList<std::string>{"#..", "..#"}));
        designer.verifyUndoSaveAndReopen();
    }

    void anExportIsImportedAsTheSameGrid() {
        Designer designer{m_file};
        designer.willChooseFile(designer.scratch("copy.tmx"));
        designer.clickUnderButton("Export the grid", "Tiled");
        designer.willChooseFile(designer.scratch("copy.tmx"));
        designer.key("Ctrl+I");
        designer.click(designer.find<QPushButton>("Import"), {10, 10});
        QVERIFY(designer.document().grids.at("copy") == designer.document().grids.at("hall"));
    }

    void aPictureShowsThroughTheCellsAndIsFoundAgain() {
        QImage sketch{8, 4, QImage::Format_RGB32};
        sketch.fill(Qt::red);
        QVERIFY(sketch.save(m_folder.filePath("sketch.png")));
        const auto isRed = [](Designer& designer) {
            auto& view = designer.find<GridView>();
            const QColor color = view.grab().toImage().pixelColor(view.toScreen(Vec2{0.2, 1.5}).toPoint());
            return color.red() > color.green() + 40;
        };
        {
            Designer designer{m_file};
            QVERIFY(!isRed(designer));
            designer.willChooseFile(m_folder.filePath("sketch.png"));
            designer.clickUnderButton("Background picture", "Paint over");
            QCOMPARE(designer.document().grids.at("hall").picture, "sketch.png");
            designer.key("Ctrl+S");
        }
        Designer designer{m_file};
        QVERIFY(isRed(designer));
    }
};

const char* const GridFilesTest::hallFile = R"({"sightline": 1, "grids": {"hall": {
        "rows": ["..#.", ".~.."], "legend": {"~": {"name": "mud", "cost": 3}}, "costs": {"diagonal": 3},
        "routes": {"r": {"from": [0, 0], "to": [3, 0]}}}}})";
const char* const GridFilesTest::caveMap = R"({"width": 3, "height": 2, "layers": [
            {"type": "tilelayer", "name": "Walls", "data": [1, 2, 0, 0, 0, 1]},
            {"type": "tilelayer", "name": "Moss", "data": [5, 0, 0, 5, 0, 0]}]})";

const Suite<GridFilesTest> gridFilesSuite{__FILE__};

} // namespace sightline::test

#include "grid_files_test.moc"
