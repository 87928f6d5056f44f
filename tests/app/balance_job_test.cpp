#include "tests/app/designer.h"
#include "widgets/plot/line_plot.h"

#include <QLabel>
#include <QTableView>

namespace sightline::test {

class BalanceJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = written(m_folder.filePath("guns.sightline"), R"({"sightline": 1,
        "weapons": {"rifle": {"class": "long", "damage": 34}, "carbine": {"class": "long", "damage": 25},
                    "cannon": {"class": "heavy", "damage": 200}},
        "attachments": {"spring": {"scale": {"rpm": 2}}, "blanks": {"slot": "ammo", "scale": {"damage": 0.5}}},
        "characters": {"man": {}, "tank": {"armor": 100}},
        "checks": {"three shots": {"measure": "shots_to_kill", "weapon": "carbine", "of": "man", "equals": 3}}})");

    static int columnTitled(Designer& designer, const QString& title) {
        const QAbstractItemModel& table = *designer.find<QTableView>("Arsenal").model();
        for (int column = 0; column < table.columnCount(); ++column)
            if (table.headerData(column, Qt::Horizontal).toString().simplified() == title)
                return column;
        throw std::runtime_error{"no column " + title.toStdString()};
    }
    static void typeIntoRows(Designer& designer, int first, int last, const QString& title, const QString& text) {
        auto& table = designer.find<QTableView>("Arsenal");
        const int column = columnTitled(designer, title);
        designer.clickInTable("Arsenal", first, column);
        designer.key("Shift+Down", last - first);
        QCOMPARE(table.selectionModel()->selectedIndexes().size(), last - first + 1);
        designer.key("F2");
        designer.type(text);
    }
    static void letVary(Designer& designer, const QString& field) {
        designer.clickButton("Add a field…");
        designer.type(field);
    }

