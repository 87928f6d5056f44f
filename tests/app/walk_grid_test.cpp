#include "tests/app/scene_driving.h"

namespace sightline::test {

class WalkGridTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = written(m_folder.filePath("loft.sightline"), R"({"sightline": 1, "characters": {"man": {}},
        "scenes": {"s": {"objects": {"ground": {"size": [8, 0.2, 6], "position": [4, -0.1, 3]},
                                     "loft": {"size": [2, 2, 2], "position": [1, 1, 1]}}}}})");

    static void dragBetween(Designer& designer, Vec3 from, Vec3 to, Qt::KeyboardModifiers held = {}) {
        auto& view = designer.find<SceneView>();
        designer.drag(view, pixelOf(view, from), pixelOf(view, to), held);
    }

private slots:
    void aGridIsBakedPaintedAndExtruded() {
        Designer designer{m_file};
        designer.clickButton("Paint the walk grid");
        designer.clickButton("New");
        const auto rowOf = [&](std::size_t y) { return designer.document().grids.at("s floor").rows[y]; };
        // The fifth cell's middle is 0.25 m from the loft, and a body is 0.3 m round.
        QCOMPARE(rowOf(0), "#####...........");
        QCOMPARE(rowOf(4), "####............");
        QCOMPARE(rowOf(5), "................");

        dragBetween(designer, {5.25, 0, 4.25}, {7.25, 0, 4.25});
        designer.choose("Terrain to paint with", "floor");
        dragBetween(designer, {6.25, 0, 4.25}, {6.25, 0, 4.25});
        QCOMPARE(rowOf(8), "..........##.##.");

        designer.typeInto("Wall height", "2,5");
        designer.clickButton("Extrude to");
        const SceneObject last = designer.document().scenes.at("s").objects.at("s floor wall 4");
        QVERIFY(last.position == Vec3(7, 1.25, 4.25) && last.size == Vec3(1, 2.5, 0.5));

        designer.clickButton("Bake for");
        QCOMPARE(rowOf(8), "..........##.##."); // Its own walls do not grow.
        designer.verifyUndoSaveAndReopen();
    }

    void aLinkIsDrawnBetweenStoreysAndItsEndsAreDragged() {
        Designer designer{m_file};
        designer.clickUnderButton("Link", "walkway");
        dragBetween(designer, {5, 0, 4}, {1, 2, 1});
        const auto link = [&] { return designer.document().scenes.at("s").links.at("walkway"); };
        QVERIFY(link().from == Vec3(5, 0, 4) && link().to == Vec3(1, 2, 1));
        dragBetween(designer, {5, 0, 4}, {6, 0, 2});
        QVERIFY(link().from == Vec3(6, 0, 2));
        QCOMPARE(designer.undoSteps(), 2);
        designer.verifyUndoSaveAndReopen();
    }
};

const Suite<WalkGridTest> walkGridSuite{__FILE__};

} // namespace sightline::test

#include "walk_grid_test.moc"
