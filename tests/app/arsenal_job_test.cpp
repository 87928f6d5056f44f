#include "tests/app/designer.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace sightline::test {

class ArsenalJobTest : public QObject {
    Q_OBJECT

    static constexpr int rpmColumn = 3;
    static constexpr int damageColumn = 5;
    static constexpr int nearKillColumn = 9;
    static constexpr int bestColumn = 7;
    static constexpr int changesColumn = 14;

    QTemporaryDir m_folder;
    QString m_file =
        written(m_folder.filePath("guns.sightline"),
                QByteArray::fromStdString(documentText({.weapons = {{"rifle", {.damage = Curve{{{20, 30}, {60, 18}}}}},
                                                                    {"marksman", {.damage = 50, .rpm = 170}},
                                                                    {"=pea", {.rpm = 900}}}})));

    static void importFile(Designer& designer, const QByteArray& bytes) {
        designer.willChooseFile(written(designer.scratch("table.csv"), bytes));
        designer.key("Ctrl+I");
    }

private slots:
    void theTableSaysWhereEachIsBestAndFollowsAnEdit() {
        Designer designer{m_file};
        designer.clickButton("Arsenal");
        QCOMPARE(designer.tableText("Arsenal", 0, bestColumn), "0–36.7 m");
        QCOMPARE(designer.tableText("Arsenal", 0, changesColumn), "36.7, 53.3 m");
        QCOMPARE(designer.tableText("Arsenal", 2, bestColumn), "nowhere");

        designer.clickInTable("Arsenal", 2, damageColumn);
        designer.key("F2");
        designer.type("50 @ 10 | 10 @ 30");
        QCOMPARE(designer.tableText("Arsenal", 2, nearKillColumn),
                 "0.07 s (−0.53)"); // One interval of 1/15 s, not nine.
        designer.clickInTable("Arsenal", 2, rpmColumn);
        designer.key("F2");
        designer.type("fast");
        VERIFY_CONTAINS(designer.message(), "expected a number");
        designer.typeInto("Ranges", "5; 62,5");
        QCOMPARE(designer.tableText("Arsenal", 0, nearKillColumn + 2), "0.50 s"); // 6 shots of 18.
        QCOMPARE(designer.undoSteps(), 1);
        designer.verifyUndoSaveAndReopen();
    }

    void itSortsAndPastesOntoTheRowsAsTheyAreShown() {
        Designer designer{m_file};
        designer.clickButton("Arsenal");
        QHeaderView& titles = *designer.find<QTableView>("Arsenal").horizontalHeader();
        designer.click(*titles.viewport(), QPointF(titles.sectionViewportPosition(rpmColumn) + 20, 10));
        QCOMPARE(designer.tableText("Arsenal", 0, 0), "marksman");

        designer.clickInTable("Arsenal", 0, rpmColumn);
        QGuiApplication::clipboard()->setText("200\t5\r\n650,5\tmany\r\n");
        designer.key("Ctrl+V");
        VERIFY_CONTAINS(designer.message(), "row 2, column B");
        QCOMPARE(designer.undoSteps(), 0);
        QGuiApplication::clipboard()->setText("200\t5\r\n650,5\t25\r\n");
        designer.key("Ctrl+V");
        QCOMPARE(designer.document().weapons.at("marksman").magazine, 5);
        QCOMPARE(designer.document().weapons.at("rifle").rpm, 650.5);
    }

    void whatIsCopiedOrExportedComesBackTheSame() {
        Designer designer{m_file};
        const Named<Weapon> weapons = designer.document().weapons;
        designer.clickButton("Arsenal");
        designer.willChooseFile(designer.scratch("out.csv"));
        designer.clickButton("Export CSV…");
        const QByteArray exported = bytesOf(designer.scratch("out.csv"));
        QVERIFY(exported.contains("\n'=pea,"));
        designer.clickInTable("Arsenal", 0);
        designer.key("Ctrl+A");
        designer.key("Ctrl+C");

        designer.clickInTable("Arsenal", 2);
        designer.key("Del");
        QCOMPARE(designer.document().weapons.size(), 2U);
        designer.key("Ctrl+V");
        QVERIFY(designer.document().weapons == weapons);
        designer.key("Ctrl+Z");
        importFile(designer, exported);
        designer.clickButton("Import");
        QVERIFY(designer.document().weapons == weapons);
    }

    void thePreviewMatchesColumnsAndImportsAllOrNothing() {
        Designer designer{m_file};
        importFile(designer, "Waffe;Kadenz;dmg\nA;700;20\nB;x;21,5\n");
        designer.choose("Column 1", "Name");
        designer.choose("Column 2", "Fire rate");
        VERIFY_CONTAINS(designer.find<QLabel>("Outcome").text().toStdString(), "table.csv: row 3, column B");
        QVERIFY(!designer.find<QPushButton>("Import").isEnabled());
        designer.choose("Column 2", "leave");
        QCOMPARE(designer.undoSteps(), 0);
        designer.clickButton("Import");
        QCOMPARE(designer.document().weapons.at("B").damage.at(0), 21.5);
        QCOMPARE(designer.undoSteps(), 1);
    }

    void aPatternInMouseCountsGoesToTheWeaponInView() {
        Designer designer{m_file};
        importFile(designer, "x,y\n0,0\n10,-50\n10,-150\n");
        designer.choose("Pitch counts", "down");
        designer.typeInto("One unit is", "0.02");
        designer.clickButton("Import");
        QVERIFY((designer.document().weapons.at("rifle").recoil.start == std::vector<Vec2>{{0.2, 1}, {0, 2}}));
    }
};

const Suite<ArsenalJobTest> arsenalJobSuite{__FILE__};

} // namespace sightline::test

#include "arsenal_job_test.moc"
