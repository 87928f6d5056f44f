#include "core/sim/simulation.h"
#include "tests/app/scene_driving.h"
#include "tests/support/answers.h"
#include "tests/support/runs.h"
#include "widgets/plot/heat_plot.h"
#include "widgets/plot/line_plot.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/timeline.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QTableView>

namespace sightline::test {

class AnswersJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileOf(const Document& document) {
        return written(m_folder.filePath("design.sightline"), QByteArray::fromStdString(documentText(document)));
    }

    static Document withCheck(const Check& check) {
        Document document = provingGroundWith();
        document.checks = {{"wish", check}};
        return document;
    }

    static void run(Designer& designer, const QString& command) {
        designer.key("Ctrl+K");
        designer.type(command);
    }

    static QString textOf(Designer& designer, const QString& name) {
        return designer.find<QWidget>(name).property("text").toString();
    }

private slots:
    void aPinnedResultGoesRedWithAnEditAndGreenWithItsUndo() {
        Designer designer{fileOf(provingGroundWith())};
        designer.clickInOutline("victim");
        designer.clickButton("Pin as a check");
        designer.clickInMenu("health of victim at 1 s");
        QVERIFY(designer.document().checks[0].value.equals == Value{30});
        QCOMPARE(textOf(designer, "Check count"), "1 check passes");

        designer.key("Ctrl+2");
        designer.key("Ctrl+P");
        designer.clickInMenu("time to kill of gun on soldier at 20 m");
        designer.typeInto("Fire rate", "300");
        QCOMPARE(textOf(designer, "Check count"), "1 check fails");
        QCOMPARE(designer.tableText("Checks", 1, 2) + designer.tableText("Checks", 1, 3), "0.6 s0.3 s");
        designer.key("Ctrl+Z");
        QCOMPARE(textOf(designer, "Check count"), "2 checks pass");

        designer.key("Ctrl+1");
        designer.key("Ctrl+P");
        designer.clickInMenu("path cost of across");
        QVERIFY(designer.document().checks[2].value.equals == Value{3.5});
        designer.verifyUndoSaveAndReopen();
    }

    void aPinnedChecksNameOutlastsAnEditOfItsDistance() {
        Designer designer{fileOf(provingGroundWith())};
        designer.key("Ctrl+2");
        designer.key("Ctrl+P");
        designer.clickInMenu("time to kill");
        designer.clickInTable("Checks", 0, 4);
        designer.typeInto("Distance", "35");
        QCOMPARE(designer.document().checks[0].name, "time to kill of gun on soldier");
        designer.showPage("Checks");
        QCOMPARE(designer.tableText("Checks", 0, 1), "time to kill of gun on soldier, at 35 m");
    }

    void aTimeToKillIsSolvedForFromTheWeaponWorkspace() {
        Designer designer{fileOf(provingGroundWith())};
        designer.key("Ctrl+2");
        designer.clickButton("Solve for…");
        designer.clickInMenu("time to kill");
        designer.type("0.4");
        designer.clickButton("Vary");
        designer.type("fire rate");
        QCOMPARE(textOf(designer, "Answer"), "It takes 450 to 900 rpm"); // Three gaps in 0.4 s are 450 a minute.

        designer.typeInto("Equals", "0.5");
        VERIFY_CONTAINS(designer.message(), "it cannot equal 0.5 and be at most 0.4");
        designer.typeInto("At most", "0.5"); // A bound takes the place of Equals.
        QCOMPARE(textOf(designer, "Answer"), "It takes 360 to 900 rpm");
        designer.typeInto("Equals", "0.5");
        QCOMPARE(textOf(designer, "Answer"), "It takes 360 rpm");
        designer.clickButton("Use 360 rpm");
        QCOMPARE(designer.document().weapons[0].value.rpm, 360.0);
    }

    void aRedCheckOpensItsFailingSeedAtItsMoment() {
        Document document = documentWith(coinToss);
        const auto isHit = [&](std::int64_t seed) {
            return healthOf(required(simulate(document, "range", {.seed = seed})), "target") < 100;
        };
        std::int64_t& first = document.scenes.edit("range").seed;
        while (isHit(first) || !isHit(first + 1))
            ++first;
        Designer designer{fileOf(document)};
        designer.key("Ctrl+2");
        designer.clickButton("Check count");
        designer.clickInTable("Checks", 0);
        QCOMPARE(designer.clock(), QString{"0.250 s tick 15 seed %1"}.arg(first + 1));
        QCOMPARE(designer.why().title, "target took 20");
        QCOMPARE(designer.undoSteps(), 0);
        designer.clickButton("Back to the scene's own run");
        QCOMPARE(designer.why().title, "target is unhurt");
    }

