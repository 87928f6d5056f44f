#include "tests/app/scene_driving.h"

#include <QLineEdit>
#include <QToolButton>

namespace sightline::test {

class BlockoutJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = written(m_folder.filePath("plot.sightline"), R"({"sightline": 1, "scenes": {"s": {"duration": 30,
        "objects": {"ground": {"size": [20, 0.2, 18], "position": [0, -0.1, 0]}}}}})");

    static const Scene& sceneOf(Designer& designer) { return designer.document().scenes.at("s"); }

    static void dragBetween(Designer& designer, Vec3 from, Vec3 to) {
        auto& view = designer.find<SceneView>();
        designer.drag(view, pixelOf(view, from), pixelOf(view, to));
    }

    static void clickAt(Designer& designer, Vec3 point) {
        auto& view = designer.find<SceneView>();
        designer.click(view, pixelOf(view, point));
    }

    static bool spans(Designer& designer, const char* name, Vec3 low, Vec3 high) {
        const Bounds bounds = Solid::from(sceneOf(designer).objects.at(name))->bounds();
        return glm::distance(bounds.low, low) + glm::distance(bounds.high, high) < 1e-6;
    }

    static void command(Designer& designer, const QString& name) {
        designer.key("Ctrl+K");
        designer.type(name);
    }