private slots:
    void aClassScopesTheTableAndWhoIsBest() {
        Designer designer{m_file};
        designer.clickButton("Arsenal");
        QCOMPARE(designer.tableText("Arsenal", 0, columnTitled(designer, "best at")), "0–100 m");
        designer.choose("Scope", "long");
        QCOMPARE(designer.find<QTableView>("Arsenal").model()->rowCount(), 2);
        designer.clickUnderButton("Targets", "tank");
        QCOMPARE(designer.tableText("Arsenal", 1, columnTitled(designer, "tank at 10 m")), "8 in 0.70 s");
        QCOMPARE(designer.undoSteps(), 0);
    }

    void oneChangeGoesToEverySelectedRow() {
        Designer designer{m_file};
        designer.clickButton("Arsenal");
        typeIntoRows(designer, 0, 1, "damage", "*2");
        QCOMPARE(designer.document().weapons.at("rifle").damage.at(0), 68.0);
        QCOMPARE(designer.document().weapons.at("carbine").damage.at(0), 50.0);
        QCOMPARE(designer.document().weapons.at("cannon").damage.at(0), 200.0);
        QCOMPARE(designer.undoSteps(), 1);
        designer.verifyUndoSaveAndReopen();
    }

    void theBestBuildIsKeptAsARow() {
        Designer designer{m_file};
        designer.clickButton("Arsenal");
        designer.showPage("Best build");
        QCOMPARE(designer.tableText("Builds", 0, 1) + " " + designer.tableText("Builds", 0, 2), "spring 0.1 s");
        designer.clickInTable("Builds", 0, 1);
        designer.key("Ctrl+K");
        designer.type("Keep as a loadout");
        const Weapon& loadout = designer.document().weapons.at(designer.selection().front().name());
        QCOMPARE(loadout.basedOn, "rifle+spring");
        QCOMPARE(loadout.rpm, 1200.0);
    }

    void aFigureIsPinnedInADesignWithNoCharacter() {
        Designer designer{written(m_folder.filePath("bare.csv"), "name,damage,rpm\ngun,25,600")};
        designer.clickButton("Import");
        designer.key("Ctrl+P");
        designer.clickInMenu("time to kill");
        QVERIFY(designer.document().checks[0].value.equals == Value{0.3});
        QCOMPARE(designer.document().characters.size(), 1U);
    }

    void aPairOfTheMatrixOpensOneOfItsFights() {
        Designer designer{m_file};
        designer.clickButton("Duels");
        // With perfect aim, three shots always beat four.
        QTRY_COMPARE(designer.tableText("Pairs", 0, 2), "100%");
        QCOMPARE(designer.tableText("Pairs", 1, 1), "0%");
        QCOMPARE(designer.tableText("By range", 0, 1), "100%");
        designer.clickInTable("By range", 0, 1);
        QCOMPARE(designer.document().scenes.size(), 1U);
        QVERIFY(designer.clock().contains("tick"));
        designer.key("Ctrl+Z");
        QVERIFY(designer.document().scenes.empty());
    }

    void tunedValuesAreAcceptedAsOneStep() {
        Designer designer{m_file};
        designer.key("Ctrl+5");
        designer.clickButton("Tune");
        letVary(designer, "carbine damage");
        QCOMPARE(designer.tableText("Tuned", 0, 2), "34");
        QCOMPARE(designer.undoSteps(), 0);
        designer.clickButton("Accept");
        QCOMPARE(designer.document().weapons.at("carbine").damage.at(0), 34.0);
        QCOMPARE(designer.undoSteps(), 1);
    }

    void theWheelZoomsAPlotAboutThePointer() {
        Designer designer{m_file};
        designer.clickButton("Duels");
        auto& plot = designer.find<LinePlot>("Duels by range");
        const auto pixelsOfTenMetres = [&] { return plot.toScreen({40, 0}).x() - plot.toScreen({30, 0}).x(); };
        const double before = pixelsOfTenMetres();
        const QPointF at = plot.toScreen({30, 50});
        QWheelEvent turn{at, plot.mapToGlobal(at), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false};
        QApplication::sendEvent(plot.childAt(at.toPoint()), &turn);
        QCOMPARE_GT(pixelsOfTenMetres(), before * 1.1);
        COMPARE_NEAR(plot.toScreen({30, 50}).x(), at.x(), 1);
    }

    void valorantsRiflesAndSmgsAreBalancedInTheWindow() {
        const QString table = SIGHTLINE_PUBLIC_DATA "/weapons/valorant_weapons.csv";
        if (!QFile::exists(table))
            QSKIP("The public weapon tables are not in " SIGHTLINE_PUBLIC_DATA "/weapons");
        Designer designer{written(m_folder.filePath("agents.sightline"),
                                  R"({"sightline": 1, "characters": {"agent": {"armor": 50}}})")};
        designer.willChooseFile(table);
        designer.key("Ctrl+I");
        designer.clickButton("Import");
        designer.clickButton("Arsenal");
        typeIntoRows(designer, 4, 5, "class", "SMG");
        typeIntoRows(designer, 6, 8, "class", "rifle");

        // At 10 m an SMG must kill in 0.27 to 0.31 s, and a rifle in 0.32 to 0.36 s.
        const QStringList weapons{"Stinger", "Spectre", "Bulldog", "Guardian", "Vandal"};
        for (int index = 0; index < weapons.size(); ++index) {
            designer.clickInTable("Arsenal", 4 + index, columnTitled(designer, "kill at 10 m"));
            designer.key("Ctrl+P");
            designer.clickInMenu("time to kill");
            designer.showPage("Checks");
            designer.clickInTable("Checks", index, 4);
            designer.typeInto("Equals", "");
            designer.typeInto("At least", "0");
            designer.typeInto("At most", index < 2 ? "0.31" : "0.36");
            designer.typeInto("At least", index < 2 ? "0.27" : "0.32");
            designer.key("Ctrl+2");
        }
        designer.key("Ctrl+5");
        designer.clickButton("Tune");
        for (const QString& weapon : weapons) {
            letVary(designer, weapon + " fire rate");
            letVary(designer, weapon + " damage");
        }
        designer.clickButton("Accept");
        for (int index = 0; index < weapons.size(); ++index) {
            const Weapon& tuned = designer.document().weapons.at(weapons[index].toStdString());
            const double seconds = (std::ceil(150 / tuned.damage.at(10)) - 1) * 60 / tuned.rpm;
            COMPARE_NEAR(seconds, index < 2 ? 0.29 : 0.34, 0.02);
        }
        designer.verifyUndoSaveAndReopen();
    }
};

const Suite<BalanceJobTest> balanceJobSuite{__FILE__};

} // namespace sightline::test

#include "balance_job_test.moc"