    void aSweepsPointIsTriedWithAClick() {
        Designer designer{fileOf(withCheck({.of = "victim", .min = 20}))};
        designer.key("Ctrl+5");
        auto& curve = designer.find<LinePlot>("Curve");
        // The bomb's damage goes from 50 to 150, and 0.7 of it arrives.
        COMPARE_NEAR(curve.content().dots.at(0).at.y, 100 - 0.7 * 50, 1e-6);
        QVERIFY(!curve.content().dots.at(6).fails && curve.content().dots.at(7).fails);
        designer.click(curve, curve.toScreen({130, 30}));
        QCOMPARE(designer.document().explosives.at("bomb").damage.at(0), 130.0);
        QCOMPARE(designer.why().title, "victim took 91");

        designer.key("Ctrl+Z");
        designer.key("Ctrl+5");
        designer.clickButton("And");
        designer.type("mine position x");
        designer.typeInto("And to", "2");
        designer.typeInto("And steps", "2");
        auto& cells = designer.find<HeatPlot>();
        QCOMPARE(cells.content().cells.size(), 22U);
        COMPARE_NEAR(cells.content().cells.back().value, 100 - 0.9 * 150, 1e-6);
        designer.click(cells, cells.boxOf(11).center());
        QCOMPARE(designer.document().scenes[0].value.charges[0].value.position.x, 2.0);
        QCOMPARE(designer.undoSteps(), 1);
    }

    void aSweepHasUnitsAndMarksAPresentValueBetweenItsSteps() {
        Designer designer{fileOf(withCheck({.measure = Measure::TimeToKill, .of = "soldier", .max = 1}))};
        designer.key("Ctrl+5");
        designer.clickButton("Vary");
        designer.type("fire rate");
        designer.typeInto("Vary steps", "2");
        const LinePlot::Content& curve = designer.find<LinePlot>("Curve").content();
        QCOMPARE(curve.acrossUnit + " " + curve.uprightUnit, "rpm s");
        QVERIFY(curve.marker == 600.0);
        QCOMPARE(curve.read(600).text, "now 600 rpm");
        COMPARE_NEAR(curve.read(600).y, (3 * 60.0 / 300 + 3 * 60.0 / 900) / 2, 1e-9); // Four shots have three gaps.
    }

    void aShareOfRunsIsDrawnAsAPercentage() {
        Designer designer{fileOf(
            withCheck({.measure = Measure::Sees, .of = "watcher", .target = "victim", .at = 0.5, .equals = true}))};
        designer.key("Ctrl+5");
        const LinePlot::Content& curve = designer.find<LinePlot>("Curve").content();
        QCOMPARE(curve.uprightUnit, "%");
        QCOMPARE(curve.dots.back().at.y, 100.0);
    }

    void aSecondFieldCanBeDroppedInTheMiddleOfTyping() {
        Designer designer{fileOf(withCheck({.of = "victim", .min = 20}))};
        designer.key("Ctrl+5");
        run(designer, "Sweep a second field");
        designer.click(designer.find<QLineEdit>("And to"), {20, 8});
        QTest::keyClicks(QApplication::focusWidget(), "2");
        designer.clickButton("Vary only one field");
        QCOMPARE(designer.find<LinePlot>("Curve").content().dots.size(), 11U);
    }

    void aNewCheckIsSolvedAndFollowsTheInspector() {
        Designer designer{fileOf(provingGroundWith())};
        designer.key("Ctrl+5");
        designer.clickButton("Add a check");
        designer.clickButton("Solve");
        designer.clickButton("Vary");
        designer.type("fire rate");
        designer.typeInto("At most", "0,4");
        QCOMPARE(textOf(designer, "Answer"), "It takes 450 to 900 rpm");
        designer.typeInto("At most", "0.1");
        QVERIFY(textOf(designer, "Answer").endsWith("The nearest is 0.2 s, at 900 rpm."));

        designer.choose("Measure", "path cost");
        designer.typeInto("At most", "3.25");
        QCOMPARE(textOf(designer, "Answer"), "It takes 0.75 to 1.25");
        designer.verifyUndoSaveAndReopen();
    }

