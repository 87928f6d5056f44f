#include "app/window/workbench.h"
#include "tests/app/scene_driving.h"
#include "widgets/timeline/timeline.h"

namespace sightline::test {

class BlastJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    /// The nearest point of each actor is 4 m from the charge, where the curve gives 60.
    QString m_file = written(m_folder.filePath("cover.sightline"), R"({"sightline": 1,
        "materials": {"wood": {"blocks_blast": false, "destructible": true}},
        "explosives": {"frag": {"radius": 7, "destruction_radius": 2.5, "damage": [[0, 100], [10, 0]]}},
        "scenes": {"s": {"duration": 3, "objects": {"floor": {"size": [16, 0.2, 12], "position": [0, -0.1, 0]},
            "boards": {"size": [0.1, 3, 5], "position": [2, 1.5, 0], "material": "wood"},
            "wall": {"size": [0.1, 3, 3], "position": [-2, 1.5, 0]}},
            "actors": {"screened": {"position": [4.3, 0, 0]}, "safe": {"position": [-4.3, 0, 0]}},
            "charges": {"c": {"explosive": "frag", "position": [0, 1, 0], "time": 1}}}}})");

    static bool isBreached(const SceneView& view) { return !view.frame().level->closestHit({{1, 1, 0}, {1, 0, 0}, 2}); }

    static double mapAt(const SceneView& view, Vec3 point) {
        const BlastMap& map = *view.frame().map;
        const auto spot = std::ranges::find_if(
            map.spots, [&](const FloorSpot& each) { return glm::distance(each.position, point) < map.cellSize; });
        return spot == map.spots.end() ? 0 : spot->value;
    }

