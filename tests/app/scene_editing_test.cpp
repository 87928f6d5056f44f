#include "tests/app/scene_driving.h"
#include "widgets/outline/outline_delegate.h"
#include "widgets/timeline/timeline.h"

#include <QListView>

namespace sightline::test {

class SceneEditingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file =
        written(m_folder.filePath("yard.sightline"), R"({"sightline": 1, "weapons": {"gun": {"damage": 20}},
        "explosives": {"frag": {"damage": 10}},
        "scenes": {"s": {"duration": 4, "objects": {"ground": {"size": [16, 0.2, 14], "position": [0, -0.1, 0]},
            "left": {"position": [-5, 0.5, 4]}, "right": {"position": [-2, 0.5, 4]}},
            "actors": {"a": {"position": [4, 0, 5], "weapons": ["gun"]}, "b": {"position": [7, 0, 5]}},
            "charges": {"c": {"explosive": "frag", "position": [-7, 0.2, -6], "time": 1}}}}})");

    static const Scene& sceneOf(Designer& designer) { return designer.document().scenes.at("s"); }

    static void dragBetween(Designer& designer, Vec3 from, Vec3 to, Qt::KeyboardModifiers held = {}) {
        auto& view = designer.find<SceneView>();
        designer.drag(view, pixelOf(view, from), pixelOf(view, to), held);
    }

    static void clickAt(Designer& designer, Vec3 point, Qt::KeyboardModifiers held = {}) {
        auto& view = designer.find<SceneView>();
        designer.click(view, pixelOf(view, point), held);
    }

    static QPolygonF handleNamed(const SceneView& view, const QString& name) {
        for (const Handle& handle : view.handles())
            if (handle.name == name)
                return handle.line;
        throw std::runtime_error{"no handle " + name.toStdString()};
    }

