#include "app/window/workbench.h"
#include "core/analysis/levels/heat_map.h"
#include "core/io/trace_file.h"
#include "core/sim/simulation.h"
#include "tests/app/scene_driving.h"
#include "tests/support/matches.h"
#include "widgets/common/text.h"

#include <QLabel>
#include <QListWidget>
#include <QTableView>

namespace sightline::test {

class PlaytestJobTest : public QObject {
    Q_OBJECT

    QString saved(const std::vector<std::string>& changes) {
        return written(m_folder.filePath("yard.sightline"),
                       QByteArray::fromStdString(documentText(matchYard(changes))));
    }

    static void clickOn(Designer& designer, Vec3 point) {
        auto& view = designer.find<SceneView>();
        designer.click(view, pixelOf(view, point));
    }

    static QString status(Designer& designer) { return designer.find<QLabel>("Matches played").text(); }
    static QString firstFinding(Designer& designer) { return designer.find<QListWidget>("Findings").item(0)->text(); }

    QTemporaryDir m_folder;

private slots:
    void aLevelIsTimedAtOnceAndAMatchIsOneClickAway() {
        Designer designer{saved({"match=null", "duration=8", "objects.screen.material=glass"})};
        designer.key("Ctrl+7");
        QCOMPARE(firstFinding(designer), "#1  red 1 is in sight of blue 1 and blue 2");
        QCOMPARE(designer.tableText("Timings", 0, 1), "at once");
        designer.clickButton("Add a match");
        QCOMPARE(designer.document().scenes.at("yard").match->bots, 6);
        QCOMPARE(status(designer), "100 of 100 played");
        QCOMPARE(designer.tableText("Sides", 1, 0), "red");
        designer.verifyUndoSaveAndReopen();
    }

    void draggingAWallMovesTheFirstContact() {
        Designer designer{saved({"duration=1"})};
        QCOMPARE(designer.tableText("Timings", 0, 1), "1.5");
        designer.key("7");
        designer.key("W");
        auto& view = designer.find<SceneView>();
        clickOn(designer, {-5, 4, 0});
        designer.press(view, pixelOf(view, {-5, 4, 0}), Qt::ControlModifier);
        designer.moveTo(pixelOf(view, {-3, 4, 0}));
        QCOMPARE(designer.tableText("Timings", 0, 1), "1.0 (−0.5)");
        QCOMPARE(status(designer), "These are stale");
        designer.release();
        QCOMPARE(status(designer), "100 of 100 played");
        designer.clickInTable("Timings", 0, 1);
        QCOMPARE(designer.why().title, "First contact comes after 1 s");
    }

    void aHotSpotLeadsToTheKillersViewInTwoClicks() {
        Designer designer{saved({"duration=20"})};
        designer.typeInto("Seeds to play", "6");
        auto& view = designer.find<SceneView>();
        view.setFocus();
        designer.key("7");
        const Vec3 hottest = std::ranges::max(view.frame().heat->spots, {}, [](const FloorSpot& spot) {
                                 return spot.position.z > 0 ? spot.value : 0;
                             }).position;
        clickOn(designer, hottest);
        VERIFY_CONTAINS(designer.why().title, "here, in 6 runs");
        const int last = designer.find<QTableView>("Deaths").model()->rowCount() - 1;
        const QString seed = designer.tableText("Deaths", last, 0);
        const QString victim = designer.tableText("Deaths", last, 2);
        const QString killer = designer.tableText("Deaths", last, 3);
        designer.clickInTable("Deaths", last);

        QCOMPARE(designer.window().workbench().active().title(), "AI");
        QVERIFY2(designer.clock().endsWith(seed), qPrintable(designer.clock()));
        QCOMPARE(qt(designer.find<SceneView>().frame().viewer), killer);
        QCOMPARE(qt(designer.why().title), victim + " died");
        designer.find<QLabel>("BOT · " + killer.toUpper());
        QCOMPARE(designer.undoSteps(), 0);
        designer.clickButton("Copy it into the design");
        QCOMPARE(designer.document().scenes.at("yard").match->machine, "bot");
        designer.find<QLabel>("BOT · " + killer.toUpper());
    }

    void matchesCanBeStoppedAndGoOn() {
        Designer designer{saved({"duration=5"})};
        designer.setHasty(true);
        designer.typeInto("Seeds to play", "100000");
        designer.clickButton("Stop");
        designer.setHasty(false);
        designer.settle();
        QVERIFY(status(designer).endsWith("of 100000 played"));
        designer.typeInto("Seeds to play", "4");
        QCOMPARE(status(designer), "4 of 4 played");
    }

    void aWinRateIsPinnedWithItsBand() {
        Designer designer{saved({"duration=5"})};
        designer.typeInto("Seeds to play", "10");
        designer.clickInTable("Sides", 1);
        designer.key("Ctrl+P");
        designer.clickInMenu("matches won by red");
        const Check& check = designer.document().checks[0].value;
        QCOMPARE(check.runs, 10);
        QVERIFY(*check.max - *check.min > 0.2);
        QVERIFY(designer.window().workbench().checkResults().front().passed());
    }

    void aLineUpIsTwoClicks() {
        Designer designer{saved({"duration=1"})};
        designer.key("7");
        designer.key("Shift+J");
        clickOn(designer, {5, 0, -6});
        designer.clickInTable("Line-ups", 0);
        QCOMPARE(designer.why().title, "A line-up for frag grenade");
        QVERIFY(!designer.whyValue("the crosshair is on").empty());
        QCOMPARE(designer.undoSteps(), 0);
    }

    void tracesStandBesideTheBots() {
        const QString trace = m_folder.filePath("game.jsonl");
        required(writeTrace(trace.toStdString(), required(simulate(matchYard({"duration=20"}), "yard"))));
        Designer designer{saved({"duration=2"})};
        designer.willChooseFile(trace);
        designer.clickButton("Traces…");
        QCOMPARE(status(designer), "1 trace");
        QCOMPARE(designer.find<QTableView>("Kills by weapon").model()->headerData(2, Qt::Horizontal), "bots");
        designer.showPage("Seeds");
        QCOMPARE(designer.tableText("Seeds", 0, 0), "game.jsonl");
        designer.clickInTable("Seeds", 0);
        QCOMPARE(designer.window().workbench().active().title(), "Trace");
    }
};

const Suite<PlaytestJobTest> playtestJobSuite{__FILE__};

} // namespace sightline::test

#include "playtest_job_test.moc"
