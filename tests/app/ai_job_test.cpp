#include "app/window/workbench.h"
#include "tests/app/scene_driving.h"
#include "tests/support/runs.h"
#include "widgets/diagram/diagram_view.h"
#include "widgets/grid/grid_view.h"
#include "widgets/play/play_view.h"
#include "widgets/plot/watch_plot.h"
#include "widgets/timeline/timeline.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>

namespace sightline::test {

class AiJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    /// The intruder appears 8 m from the guard at 0.5 s, which is tick 5. The guard walks 0.2 m a tick.
    QString m_file = written(m_folder.filePath("post.sightline"), R"({"sightline": 1,
        "grids": {"yard": {"rows": ["..........", "..........", ".........."]}},
        "weapons": {"gun": {"damage": 40}}, "characters": {"guard": {"speed": 2, "sight_range": 8.5}},
        "machines": {"watch": {"states": {
            "idle": {"transitions": [{"to": "chase", "when": "sees_target"}]},
            "chase": {"do": "chase", "transitions": [{"to": "shoot", "when": "distance < 6.1"}]},
            "shoot": {"do": "shoot"}}}},
        "scenes": {"post": {"duration": 4, "tick_rate": 10, "grids": ["yard"],
            "actors": {"guard": {"character": "guard", "position": [0.5, 0, 1.5], "yaw": 90, "weapons": ["gun"], "machine": "watch"},
                       "intruder": {"position": [9.5, 0, 1.5]}},
            "script": [{"time": 0.5, "do": "teleport", "actor": "intruder", "to": [8.5, 0, 1.5]}]}}})");

    static QPointF onScreen(const DiagramView& view, QPointF point) { return view.toScreen({point.x(), point.y()}); }