private slots:
    void whySaysWhatKeepsAWallStanding() {
        Designer designer{written(m_folder.filePath("walls.sightline"), R"({"sightline": 1,
            "materials": {"rock": {}, "wood": {"destructible": true}},
            "explosives": {"frag": {"radius": 6, "destruction_radius": 2}},
            "scenes": {"s": {"objects": {"ground": {"size": [16, 0.2, 14], "position": [0, -0.1, 0], "material": "rock"},
                "cliff": {"position": [-1.5, 0.5, 0], "material": "rock"},
                "fence": {"position": [3.5, 0.5, 0], "material": "wood"}},
                "charges": {"c": {"explosive": "frag", "position": [0, 0.5, 0], "time": 0}}}}})")};
        designer.clickInOutline("c");
        QCOMPARE(designer.whyValue("cliff (rock)"), "not destructible");
        QCOMPARE(designer.whyValue("fence (wood) is too far"), "3 m");
        QCOMPARE(designer.why().reasons.size(), 3U); // With its reach, and without the ground.
    }

    void theSelectedActorIsTheOneToPinAndToFindFieldsOf() {
        Designer designer{m_file};
        designer.key("Ctrl+3");
        designer.window().document().select({{"scenes", "s", "actors", "b"}});
        designer.key("Ctrl+P");
        designer.clickInMenu("health");
        QCOMPARE(designer.document().checks[0].value.of, "b");

        designer.clickInOutline("a");
        designer.key("Ctrl+K");
        designer.type("fire rate");
        designer.type("750");
        QCOMPARE(designer.document().weapons.at("gun").rpm, 750.0);
    }

    void aNewRoomOffersToShowItsInside() {
        Designer designer{m_file};
        designer.clickButton("Draw room");
        dragBetween(designer, {-3, 0, -4}, {3, 0, 1});
        designer.clickButton("See inside");
        QCOMPARE(designer.find<SceneView>().frame().section, 2.0);
    }

    void theBlastStagesStepAsideWhileSomethingIsDrawn() {
        Designer designer{m_file};
        const auto& stages = designer.find<QWidget>("Blast stages");
        designer.key("V");
        QVERIFY(!stages.isVisible());
        designer.key("Esc");
        QVERIFY(stages.isVisible());
    }

    void aBoxAndAWallAreDrawnAndAFaceIsPulled() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        designer.key("V");
        dragBetween(designer, {3, 0, -4}, {6, 0, 0});
        QVERIFY(sceneOf(designer).objects.at("wall").size == Vec3(5 + 0.2, 3, 0.2));
        designer.clickButton("Draw box");
        dragBetween(designer, {-2, 0, -1}, {0, 0, 0});
        designer.key("R");
        const QPointF grip = handleNamed(view, "+x").front();
        designer.drag(view, grip, pixelOf(view, {1.5, 0.5, -0.5}));
        const SceneObject box = sceneOf(designer).objects.at("box");
        QVERIFY(box.size == Vec3(3.5, 1, 1) && box.position == Vec3(-0.25, 0.5, -0.5));

        const QPointF hub = handleNamed(view, "hub").front();
        designer.drag(view, hub, hub + QPointF{120, 0});
        QVERIFY(sceneOf(designer).objects.at("box").size == Vec3(7, 2, 2));
        QCOMPARE(sceneOf(designer).objects.at("box").position.y, 1.0);
    }

    void aMarqueeSelectsThingsThatThenTurnAsOne() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        designer.key("7");
        QCOMPARE(pixelOf(view, {3, 0, 2}), pixelOf(view, {3, 9, 2}));
        dragBetween(designer, {-6.5, 0, 2.5}, {-0.5, 0, 5.5}, {});
        QCOMPARE(designer.selection().size(), 2U);
        designer.key("E");
        const QPointF center = pixelOf(view, {-3.5, 0.5, 4});
        designer.drag(view, center + QPointF{74, 0}, center + QPointF{0, 74});
        QVERIFY(sceneOf(designer).objects.at("right").position == Vec3(-3.5, 0.5, 5.5));
        QVERIFY(sceneOf(designer).objects.at("left").rotation == Vec3(90, 0, 0));
    }

    void objectsAreGroupedHiddenAndLocked() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        clickAt(designer, {-5, 1, 4});
        clickAt(designer, {-2, 1, 4}, Qt::ShiftModifier);
        designer.key("Ctrl+G");
        designer.key("H");
        QCOMPARE(view.drawList().backdrop->bodies.size(), 1U);
        clickAt(designer, {-5, 1, 4});
        QCOMPARE(designer.selection().at(0).name(), "ground");
        designer.key("L");
        clickAt(designer, {0, 0, 0});
        QVERIFY(designer.selection().empty());

        designer.clickInOutline("group");
        QCOMPARE(designer.selection().size(), 2U);
        auto& list = designer.find<QListView>("Outline");
        designer.click(
            *list.viewport(),
            OutlineDelegate::boxOf(OutlineDelegate::Part::Eye, list.visualRect(list.currentIndex())).center());
        QCOMPARE(view.drawList().backdrop->bodies.size(), 3U);
        designer.key("F2");
        designer.type("crates");
        QCOMPARE(sceneOf(designer).objects.at("left").group, "crates");
        designer.verifyUndoSaveAndReopen();
    }

    void aChargeIsDraggedFromSurfaceToSurface() {
        Designer designer{m_file};
        dragBetween(designer, {-7, 0.2, -6}, {-2, 1, 4});
        QVERIFY(sceneOf(designer).charges.at("c").position == Vec3(-2, 1.2, 4));
    }

    void aBoxIsDrawnFromTheFrontAndBecomesAHull() {
        Designer designer{m_file};
        designer.key("1");
        designer.key("B");
        dragBetween(designer, {0, 1, 0}, {2, 4, 0});
        QVERIFY(sceneOf(designer).objects.at("box").size == Vec3(2, 3, 1));
        designer.choose("Shape", "hull");
        QVERIFY(sceneOf(designer).objects.at("box").shape == Shape::Hull);
        QVERIFY(designer.find<SceneView>().frame().world->solid(3)->box().half == Vec3(1, 1.5, 0.5));
    }

    void aCopyOfAWholeGroupIsANewGroup() {
        Designer designer{m_file};
        designer.key("Ctrl+A");
        designer.key("Ctrl+G");
        designer.key("Ctrl+D");
        QCOMPARE(sceneOf(designer).objects.at("left").group, "group");
        QCOMPARE(sceneOf(designer).objects.at("left 2").group, "group 2");
        designer.key("Del");
        QCOMPARE(sceneOf(designer).objects.size(), 3U);
    }

    void theTapeMeasuresWithoutEditing() {
        Designer designer{m_file};
        designer.clickButton("Measure");
        dragBetween(designer, {0, 0, -3}, {3, 0, 1});
        QCOMPARE(designer.find<SceneView>().drawList().labels.front().text, "5 m");
        QCOMPARE(designer.undoSteps(), 0);
    }

    void theScriptIsWrittenOnTheTimelineAndAimedInTheView() {
        Designer designer{m_file};
        auto& timeline = designer.find<Timeline>();
        designer.doubleClick(*timeline.viewport(), timeline.pointOf(1, 2));
        designer.clickInMenu("fire");
        clickAt(designer, {7, 0.9, 5});
        const auto hitTime = [&] {
            const Recording& recording = designer.find<SceneView>().frame().run->recording;
            return recording[recording.history<DamageEvent>(recording.idOf("b")).front()].time;
        };
        COMPARE_NEAR(hitTime(), 2, 0.02);

        const QPointF grip = timeline.chipsOf(2).at(1).box.center();
        designer.drag(*timeline.viewport(), grip, grip + timeline.pointOf(0, 1) - timeline.pointOf(0, 0),
                      Qt::ControlModifier);
        QCOMPARE(hitTime(), 3.0);
        designer.drag(*timeline.viewport(), timeline.pointOf(0, 1), timeline.pointOf(0, 2.5), Qt::ControlModifier);
        QCOMPARE(sceneOf(designer).charges.at("c").time.value_or(0), 2.5);
        QCOMPARE(designer.undoSteps(), 4);
    }
};

const Suite<SceneEditingTest> sceneEditingSuite{__FILE__};

} // namespace sightline::test

#include "scene_editing_test.moc"