private slots:
    void eachStageHasItsOwnPictureAndReasons() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        designer.clickButton("1 Overlap");
        QCOMPARE(designer.whyValue("boards"), "object");
        QVERIFY(view.drawList().marks.empty() && !isBreached(view));
        designer.key("N");
        QCOMPARE(designer.whyValue("screened"), "5 points");
        QVERIFY(!view.drawList().marks.empty() && raysShown(view, RayPurpose::Blast).empty());
        designer.key("N");
        QCOMPARE(designer.whyValue("screened"), "5 reduced");
        QCOMPARE(designer.whyValue("safe"), "5 stopped");
        QCOMPARE(labelOf(view, "screened").label.text, "screened");
        designer.key("N");
        QCOMPARE(labelOf(view, "screened").label.text, "screened  −42");
        QVERIFY(!isBreached(view));
        designer.key("N");
        QVERIFY(isBreached(view) && labelOf(view, "boards").label.text.contains("m²"));

        designer.key(",");
        QVERIFY(!view.frame().blastStage && !isBreached(view));
    }

    void aRayIsPickedAndFiltered() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        designer.click(view, pixelOf(view, {1, 1, 0}));
        QCOMPARE(designer.why().title, "This ray reached screened");
        QCOMPARE(designer.whyValue("through boards"), "× 0.7");
        QCOMPARE(raysShown(view, RayPurpose::Blast).size(), 10U);
        designer.key("Ctrl+K");
        designer.type("rays that were stopped");
        QCOMPARE(raysShown(view, RayPurpose::Blast).size(), 5U);
    }

    void theRulesAreComparedSideBySide() {
        Designer designer{m_file};
        designer.clickButton("Compare");
        auto& own = designer.find<SceneView>("Scene");
        auto& other = designer.find<SceneView>("Scene with the other rule");
        QCOMPARE(labelOf(own, "screened").label.text, "screened  −42");
        QCOMPARE(labelOf(other, "screened").label.text, "screened  0 (+42)");
        designer.click(other, labelOf(other, "screened").box.center());
        QCOMPARE(designer.why().title, "screened took no damage (legacy)");
        designer.key("7");
        QVERIFY(other.camera().isFlat);
        designer.clickButton("Legacy");
        QVERIFY(labelOf(other, "screened").label.text.startsWith("screened  −42"));
        QCOMPARE(designer.undoSteps(), 1);
    }

    void theMapsFollowADragAndNoGeometryIsRebuilt() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        designer.clickInOutline("c");
        QCOMPARE(view.frame().map->request.cells, BlastMap::finestCells);
        COMPARE_NEAR(mapAt(view, {0, 0, 4.3}), 60, 1.5);
        COMPARE_NEAR(mapAt(view, {4.3, 0, 0}), 42, 1.5);
        QCOMPARE(mapAt(view, {-4.3, 0, 0}), 0.0);

        const auto world = view.frame().run->world;
        const auto backdrop = view.drawList().backdrop;
        designer.press(view, pixelOf(view, {0, 1, 0}), Qt::ControlModifier);
        designer.moveTo(pixelOf(view, {0, 1, 1}));
        COMPARE_NEAR(mapAt(view, {0, 0, 4.3}), 70, 1.5);
        QVERIFY(view.frame().run->world == world && view.drawList().backdrop == backdrop);
        designer.release();

        designer.clickInOutline("safe");
        QVERIFY(!view.frame().map);
        designer.key("K");
        COMPARE_NEAR(mapAt(view, {-4.3, 0, 3.3}), 70, 1.5);
        QCOMPARE(mapAt(view, {-1, 0, 0}), 0.0);
    }

    void debrisFallsAndScrubsBack() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        auto& timeline = designer.find<Timeline>();
        const auto highestPieceAt = [&](double time) {
            designer.click(*timeline.viewport(), {timeline.pointOf(0, time).x(), 8});
            double highest = 0;
            for (const DrawList::Body& body : view.drawList().bodies)
                if (body.solid.mesh && body.solid.box().half.y < 0.5)
                    highest = std::max(highest, body.solid.bounds().center().y);
            return highest;
        };
        QVERIFY(highestPieceAt(3) < 0.3);
        QVERIFY(highestPieceAt(1.05) > 1);
        QCOMPARE(highestPieceAt(0.5), 0.0);
    }

    void rainLeavesTheFloorUnderARoofDry() {
        Designer designer{written(m_folder.filePath("porch.sightline"), R"({"sightline": 1, "scenes": {"s": {
            "objects": {"floor": {"size": [20, 0.2, 20], "position": [0, -0.1, 0]}, "roof": {"size": [4, 0.1, 4], "position": [0, 3, 0]}},
            "weather": {"storm": {"position": [0, 3, 0], "size": [14, 6, 14], "rain": 1, "wind": [9, 0, 0]}}}}})")};
        const auto isWet = [&](Vec3 point) {
            return std::ranges::any_of(designer.find<SceneView>().drawList().sheets, [&](const DrawList::Sheet& sheet) {
                return glm::distance(sheet.corners[0], point) < 0.3;
            });
        };
        // Rain falls at 9 m/s, so this wind carries it 3 m east on its way down from the roof.
        QVERIFY(isWet({0, 0, 0}) && isWet({6, 0, 0}) && isWet({0, 3.05, 0}));
        QVERIFY(!isWet({2, 0, 0}) && !isWet({4, 0, 0}));
    }

    void thePaletteHasEveryKindOfCharge() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        double x = 1;
        for (const char* stock : {"claymore", "flash", "smoke", "EMP"}) {
            designer.clickUnderButton("Charge", stock);
            designer.click(view, pixelOf(view, {x -= 1, 0, 5.8}), Qt::ControlModifier);
        }
        QCOMPARE(labelOf(view, "claymore").label.text, "claymore · off for 8 s");
        QVERIFY(std::ranges::any_of(view.drawList().bodies,
                                    [](const DrawList::Body& body) { return body.solid.half.x == 2.5; })); // The smoke.
        QVERIFY(designer.window().workbench().problems().empty());
        designer.verifyUndoSaveAndReopen();
    }
};

const Suite<BlastJobTest> blastJobSuite{__FILE__};

} // namespace sightline::test

#include "blast_job_test.moc"
