#include "app/window/workbench.h"
#include "core/analysis/levels/cutaway/visibility.h"
#include "tests/app/scene_driving.h"

#include <QMimeData>

namespace sightline::test {

class LevelFilesTest : public QObject {
    Q_OBJECT

    /// A level square, that wide.
    static QByteArray deck(int width) {
        return QString{"o deck\nv 0 0 0\nv 0 0 %1\nv %1 0 %1\nv %1 0 0\nusemtl planks\nf 1 2 3 4\n"}
            .arg(width)
            .toUtf8();
    }

    static double widthShown(Designer& designer) { return designer.find<SceneView>().frame().world->bounds().high.x; }

private slots:
    void aDroppedLevelIsConvertedSavedAndReloaded() {
        Designer designer{samplePath("breach")};
        const QString mesh = written(designer.scratch("ship.obj"), deck(800));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(mesh)});
        QDragEnterEvent enter{{600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {}};
        QDropEvent drop{{600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {}};
        QApplication::sendEvent(&designer.window(), &enter);
        QApplication::sendEvent(&designer.window(), &drop);
        designer.settle();
        QCOMPARE(widthShown(designer), 800.0);

        designer.choose("Units", "centi");
        designer.choose("planks", "wood");
        QCOMPARE(widthShown(designer), 8.0);
        QCOMPARE(designer.document().scenes.at("ship").objects.at("deck").material, "wood");
        QCOMPARE(designer.document().scenes.size(), 2U);
        QCOMPARE(designer.undoSteps(), 1);
        designer.clickButton("Done");

        designer.willChooseFile(designer.scratch("fleet.sightline"));
        designer.key("Ctrl+Shift+S");
        QVERIFY(bytesOf(designer.scratch("fleet.sightline")).contains("\"file\": \"ship.obj\""));
        written(mesh, deck(300));
        QTRY_COMPARE(widthShown(designer), 3.0);
        QVERIFY(!designer.window().isWindowModified());

        QVERIFY(QFile::remove(mesh));
        QTRY_COMPARE(designer.window().workbench().problems().size(), 1U);
        QCOMPARE(designer.window().workbench().problems()[0].path.key(3), "deck");
        designer.clickButton("Crate");
        auto& view = designer.find<SceneView>();
        designer.click(view, pixelOf(view, {4, 0, 4}));
        QCOMPARE(designer.document().scenes.at("ship").objects.size(), 2U);

        QVERIFY(QDir{}.mkpath(designer.scratch("art")));
        designer.willChooseFile(written(designer.scratch("art/ship.obj"), deck(900)));
        designer.clickButton("Locate the file…");
        QCOMPARE(designer.document().scenes.at("ship").objects.at("deck").file, "art/ship.obj");
        QCOMPARE(widthShown(designer), 9.0);
    }

    void aMeshIsDrawnAndCutByTheSection() {
        QTemporaryDir folder;
        Designer designer{written(folder.filePath("deck.obj"), deck(10))};
        designer.clickButton("Done");
        auto& view = designer.find<SceneView>();
        const auto lightness = [&] {
            return view.grab().toImage().pixelColor(pixelOf(view, {4.5, 0, 4.5}).toPoint()).lightness();
        };
        const int lit = lightness();
        designer.key("X");
        designer.typeInto("Cut at", "-1");
        QVERIFY(lit > lightness() + 25);
    }

    void withNoOpenGlTheViewSaysSoAndTheRestWorks() {
        QTemporaryDir folder;
        const auto pictureOf = [&](const QString& sample, bool hasOpenGl) {
            qputenv("QT_XCB_GL_INTEGRATION", hasOpenGl ? "" : "none");
            const int code = runProgram("sightline", {samplePath(sample), "--size", "1366x768", "--screenshot",
                                                      folder.filePath("shot.png")})
                                 .code;
            qunsetenv("QT_XCB_GL_INTEGRATION");
            return code == 0 ? QImage{folder.filePath("shot.png")} : QImage{};
        };
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("OpenGL can be switched off only under X11.");
        const QImage without = pictureOf("breach", false);
        QVERIFY(!without.isNull() && without != pictureOf("breach", true));
        QVERIFY(pictureOf("market", false) == pictureOf("market", true));
    }

    void everyPublicLevelOpens() {
        const QFileInfoList files = QDir{SIGHTLINE_PUBLIC_DATA "/levels"}.entryInfoList({"*.obj", "*.glb", "*.map"});
        if (files.empty())
            QSKIP("The public levels are absent.");
        for (const QFileInfo& file : files) {
            Designer designer{file.filePath()};
            const SceneView& view = designer.find<SceneView>();
            QVERIFY(view.frame().run && designer.window().workbench().problems().empty());
            // The town and the test course lie in the open, and the rest have roofs.
            const Cutaway& cutaway = view.frame().visibility->cutaway();
            QCOMPARE(cutaway.isEnclosed, file.baseName() != "truck_town" && file.baseName() != "nav_test");
            for (const Triangle& floor : cutaway.floor)
                QVERIFY(view.rect().contains(view.camera().project(floor[0]).value().toPoint()));
        }
    }
};

const Suite<LevelFilesTest> levelFilesSuite{__FILE__};

} // namespace sightline::test

#include "level_files_test.moc"