private slots:
    void aClickBesideAThinWallCutsItFromAbove() {
        Designer designer{m_file};
        designer.clickButton("Fold the palette");
        QCOMPARE(designer.find<QToolButton>("Doorway").toolButtonStyle(), Qt::ToolButtonIconOnly);
        designer.key("7");
        designer.clickButton("Draw wall");
        dragBetween(designer, {-4, 0, 2}, {4, 0, 2});
        designer.clickButton("Doorway");
        clickAt(designer, {1, 0, 2.4});
        const Vec3 middle = sceneOf(designer).objects.at("doorway").position;
        QVERIFY(glm::distance(middle, Vec3{1, 1.1, 2}) < 0.11);
        designer.clickButton("Fold the palette");
        QCOMPARE(designer.find<QToolButton>("Doorway").toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
    }

    void aLongPositionLosesDecimalsOnlyWhileItIsNotEdited() {
        Designer designer{m_file};
        designer.clickInOutline("ground");
        designer.typeInto("Position 1", "-123.456");
        auto& field = designer.find<QLineEdit>("Position 1");
        QVERIFY(field.fontMetrics().horizontalAdvance(field.text()) < field.width());
        designer.click(field, {5, 5});
        QCOMPARE(field.text(), "-123.456");
    }

    void aHouseOfTwoStoreysIsBuiltAndPatrolled() {
        Designer designer{m_file};
        designer.key("Z"); // Nothing is cut away while the outside is drawn.
        designer.clickButton("Draw room");
        dragBetween(designer, {-5, 0, -4}, {5, 0, 4});
        designer.clickButton("Draw room");
        dragBetween(designer, {-4.92, 3, -3.92}, {5, 3, 4});
        QVERIFY(spans(designer, "room 2", {-5, 3, -4}, {5, 6, 4}));
        designer.clickButton("Doorway");
        clickAt(designer, {2.75, 0.1, 4}); // The edge of the room's floor is there.
        QVERIFY(spans(designer, "doorway", {2, 0.2, 3.78}, {3.5, 2.4, 4.02}));
        designer.clickButton("Window");
        clickAt(designer, {8, 0, 7});
        VERIFY_CONTAINS(designer.message(), "upright wall");
        dragBetween(designer, {-3, 4, 4}, {3, 5.25, 4});
        QVERIFY(spans(designer, "window", {-3, 4, 3.78}, {3, 5.25, 4.02}));

        designer.key("X");
        designer.clickButton("Stairs");
        auto& view = designer.find<SceneView>();
        designer.press(view, pixelOf(view, {-2.75, 0.2, -3.72})); // It snaps to the wall.
        designer.moveTo(pixelOf(view, {1, 0.2, -2}));
        for (const char* key : {"5", "X", "1", ".", "5"})
            designer.key(key);
        designer.release();
        QVERIFY(spans(designer, "stairs", {-2.75, 0.2, -3.8}, {2.25, 3.2, -2.3}));
        QVERIFY(spans(designer, "stairwell", {-2.75, 2.78, -3.8}, {2.25, 3.22, -2.3}));
        const Scene sample = required(loadDocument(samplePath("house").toStdString())).scenes[0].value;
        for (const auto& [drawn, kept] : {std::pair{"room", "ground floor"},
                                          {"room 2", "upper floor"},
                                          {"doorway", "doorway"},
                                          {"window", "long window"},
                                          {"stairs", "stairs"},
                                          {"stairwell", "stairwell"}}) {
            const Bounds bounds = Solid::from(sample.objects.at(kept))->bounds();
            QVERIFY2(spans(designer, drawn, bounds.low, bounds.high), kept);
        }
        designer.clickButton("Guard");
        clickAt(designer, {2, 0.2, 1});
        designer.key("Shift+M");
        clickAt(designer, {0, 0.2, 1});
        designer.typeInto("Cut at", "4.5");
        clickAt(designer, {-2, 3.2, 1});
        designer.clickButton("Make it patrol");

        const Recording& run = designer.find<SceneView>().frame().run->recording;
        std::vector<double> floors;
        for (int tenth = 0; tenth < 300; ++tenth)
            if (const double height = snapped(run.poseAt(run.idOf("guard"), tenth / 10.0).position.y, 0.01);
                (height == 0.2 || height == 3.2) && (floors.empty() || floors.back() != height))
                floors.push_back(height);
        QVERIFY(floors.size() >= 3);
        designer.verifyUndoSaveAndReopen();
    }

    void lengthsAreTypedAndOneDoorCutsTwoRooms() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        designer.key("Z");
        designer.key("O");
        designer.press(view, pixelOf(view, {-2, 0, -6}));
        designer.moveTo(pixelOf(view, {0, 0, -4}));
        for (const char* key : {"5", "X", "3", ".", "1", "X", "4"})
            designer.key(key);
        designer.release();
        QVERIFY(spans(designer, "room", {-2, 0, -6}, {3, 4, -2.9}));
        designer.key("O");
        dragBetween(designer, {3, 0, 2}, {-2, 0, -2.85}); // It snaps to the first room, and not to the grid.
        QVERIFY(spans(designer, "room 2", {-2, 0, -2.9}, {3, 3, 2}));
        designer.key("X");
        designer.clickButton("Door");
        clickAt(designer, {0, 1, -2.7});
        QVERIFY(spans(designer, "doorway", {-0.75, 0.2, -3.12}, {0.75, 2.4, -2.68}));
        QCOMPARE(view.frame().level->allHits({{0, 1, -1}, {0, 0, -1}, 3}).size(), 1U); // Only the door is in the way.

        designer.clickInOutline("room 2");
        designer.typeInto("Thickness", "0.3");
        QVERIFY(spans(designer, "room 2", {-2, 0, -2.9}, {3, 3, 2}));
        designer.verifyUndoSaveAndReopen();
    }

    void duplicatesRepeatANudgeAndAreAligned() {
        Designer designer{m_file};
        designer.clickButton("Crate");
        clickAt(designer, {-6, 0, 0});
        designer.key("Ctrl+D");
        designer.key("Right", 6);
        designer.key("Up");
        designer.key("Ctrl+D", 2);
        QVERIFY(sceneOf(designer).objects.at("crate 4").position == Vec3(-1.5, 0.5, -0.75));

        designer.key("Ctrl+Shift+A");
        QCOMPARE(designer.selection().size(), 4U);
        command(designer, "Align the south sides");
        QVERIFY(sceneOf(designer).objects.at("crate 4").position == Vec3(-1.5, 0.5, 0));
        designer.key("Alt+I");
        QVERIFY(sceneOf(designer).objects.at("ground").hidden && !sceneOf(designer).objects.at("crate").hidden);
        designer.choose("Material", "wood");
        QVERIFY(designer.document().materials.at("wood").destructible);
        designer.verifyUndoSaveAndReopen();
    }

    void aPrefabIsMadePlacedEditedOverriddenAndDetached() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        designer.clickButton("Crate");
        clickAt(designer, {-4, 0, 0});
        designer.key("Ctrl+B");
        designer.key("Shift+B");
        clickAt(designer, {4, 0, 0});
        const auto placeOf = [&](const char* name) { return sceneOf(designer).objects.at(name).position; };
        QVERIFY(placeOf("crate 2/crate") == Vec3(4, 0.5, 0));
        dragBetween(designer, {4.3, 1, 0.3}, {5.3, 1, 0.3});
        QVERIFY(placeOf("crate 2/crate") == Vec3(5, 0.5, 0) && placeOf("crate/crate") == Vec3(-4, 0.5, 0));

        designer.doubleClick(view, pixelOf(view, {-4.3, 1, 0.3}));
        designer.key("Down", 4);
        QVERIFY(placeOf("crate 2/crate") == Vec3(5, 0.5, 1));
        designer.clickUnderButton("Marker", "Place spawn");
        clickAt(designer, {-4, 0, 4});
        QVERIFY(sceneOf(designer).markers.at("crate 2/spawn").position == Vec3(5, 0, 4));
        designer.key("Ctrl+Z");
        designer.key("Shift+I");
        designer.key("Down", 4);
        QVERIFY(placeOf("crate/crate") == Vec3(-4, 0.5, 2) && placeOf("crate 2/crate") == Vec3(5, 0.5, 1));
        command(designer, "Reset the copy's overrides");
        QVERIFY(placeOf("crate/crate") == Vec3(-4, 0.5, 1));
        command(designer, "Detach the copy");
        QVERIFY(placeOf("crate crate") == Vec3(-4, 0.5, 1) && sceneOf(designer).copies.size() == 1);
        designer.verifyUndoSaveAndReopen();
    }
};

const Suite<BlockoutJobTest> blockoutJobSuite{__FILE__};

} // namespace sightline::test

#include "blockout_job_test.moc"
