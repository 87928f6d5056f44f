#include "tests/app/designer.h"

#include <QDir>
#include <QTextBrowser>

namespace sightline::test {

class EngineJobTest : public QObject {
    Q_OBJECT

    static void command(Designer& designer, const QString& name) {
        designer.key("Ctrl+K");
        designer.type(name);
    }

    static bool says(Designer& designer, std::string_view part) {
        return QTest::qWaitFor([&] { return designer.message().find(part) != std::string::npos; }, 30'000);
    }

    /// Opens a design of one rifle, and exports it to the folder "game" beside it.
    static QString exportedRifle(Designer& designer, const QString& engine) {
        QDir{}.mkpath(designer.scratch("game"));
        designer.willChooseFile(
            written(designer.scratch("guns.sightline"),
                    QByteArray::fromStdString(documentText({.weapons = {{"rifle", {.rpm = 700}}}}))));
        designer.key("Ctrl+O");
        designer.willChooseFile(designer.scratch("game"));
        command(designer, "Export for " + engine);
        return designer.scratch("game/");
    }

private slots:
    void eachSaveExportsAgainFromAnyFolderUntilItIsStopped() {
        Designer designer;
        const QString weapons = exportedRifle(designer, "Godot") + "weapons.json";
        QCOMPARE(designer.document().exports.godot, "game");
        designer.typeInto("Fire rate", "810");
        designer.key("Ctrl+S");
        QVERIFY(says(designer, "Saved, and exported to the folder “game”."));
        QVERIFY(bytesOf(weapons).contains("810"));

        QDir{}.mkpath(designer.scratch("drafts"));
        designer.typeInto("Fire rate", "820");
        designer.willChooseFile(designer.scratch("drafts/guns.sightline"));
        designer.key("Ctrl+Shift+S");
        QVERIFY(says(designer, "“../game”"));
        QVERIFY(bytesOf(weapons).contains("820"));

        designer.typeInto("Magazine", "0");
        designer.key("Ctrl+S");
        QVERIFY(says(designer, "Saved, but not exported. In weapon rifle"));
        designer.key("Ctrl+Z");
        command(designer, "Stop exporting at each save");
        designer.key("Ctrl+S");
        QVERIFY(!bytesOf(designer.scratch("drafts/guns.sightline")).contains("exports"));
    }

    void aTableThatWasEditedInTheEngineComesBackAsOneUndoStep() {
        Designer designer;
        const QString weapons = exportedRifle(designer, "Unreal") + "Weapons.csv";
        designer.willChooseFile(weapons);
        designer.key("Ctrl+I");
        VERIFY_CONTAINS(designer.message(), "Nothing in Weapons.csv differs");
        written(weapons, bytesOf(weapons).replace("700", "750"));
        designer.key("Ctrl+S");
        QVERIFY(says(designer, "its tables have been edited"));
        designer.willChooseFile(weapons);
        designer.key("Ctrl+I");
        VERIFY_CONTAINS(designer.message(), "Added or changed: rifle.");
        QCOMPARE(designer.document().weapons.at("rifle").rpm, 750.0);
        designer.key("Ctrl+Z");
        QCOMPARE(designer.document().weapons.at("rifle").rpm, 700.0);
    }

    void aFirstExportAsksBeforeItReplacesTheGamesOwnFiles() {
        Designer designer{samplePath("duel")};
        QDir{}.mkpath(designer.scratch("game"));
        const QString own = written(designer.scratch("game/weapons.json"), "[1]");
        const auto exportAnswering = [&](QMessageBox::StandardButton answer) {
            designer.willChooseFile(designer.scratch("game"));
            designer.willAnswer(answer);
            command(designer, "Export for Godot");
        };
        exportAnswering(QMessageBox::Cancel);
        QTRY_COMPARE(designer.dialogsSeen(), 2);
        QCOMPARE(bytesOf(own), "[1]");
        QCOMPARE(designer.document().exports.godot, "");
        exportAnswering(QMessageBox::Yes);
        QVERIFY(says(designer, "Wrote"));
        QVERIFY(bytesOf(own).contains("rpm"));
        QVERIFY(designer.document().exports.godot.ends_with("game"));
    }

    void aFolderThatCannotBeWrittenIsNotRemembered() {
        Designer designer{samplePath("duel")};
        QDir{}.mkpath(designer.scratch("game/weapons.json"));
        designer.willChooseFile(designer.scratch("game"));
        command(designer, "Export for Godot");
        QVERIFY(says(designer, "Could not export"));
        QCOMPARE(designer.document().exports.godot, "");
    }

    void f1OpensThePageForWhatIsInView() {
        Designer designer{samplePath("house")};
        const auto pageAfter = [&](const QStringList& keys) {
            for (const QString& each : keys + QStringList{"F1"})
                designer.key(each);
            const auto& page = designer.find<QTextBrowser>("Manual");
            QString name = page.toPlainText().isEmpty() ? "" : page.source().fileName();
            QTest::keyClick(page.window()->windowHandle(), Qt::Key_Escape);
            designer.window().activateWindow();
            std::ignore = QTest::qWaitForWindowActive(&designer.window());
            return name;
        };
        QCOMPARE(pageAfter({"Ctrl+4"}), "machines.md");
        designer.key("Ctrl+3");
        designer.clickInOutline("partition");
        QCOMPARE(pageAfter({}), "blockout.md");
        designer.clickInOutline("grenade");
        QCOMPARE(pageAfter({}), "scenes.md");
        QCOMPARE(pageAfter({"Ctrl+2"}), "weapons.md");
        QCOMPARE(pageAfter({"Alt+2"}), "balance.md");
        QCOMPARE(pageAfter({"Ctrl+7"}), "playtests.md");
    }
};

const Suite<EngineJobTest> engineJobSuite{__FILE__};

} // namespace sightline::test

#include "engine_job_test.moc"
