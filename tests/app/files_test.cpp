#include "tests/app/designer.h"

#include <QLineEdit>
#include <QMimeData>

namespace sightline::test {

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = m_folder.filePath("guns.sightline");

    [[nodiscard]] double savedRate() const {
        return required(parseDocument(bytesOf(m_file).toStdString())).weapons.at("gun").rpm;
    }

private slots:
    void init() { written(m_file, R"({"sightline": 1, "weapons": {"gun": {}}})"); }

    void aBadFileGetsItsMessageAndTheOpenDocumentIsUntouched_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("truncated") << "cut.sightline" << bytesOf(samplePath("breach")).first(10)
                                   << "cut.sightline: line 2";
        QTest::newRow("broken") << "noise.sightline" << QByteArray{"\x89PNG\xff"} << "noise.sightline: line 1";
        QTest::newRow("unknown key") << "key.sightline" << QByteArray{R"({"sightline": 1, "wepons": {}})"}
                                     << "\"weapons\"";
        QTest::newRow("short map") << "cut.map" << QByteArray{"height 2\nwidth 1\nmap\n."} << "cut.map: line 4";
    }

    void aBadFileGetsItsMessageAndTheOpenDocumentIsUntouched() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        Designer designer{m_file};
        designer.typeInto("Fire rate", "450");
        designer.willChooseFile(written(designer.scratch(name), bytes));
        designer.key("Ctrl+O");
        VERIFY_CONTAINS(designer.message(), expected.toStdString());
        QCOMPARE(designer.undoSteps(), 1);
        designer.key("Ctrl+S");
        QCOMPARE(savedRate(), 450.0);
    }

    void aReferenceToNothingIsListedAndAClickGoesToItsField() {
        written(
            m_file,
            R"({"sightline": 1, "weapons": {"gun": {}}, "scenes": {"s": {"actors": {"a": {"weapons": ["gnu"]}}}}})");
        Designer designer{m_file};
        VERIFY_CONTAINS(designer.message(), "did you mean \"gun\"");
        designer.key("Ctrl+2");
        designer.clickButton("Problem count");
        QCOMPARE(designer.tableText("Problems", 0, 1), "actor a › Weapons › 1");
        designer.clickInTable("Problems", 0);
        designer.key("Ctrl+A");
        designer.type("gun");
        QCOMPARE(designer.tableText("Problems", 0, 1), "");
        QCOMPARE(designer.message(), "");
    }

    void closingWithUnsavedChangesAsks() {
        Designer designer{m_file};
        designer.typeInto("Fire rate", "450");
        designer.willAnswer(QMessageBox::Cancel);
        designer.key("Ctrl+Q");
        QVERIFY(designer.window().isVisible());
        QCOMPARE(savedRate(), 600.0);
        designer.willAnswer(QMessageBox::Save);
        designer.key("Ctrl+Q");
        QVERIFY(!designer.window().isVisible());
        QCOMPARE(savedRate(), 450.0);
    }

    void closingWithEverythingUndoneDoesNotAsk() {
        Designer designer{m_file};
        designer.typeInto("Fire rate", "450");
        designer.key("Ctrl+Z");
        designer.key("Ctrl+Q");
        QCOMPARE(designer.dialogsSeen(), 0);
        QVERIFY(!designer.window().isVisible());
    }

    void savingTakesWhatIsStillBeingTyped() {
        Designer designer{m_file};
        auto& rate = designer.find<QLineEdit>("Fire rate");
        designer.doubleClick(rate, {10, 10});
        QTest::keyClicks(&rate, "75");
        designer.key("Ctrl+S");
        QCOMPARE(savedRate(), 75.0);
    }

    void closingTakesARenameThatIsStillBeingTyped() {
        Designer designer{m_file};
        designer.clickInOutline("gun");
        designer.key("F2");
        QTest::keyClicks(QApplication::focusWidget(), "pistol");
        designer.willAnswer(QMessageBox::Save);
        designer.window().close();
        VERIFY_CONTAINS(bytesOf(m_file).toStdString(), "pistol");
    }

    void aDesignThatWouldNotOpenAgainIsNotSaved() {
        Designer designer{m_file};
        Document crowded = designer.document();
        for (int actor = 0; actor <= 10'000; ++actor)
            crowded.scenes.edit("s").actors.push_back({std::to_string(actor)});
        designer.window().document().apply("Crowd", crowded);
        designer.key("Ctrl+S");
        VERIFY_CONTAINS(designer.message(), "limit");
        QCOMPARE(savedRate(), 600.0);
    }

    void aSaveThatFailsSaysSoAndKeepsTheWindowOpen() {
        QVERIFY(QDir{}.mkpath(m_folder.filePath("gone")));
        Designer designer{written(m_folder.filePath("gone/a.sightline"), bytesOf(m_file))};
        designer.typeInto("Fire rate", "450");
        QVERIFY(QDir{m_folder.filePath("gone")}.removeRecursively());
        designer.willAnswer(QMessageBox::Save);
        designer.key("Ctrl+Q");
        VERIFY_CONTAINS(designer.message(), "Could not save");
        QVERIFY(designer.window().isWindowModified());
    }

    void reopeningTheFileThatIsThenSavedShowsWhatWasSaved() {
        Designer designer{m_file};
        designer.typeInto("Fire rate", "450");
        designer.willChooseFile(m_file);
        designer.willAnswer(QMessageBox::Save);
        designer.key("Ctrl+O");
        QCOMPARE(designer.document().weapons.at("gun").rpm, 450.0);
    }

    void reopeningTheFileWhileTypingShowsWhatWasThenSaved() {
        Designer designer{m_file};
        auto& rate = designer.find<QLineEdit>("Fire rate");
        designer.doubleClick(rate, {10, 10});
        QTest::keyClicks(&rate, "75");
        designer.willAnswer(QMessageBox::Save);
        QVERIFY(designer.window().files().open(m_file)); // As a drop does, which leaves the focus in the field.
        QCOMPARE(savedRate(), 75.0);
        QCOMPARE(designer.document().weapons.at("gun").rpm, 75.0);
    }

    void aDroppedMapIsImportedAndNeverSavedOver() {
        Designer designer;
        const QByteArray map = "type octile\nheight 1\nwidth 3\nmap\n...\n";
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(written(designer.scratch("strip.map"), map))});
        QDragEnterEvent enter{{300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {}};
        QDropEvent drop{{300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {}};
        QApplication::sendEvent(&designer.window(), &enter);
        QApplication::sendEvent(&designer.window(), &drop);
        designer.settle();
        QCOMPARE(designer.why().title, "The path costs 2");
        designer.willChooseFile(designer.scratch("strip"));
        designer.key("Ctrl+S");
        QCOMPARE(bytesOf(designer.scratch("strip.map")), map);
        QVERIFY(QFile::exists(designer.scratch("strip.sightline")));
    }

    void theStartPageOpensSamplesAndRecentFiles() {
        std::ignore = Designer{m_file};
        Designer designer;
        designer.clickButton("guns.sightline");
        QVERIFY(designer.document().weapons.find("gun"));
        designer.key("Ctrl+K");
        designer.type("start page");
        designer.clickButton("Breach");
        QVERIFY(designer.document().scenes.find("breach"));
    }
};

const Suite<FilesTest> filesSuite{__FILE__};

} // namespace sightline::test

#include "files_test.moc"