private slots:
    void stepTheGuardBothWaysAndChangeItsMind() {
        Designer designer{m_file};
        auto& diagram = designer.find<DiagramView>();
        auto& view = designer.find<SceneView>();
        designer.key(".", 4);
        QCOMPARE(diagram.light().state, "idle");
        designer.key(".");
        QCOMPARE(designer.clock(), "0.500 s tick 5 seed 1");
        QCOMPARE(diagram.light().state, "chase");
        QCOMPARE(diagram.light().lastTransition.text(), "machines.watch.states.idle.transitions[0]");
        QVERIFY(!raysShown(view, RayPurpose::Sight).empty());
        designer.key(",");
        QCOMPARE(diagram.light().state, "idle");
        QVERIFY(raysShown(view, RayPurpose::Sight).empty());

        designer.key(".", 10); // By tick 14 it has taken 9 steps, and is 6.2 m away.
        designer.click(diagram, onScreen(diagram, diagram.diagram().edges[1].label.center()));
        QCOMPARE(designer.why().title, "Why not chase → shoot?");
        QCOMPARE(designer.whyValue("distance < 6.1"), "6.2  false");
        designer.click(diagram, onScreen(diagram, diagram.diagram().nodes[2].box.center()));
        QCOMPARE(designer.whyValue("next entered"), "1.500 s");
        designer.click(diagram, onScreen(diagram, diagram.diagram().edges[1].label.center()));
        designer.key(".");
        QCOMPARE(diagram.light().state, "shoot");
        designer.key(".", 5); // The wind-up is 0.5 s.
        QVERIFY(labelOf(view, "intruder").label.text.contains("−40"));

        designer.typeInto("When", "distance < 2");
        QCOMPARE(designer.clock(), "2.000 s tick 20 seed 1");
        QCOMPARE(diagram.light().state, "chase");

        const QRectF shoot = diagram.diagram().nodes[2].box;
        designer.drag(diagram, onScreen(diagram, shoot.center()), onScreen(diagram, shoot.center() + QPointF{-30, 0}));
        QVERIFY(designer.document().machines.at("watch").states.at("shoot").position);
        designer.clickButton("Connect");
        designer.drag(diagram, onScreen(diagram, diagram.diagram().nodes[2].box.center()),
                      onScreen(diagram, diagram.diagram().nodes[0].box.center()));
        designer.key("Esc"); // Its guard has opened for typing.
        QCOMPARE(designer.document().machines.at("watch").states.at("shoot").transitions.at(0).to, "idle");

        QCOMPARE(designer.undoSteps(), 3);
        designer.verifyUndoSaveAndReopen();
    }

    void breakpointsAndTransitionsAreSteppedBothWays() {
        Designer designer{m_file};
        auto& diagram = designer.find<DiagramView>();
        const auto run = designer.find<SceneView>().frame().run;
        designer.key("F5");
        VERIFY_CONTAINS(designer.message(), "no breakpoint");
        designer.key("F10");
        QCOMPARE(designer.why().title, "Why idle → chase");
        designer.key("F9");
        designer.click(diagram, onScreen(diagram, diagram.diagram().nodes[2].box.center()));
        designer.key("F9");
        required(designer.window().runCommand("Break on a condition"));
        designer.settle();
        designer.typeInto("Expression", "distance < 7.1");
        designer.key("Esc");
        QVERIFY(designer.find<SceneView>().frame().run == run);

        designer.key("F5"); // Five steps on.
        QCOMPARE(designer.clock(), "1.000 s tick 10 seed 1");
        QCOMPARE(designer.whyValue("distance < 7.1"), "7  true");
        designer.clickButton("Next break");
        QCOMPARE(designer.why().title, "Why chase → shoot");
        designer.key("F5");
        VERIFY_CONTAINS(designer.message(), "after this");
        designer.key("Shift+F5", 2);
        QCOMPARE(designer.clock(), "0.500 s tick 5 seed 1");
        designer.key("F10");
        designer.key("Shift+F10");
        QCOMPARE(designer.clock(), "0.500 s tick 5 seed 1");

        designer.clickInOutline("enter shoot");
        designer.key("Delete");
        QVERIFY(!designer.document().machines.at("watch").states.at("shoot").breakpoint);
        designer.verifyUndoSaveAndReopen();
    }

    void aWatchIsPlottedAndScrubs() {
        Designer designer{m_file};
        designer.showPage("Watches");
        designer.clickButton("Add a watch");
        designer.type("distance * 2");
        auto& plot = designer.find<WatchPlot>();
        designer.click(*plot.findChild<QWidget*>(), plot.pointOf(0, 1));
        QCOMPARE(designer.clock(), "1.000 s tick 10 seed 1");
        QCOMPARE(plot.valueText(0), "14");
    }

    void aGuardIsTypedInTheDiagramWithCompletionAndItsFaultInPlace() {
        Designer designer{m_file};
        auto& diagram = designer.find<DiagramView>();
        const auto guard = [&] {
            return designer.document().machines.at("watch").states.at("chase").transitions[0].when;
        };
        designer.doubleClick(diagram, onScreen(diagram, diagram.diagram().edges[1].label.center()));
        auto& field = designer.find<QLineEdit>("Guard");
        QTest::keyClicks(&field, "!sees");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(field.text(), "!sees_target");
        QTest::keyClicks(&field, " || helth < 3");
        VERIFY_CONTAINS(designer.find<QLabel>("Fault").text().toStdString(), "health");
        designer.key("Esc");
        QCOMPARE(guard(), "distance < 6.1");

        designer.key("Return");
        designer.type("health < 3");
        QCOMPARE(guard(), "health < 3");
        QVERIFY(std::ranges::none_of(diagram.findChildren<QLineEdit*>(), &QWidget::isVisible));
        designer.showPage("Coverage");
        QCOMPARE(designer.tableText("Coverage", 0, 0), "shoot");
        QCOMPARE(designer.tableText("Coverage", 1, 4), "never taken");
        QCOMPARE(designer.tableText("Coverage", 3, 2), "3.500 s");
        designer.clickInTable("Coverage", 3);
        QCOMPARE(designer.clock(), "0.500 s tick 5 seed 1");

        designer.doubleClick(diagram, onScreen(diagram, diagram.diagram().nodes[1].box.center()));
        designer.type("hunt");
        QCOMPARE(designer.document().machines.at("watch").states.at("idle").transitions[0].to, "hunt");
        QCOMPARE(designer.undoSteps(), 2);
    }

    void aTransitionThatIsMovedEarlierWins() {
        Designer designer{m_file};
        auto& diagram = designer.find<DiagramView>();
        designer.clickButton("Connect");
        designer.drag(diagram, onScreen(diagram, diagram.diagram().nodes[0].box.center()),
                      onScreen(diagram, diagram.diagram().nodes[2].box.center()));
        designer.type("has_target");
        designer.key(".", 5);
        QCOMPARE(diagram.light().state, "chase");
        designer.key("Alt+Up");
        QCOMPARE(diagram.light().state, "shoot");
        QCOMPARE(designer.selection().front().text(), "machines.watch.states.idle.transitions[0]");
    }

    void aClickOnAPathOpensItsSearch() {
        Designer designer{m_file};
        designer.key(".", 6);
        auto& view = designer.find<SceneView>();
        designer.click(view, pixelOf(view, {4.5, 0, 1.5}));
        QVERIFY(designer.find<QLabel>("guard at 0.500 s").isVisible());
        QCOMPARE(designer.clock(), "step 9 of 9");
        QCOMPARE(designer.undoSteps(), 0);
        designer.clickButton("Keep as a route");
        QVERIFY(designer.document().grids.at("yard").routes[0].value.to == Cell(8, 1));
    }

    void aThinkerChasesThePlayer() {
        Designer designer{m_file};
        designer.clickInOutline("intruder");
        designer.key("P");
        auto& play = designer.find<PlayView>();
        QTest::keyPress(&play, Qt::Key_A); // West, into the guard's range.
        QTRY_VERIFY_WITH_TIMEOUT(designer.find<DiagramView>().light().state != "idle", 20'000);
        QVERIFY(play.isPlaying());
        QTest::keyClick(&play, Qt::Key_Escape);
        designer.settle();
        QVERIFY(designer.find<DiagramView>().light().state != "idle");
    }

    void theTimelineScrubsBothWays() {
        Designer designer{m_file};
        auto& timeline = designer.find<Timeline>();
        designer.press(*timeline.viewport(), timeline.pointOf(0, 3));
        QCOMPARE(designer.find<DiagramView>().light().state, "shoot");
        designer.moveTo(timeline.pointOf(0, 1));
        designer.release();
        QCOMPARE(designer.clock(), "1.000 s tick 10 seed 1");
        QCOMPARE(designer.find<DiagramView>().light().state, "chase");
    }

    void spacePlaysAndPauses() {
        Designer designer{m_file};
        designer.key("Space");
        QTRY_VERIFY(designer.find<DiagramView>().light().state != "idle");
        designer.key("Space");
        QVERIFY(!designer.window().workbench().active().playhead()->isPlaying());
    }

    void aNewDesignGetsAWorkingGuardFromOneButton() {
        Designer designer;
        designer.clickButton("New design");
        designer.key("Ctrl+4");
        designer.clickButton("Add a guard");
        QCOMPARE(designer.find<DiagramView>().light().state, "chase"); // It starts with the soldier in view.
        QVERIFY(designer.window().workbench().problems().empty());
    }
};

const Suite<AiJobTest> aiJobSuite{__FILE__};

} // namespace sightline::test

#include "ai_job_test.moc"
