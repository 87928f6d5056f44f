#include "tests/app/scene_driving.h"
#include "tests/support/map_text.h"

#include <QDir>
#include <QLabel>
#include <QScrollArea>

namespace sightline::test {

class LevelSourceTest : public QObject {
    Q_OBJECT

    static QString saveMap(const QString& path, const std::string& brushes) {
        return written(path, QByteArray::fromStdString(mapWorld(brushes)));
    }
    static std::string pillar(double east, double height = 2) {
        return boxBrush({east * 32, 0, 0}, {east * 32 + 32, 32, height * 32});
    }
    static const Named<SceneObject>& objectsOf(Designer& designer) {
        return designer.document().scenes.at("yard").objects;
    }
    static QString barsOf(Designer& designer) {
        QString text;
        for (const Notice* bar : designer.window().findChildren<Notice*>())
            text += bar->text();
        return text;
    }

    QTemporaryDir m_folder;

private slots:
    void aSavedMapUpdatesTheSceneAsOneUndoStep() {
        const QString map = saveMap(m_folder.filePath("yard.map"), pillar(2));
        Designer designer{map};
        designer.clickButton("Done");
        designer.clickButton("Crate");
        auto& view = designer.find<SceneView>();
        designer.click(view, pixelOf(view, {-4, 0, 4}));
        const Document before = designer.document();
        const int steps = designer.undoSteps();

        saveMap(map, pillar(9, 5) + pillar(2, 3));
        QTRY_COMPARE(objectsOf(designer).size(), 4U);
        designer.settle();
        VERIFY_CONTAINS(designer.message(), "Updated from yard.map: added brush 3; changed brush 2.");
        QCOMPARE(designer.undoSteps(), steps + 1);
        designer.key("Ctrl+Z");
        QVERIFY(designer.document() == before);
    }

    void whatAnUpdateLeavesOutIsToldOnce() {
        const std::string water = boxBrush(Vec3{0}, Vec3{64}, "*water");
        const QString map = saveMap(m_folder.filePath("yard.map"), water);
        Designer designer{map};
        designer.clickButton("1 warning, and materials");
        QVERIFY(designer.find<QScrollArea>("Warnings").findChild<QLabel*>()->text().contains("1 liquid"));
        saveMap(map, water + water);
        QTRY_VERIFY(barsOf(designer).contains("2 liquid"));
        saveMap(map, water + water + pillar(4));
        QTRY_VERIFY(barsOf(designer).contains("added brush 2"));
        QVERIFY(!barsOf(designer).contains("liquid"));
        QVERIFY(!designer.window().isWindowModified());
    }

    void aHalfWrittenMapLosesNothing() {
        const QString map = m_folder.filePath("yard.map");
        const QByteArray world = QByteArray::fromStdString(mapWorld());
        const QByteArray whole = world + QByteArray::fromStdString(mapEntity("func_wall", {}, pillar(2)));
        Designer designer{written(map, whole)};
        Document edited = designer.document();
        edited.scenes.edit("yard").objects.edit("brush 2").notes = "mine";
        designer.window().document().apply("Note", edited);

        written(map, whole.left(100));
        QTRY_VERIFY(barsOf(designer).contains("yard.map: line "));
        QVERIFY(designer.document() == edited);
        written(map, world); // This much of it reads as a whole map.
        QTRY_COMPARE(objectsOf(designer).size(), 1U);
        QVERIFY(!barsOf(designer).contains("line "));
        written(map, whole);
        QTRY_VERIFY(designer.document() == edited);
    }

    void undoBringsBackAPartThatAMeshFileLost() {
        const QByteArray deck = "o deck\nv 0 0 0\nv 0 0 9\nv 9 0 9\nf 1 2 3\n";
        const QString mesh =
            written(m_folder.filePath("yard.obj"), deck + "o roof\nv 0 3 0\nv 0 3 9\nv 9 3 9\nf 4 5 6\n");
        Designer designer{mesh};
        written(mesh, "o deck\nv 0 0 0\nf 1 2 3\n");
        QTRY_VERIFY(barsOf(designer).contains("yard.obj: is broken"));
        QVERIFY(findProblems(designer.document()).empty());
        written(mesh, deck);
        QTRY_COMPARE(objectsOf(designer).size(), 1U);
        designer.key("Ctrl+Z");
        QCOMPARE(objectsOf(designer).size(), 2U);
        QVERIFY(findProblems(designer.document()).empty());
    }

    void aDesignCatchesUpWhenOpenedAndFindsAMovedMap() {
        const QString map = saveMap(m_folder.filePath("yard.map"), {});
        const QString design = m_folder.filePath("designs/yard.sightline");
        QVERIFY(QDir{m_folder.path()}.mkpath("designs"));
        {
            Designer designer{map};
            designer.willChooseFile(design);
            designer.key("Ctrl+Shift+S");
        }
        QVERIFY(bytesOf(design).contains("\"../yard.map\""));
        saveMap(map, pillar(2));
        Designer designer{design};
        QCOMPARE(objectsOf(designer).size(), 2U);
        VERIFY_CONTAINS(designer.message(), "added brush 2");

        QVERIFY(QFile::remove(map));
        QTRY_VERIFY(barsOf(designer).contains("yard.map is not where it was"));
        QCOMPARE(objectsOf(designer).size(), 2U);
        designer.willChooseFile(saveMap(m_folder.filePath("designs/moved.map"), pillar(2) + pillar(4)));
        designer.clickButton("Locate the file…");
        QCOMPARE(designer.document().scenes.at("yard").source->file, "moved.map");
        QCOMPARE(objectsOf(designer).size(), 3U);
        QVERIFY(!barsOf(designer).contains("is not where"));
    }

    void aCancelledImportChangesNothing() {
        Designer designer{samplePath("breach")};
        const Document before = designer.document();
        designer.window().files().importFrom(saveMap(m_folder.filePath("yard.map"), {}));
        QVERIFY(designer.window().files().isReading());
        emit designer.window().document().workload().cancelled();
        designer.settle();
        QVERIFY(designer.document() == before);
        VERIFY_CONTAINS(designer.message(), "Stopped reading yard.map");
    }
};

const Suite<LevelSourceTest> levelSourceSuite{__FILE__};

} // namespace sightline::test

#include "level_source_test.moc"
