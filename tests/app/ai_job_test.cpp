#include "app/window/workbench.h"
#include "tests/app/scene_driving.h"
#include "widgets/diagram/diagram_view.h"
#include "widgets/timeline/timeline.h"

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
        designer.drag(diagram, onScreen(diagram, shoot.center()), onScreen(diagram, shoot.center() + QPointF{90, 0}));
        QVERIFY(designer.document().machines.at("watch").states.at("shoot").position);
        designer.clickButton("Connect");
        designer.drag(diagram, onScreen(diagram, diagram.diagram().nodes[2].box.center()),
                      onScreen(diagram, diagram.diagram().nodes[0].box.center()));
        QCOMPARE(designer.document().machines.at("watch").states.at("shoot").transitions.at(0).to, "idle");

        QCOMPARE(designer.undoSteps(), 3);
        designer.verifyUndoSaveAndReopen();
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