    void theListOfFieldsToVaryHasRoomForEachName() {
        Designer designer{fileOf(withCheck({.measure = Measure::TimeToKill, .of = "soldier", .max = 1}))};
        designer.key("Ctrl+5");
        designer.clickButton("Vary");
        const auto& list = designer.find<QTableView>("Matches");
        QVERIFY(list.model()->rowCount() > 0);
        for (int index = 0; index < list.model()->rowCount(); ++index)
            QVERIFY(QFontMetrics{uiFont()}.horizontalAdvance(designer.tableText("Matches", index, 0)) + 2 * 8 <=
                    list.columnWidth(0));
        designer.type("fire rate");
    }

    void longWorkShowsItsProgressAndIsCancelled() {
        Designer designer{fileOf(withCheck({.of = "victim", .min = 20}))};
        designer.key("Ctrl+5");
        auto& seeds = designer.find<QLineEdit>("Seeds");
        seeds.selectAll();
        QTest::keyClicks(&seeds, "50000\r");
        const auto* bar = designer.window().findChild<QProgressBar*>();
        QTRY_VERIFY_WITH_TIMEOUT(bar->isVisible() && bar->maximum() > 0 && bar->value() > 0, 60'000);
        designer.key("Shift+Esc");
        VERIFY_CONTAINS(designer.message(), "Cancelled");
    }

    void changesAreListedAndTheirRunsOverlaid() {
        const QString file = fileOf(withCheck({.of = "victim", .min = 20}));
        commitAll(m_folder.path());
        Designer designer{file};
        designer.clickInOutline("mine");
        designer.typeInto("Position 1", "2");
        designer.key("Ctrl+5");
        designer.clickButton("Changes");
        QCOMPARE(designer.tableText("Changed fields", 0, 2), "[2, 0.9, -8]");
        QCOMPARE(designer.tableText("Effects", 0, 2), "✗ fails: 10");
        designer.key("Ctrl+S");
        VERIFY_CONTAINS(designer.message(), "Nothing differs from the saved version");

        designer.choose("Against", "The last commit");
        designer.clickInTable("Effects", 1);
        QCOMPARE(designer.find<Timeline>().divergence(), 1.0);
        QCOMPARE(labelOf(designer.find<SceneView>(), "victim").label.text, "victim  −90 (−20)");
    }

    void aHeatMapFollowsTheSelectedActorAndEdits() {
        Designer designer{fileOf(provingGroundWith())};
        auto& view = designer.find<SceneView>();
        designer.key("7");
        designer.clickInOutline("watcher");
        designer.clickUnderButton("Heat map", "Damage through walls");
        QCOMPARE(view.heatAt(pixelOf(view, {0.1, 0, 9.6})), "15");
        designer.clickInOutline("wood");
        designer.typeInto("Pierce", "0.2");
        QCOMPARE(view.heatAt(pixelOf(view, {0.1, 0, 9.6})), "6");
        designer.clickUnderButton("Heat map", "Exposure");
        QCOMPARE(view.heatAt(pixelOf(view, {-7, 0, 0})) + view.heatAt(pixelOf(view, {2, 0, 0})), "01");
        designer.clickButton("Close the heat map");
        QVERIFY(!view.frame().heat);
    }

    void theReportAndAnEnginesFilesAreWritten() {
        Designer designer{fileOf(withCheck({.of = "victim", .min = 20}))};
        designer.willChooseFile(designer.scratch("review.html"));
        run(designer, "Write a report");
        QVERIFY(bytesOf(designer.scratch("review.html")).contains("Checks: 1 of 1 pass"));
        designer.willChooseFile(designer.scratch(""));
        run(designer, "Export for Godot");
        QVERIFY(bytesOf(designer.scratch("weapon_gun_damage.tres")).contains("Vector2(0.0, 30.0)"));
        VERIFY_CONTAINS(designer.message(), "Wrote 21 files"); // 15 tables, 4 curves, a level and their list.
    }
};

const Suite<AnswersJobTest> answersJobSuite{__FILE__};

} // namespace sightline::test

#include "answers_job_test.moc"
