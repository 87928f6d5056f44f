#include "app/window/workbench.h"
#include "core/analysis/levels/route_runner.h"
#include "core/base/text.h"
#include "tests/app/scene_driving.h"
#include "widgets/play/play_view.h"

#include <QLabel>
#include <QTableView>

namespace sightline::test {

class RouteJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    /// The spawns are 16 m apart, and the low wall ends 2 m south of the line between them.
    QString m_file = written(m_folder.filePath("yard.sightline"), R"({"sightline": 1,
        "characters": {"scout": {"speed": 4}},
        "scenes": {"s": {"duration": 1, "player": "scout",
            "objects": {"ground": {"size": [22, 0.2, 16], "position": [0, -0.1, 0], "locked": true},
                        "wall": {"size": [0.4, 1, 6], "position": [0, 0.5, 5]},
                        "plinth": {"size": [3, 0.6, 3], "position": [7, 0.3, -6]}},
            "markers": {"spawn 1": {"kind": "spawn", "position": [-8, 0, 0]},
                        "spawn 2": {"kind": "spawn", "position": [8, 0, 0]}}}}})");

    static void clickOn(Designer& designer, Vec3 point, QPointF beside = {}) {
        auto& view = designer.find<SceneView>();
        designer.click(view, pixelOf(view, point) + beside);
    }

    static void dragOver(Designer& designer, Vec3 from, Vec3 to) {
        auto& view = designer.find<SceneView>();
        designer.drag(view, pixelOf(view, from), pixelOf(view, to));
    }

    static void joinTheSpawns(Designer& designer) {
        designer.clickButton("Route");
        clickOn(designer, {-8, 0, 0});
        clickOn(designer, {8, 0, 0});
    }

    static const Scene& sceneOf(Designer& designer) { return designer.document().scenes[0].value; }
    static const SceneRoute& routeOf(Designer& designer) { return sceneOf(designer).routes[0].value; }

    static std::string figures(Designer& designer) {
        return labelOf(designer.find<SceneView>(), sceneOf(designer).routes[0].name).label.text.toStdString();
    }

private slots:
    void twoClicksGiveARouteWhosePointsDrag() {
        Designer designer{m_file};
        joinTheSpawns(designer);
        QVERIFY((routeOf(designer) == SceneRoute{.from = "spawn 1", .to = "spawn 2"}));
        QCOMPARE(figures(designer), "4 s · 16 m");
        QCOMPARE(designer.whyValue("walk 16 m at 4 m/s"), "4 s");
        QCOMPARE(designer.undoSteps(), 1);

        dragOver(designer, {-4, 0.12, 0}, {0, 0, -6});
        QVERIFY(routeOf(designer).via == std::vector{Value{Vec3(0, 0, -6)}});
        VERIFY_CONTAINS(figures(designer), "5 s (+1) · 20 m (+4)"); // Twice the long side of 6, 8, 10.
        QCOMPARE(designer.whyValue("pass via point 1"), "at 2.5 s");
        clickOn(designer, {0, 0, -6}, {16, 12}); // Its cross.
        QVERIFY(routeOf(designer).via.empty());

        dragOver(designer, {8, 0, 0}, {4, 0, 0});
        QVERIFY(routeOf(designer).to == Value{Vec3(4, 0, 0)});
        QCOMPARE(sceneOf(designer).markers.at("spawn 2").position.x, 8.0);
        designer.clickButton("walk 12 m at 4 m/s");
        designer.key("Ctrl+A");
        designer.type("6");
        QCOMPARE(designer.whyValue("walk 12 m at 6 m/s"), "2 s");
        designer.verifyUndoSaveAndReopen();
    }

    void escapeAfterTheFirstClickLeavesNothing() {
        Designer designer{m_file};
        designer.key("Q");
        clickOn(designer, {-8, 0, 0});
        designer.moveTo(pixelOf(designer.find<SceneView>(), {-4, 0, 0}));
        QCOMPARE(sceneOf(designer).routes.size(), 1U);
        designer.key("Esc");
        QVERIFY(sceneOf(designer).routes.empty());
        joinTheSpawns(designer);
        QVERIFY(routeOf(designer).to == Value{"spawn 2"});
        QCOMPARE(designer.undoSteps(), 1);
    }

    void aRouteFollowsAWallWhileItIsDragged() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        joinTheSpawns(designer);
        designer.key("Ctrl+P");
        designer.clickInMenu("time of route");
        clickOn(designer, {0, 1, 7});
        designer.press(view, pixelOf(view, {0, 1, 7}));
        designer.moveTo(pixelOf(view, {0, 1, 2}));
        // The wall now reaches 3 m to each side, and the body keeps 0.3 m from it.
        COMPARE_NEAR(*parseNumber(split(designer.whyValue("walk"), ' ').front()), (2 * std::hypot(7.8, 3.3) + 0.4) / 4,
                     0.09);
        VERIFY_CONTAINS(figures(designer), " s (+0.");
        designer.release();
        VERIFY_CONTAINS(designer.tableText("Checks", 0, 0).toStdString(), "fails");
    }

    void aClickWhereThereIsNoWaySaysWhy() {
        Designer designer{m_file};
        designer.key("Q");
        clickOn(designer, {8, 0, 0});
        clickOn(designer, {7, 0.6, -6});
        QCOMPARE(designer.why().title, "route has no path");
        QCOMPARE(designer.why().reasons.front().text, "a step of 0.6 m; the limit is 0.4");
        QCOMPARE(std::ranges::count(designer.find<SceneView>().drawList().marks, DrawList::Mark::Sign::BoldCross,
                                    &DrawList::Mark::sign),
                 1);
        designer.clickButton("a step of 0.6 m; the limit is 0.4");
        designer.key("Ctrl+A");
        designer.type("0.7");
        VERIFY_CONTAINS(designer.why().title, "route takes 1.5"); // It is 6.08 m, at 4 m/s.
    }

    void theSearchStepsWithAnOpenList() {
        Designer designer{m_file};
        designer.key("Q");
        clickOn(designer, {-4, 0, 5});
        clickOn(designer, {4, 0, 5});
        designer.clickButton("Step the search");
        VERIFY_CONTAINS(designer.clock().toStdString(), "step 0 of");
        QCOMPARE(designer.tableText("Open list", 0, 0), "-4, 0, 5");
        QCOMPARE(designer.whyValue("the least that the rest"), "h 2"); // It is 8 m in a straight line.
        designer.key(".");
        const auto figure = [&](int column) { return designer.tableText("Open list", 0, column).toDouble(); };
        QVERIFY(figure(2) > 0);
        COMPARE_NEAR(figure(2) + figure(3), figure(4), 0.011);
        designer.key("Ctrl+End");
        VERIFY_CONTAINS(designer.why().title, "route takes");
        designer.key("Esc");
        VERIFY_CONTAINS(designer.clock().toStdString(), "tick");
    }

    void anActorIsSentAlongARouteAndItsPathExplained() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        joinTheSpawns(designer);
        designer.clickButton("Send an actor");
        QVERIFY(sceneOf(designer).duration > 4);
        QTRY_VERIFY(view.frame().time > 0);
        const Recording& recording = view.frame().run->recording;
        const NameId runner = recording.idOf("route runner");
        COMPARE_NEAR(recording.poseAt(runner, 2).position.x, 0, 0.1);
        COMPARE_NEAR(recording.poseAt(runner, 4.1).position.x, 8, 0.01);

        designer.key("Ctrl+Home");
        designer.key("Delete");
        clickOn(designer, {4, 0, 0});
        QCOMPARE(designer.why().title, "route runner's path takes 4 s over 16 m");
    }

    void playingInALevelWithNoActorsStartsAtTheSelectedSpawn() {
        Designer designer{m_file};
        clickOn(designer, {8, 0, 0});
        designer.key("P");
        QVERIFY(designer.find<PlayView>().isPlaying());
        QVERIFY(sceneOf(designer).actors.at("player") == (Actor{.character = "scout", .position = {8, 0, 0}}));
        designer.key("Esc");
        QVERIFY(!sceneOf(designer).actors.find("player")); // It did nothing, and would stand idle in every match.
    }

    void markersAndPickupsArePlacedDraggedSizedAndRenamed() {
        Designer designer{m_file};
        designer.clickUnderButton("Marker", "hazard");
        clickOn(designer, {-5, 0, -4});
        dragOver(designer, {-4, 0, -3}, {-2, 0, -2}); // A corner of its 2 m square.
        const Marker hazard = sceneOf(designer).markers.at("hazard");
        QVERIFY(hazard.size == Vec3(4, 0.5, 3) && hazard.position == Vec3(-4, 0, -3.5));

        designer.clickUnderButton("Pickup", "armour");
        clickOn(designer, {3, 0, -3});
        dragOver(designer, {3, 0, -3}, {7, 0.6, -6});
        QVERIFY(sceneOf(designer).pickups.at("armour").position == Vec3(7, 0.6, -6));

        joinTheSpawns(designer);
        designer.choose("To", "armour");
        QVERIFY(routeOf(designer).to == Value{"armour"});
        designer.clickInOutline("armour");
        designer.key("F2");
        designer.type("prize");
        QVERIFY(routeOf(designer).to == Value{"prize"});
        designer.clickInOutline("spawn 2");
        designer.key("Ctrl+D");
        QVERIFY(sceneOf(designer).markers.find("spawn 3"));
        designer.verifyUndoSaveAndReopen();
    }

    void aRouteTakesALinkAndADoorThatWereJustMade() {
        Designer designer{m_file};
        designer.clickUnderButton("Link", "teleporter");
        clickOn(designer, {-6, 0, -3});
        clickOn(designer, {7, 0.6, -6});
        designer.typeInto("Takes", "0.5");
        designer.clickButton("Route");
        clickOn(designer, {-8, 0, 0});
        clickOn(designer, {6, 0.6, -6});
        QCOMPARE(designer.whyValue("take teleporter"), "0.5 s");

        designer.clickButton("Door");
        clickOn(designer, {0, 1, 6});
        designer.typeInto("Door opens in", "0.25");
        designer.clickButton("Route");
        clickOn(designer, {-2, 0, 6});
        clickOn(designer, {2, 0, 6});
        QCOMPARE(designer.whyValue("wait for door"), "0.25 s");
    }

    void aPadIsDrawnAsTheArcThatLastsItsSeconds() {
        Designer designer{m_file};
        designer.clickUnderButton("Link", "pad");
        dragOver(designer, {-6, 0, -4}, {2, 0, -4});
        designer.typeInto("Takes", "2");
        double top = 0;
        for (const DrawList::Line& line : designer.find<SceneView>().drawList().lines)
            top = std::max(top, line.to.y);
        COMPARE_NEAR(top, 9.81 / 2, 0.05); // It falls from the top for one of its two seconds.
    }

    void onGridsARoutesSearchOpensInTheGridWorkspace() {
        Designer designer{m_file};
        designer.key("Y");
        designer.clickButton("New");
        joinTheSpawns(designer);
        VERIFY_CONTAINS(designer.why().title, "route takes 4");
        designer.clickButton("Step the search");
        QCOMPARE(designer.window().workbench().active().title(), "Grid");
    }

    void aLevelsWarningLeadsToItsThing() {
        Designer designer{m_file};
        designer.clickInOutline("spawn 2");
        designer.typeInto("Position 1", "30");
        designer.clickInOutline("spawn 1");
        designer.showPage("Problems");
        VERIFY_CONTAINS(designer.tableText("Problems", 0, 1).toStdString(), "marker spawn 2");
        designer.clickInTable("Problems", 0);
        QCOMPARE(designer.selection().front().name(), "spawn 2");
    }

    void theArenasEventsReadInWhy() {
        Document arena = required(parseDocument(bytesOf(samplePath("arena")).toStdString()));
        arena.scenes.edit("arena").match.reset();
        arena.scenes.edit("arena").duration = 1;
        const NamedEntry<SceneRoute> lap{"lap", arena.scenes.at("arena").routes.at("lap")};
        arena = withRouteRun(arena, "arena", lap, required(measureRoute(arena, "arena", lap.value)));
        Designer designer{written(m_folder.filePath("lap.sightline"), QByteArray::fromStdString(documentText(arena)))};
        designer.showPage("Events");
        const auto ask = [&](const QString& sentence) {
            const QAbstractItemModel& events = *designer.find<QTableView>("Events").model();
            for (int row = 0; row < events.rowCount(); ++row)
                if (events.index(row, events.columnCount() - 1).data() == sentence)
                    return designer.clickInTable("Events", row);
            QFAIL(qPrintable(sentence));
        };
        ask("vault door opens");
        QCOMPARE(designer.whyValue("it opens in"), "0.8 s");
        ask("lap runner takes heavy armour");
        QCOMPARE(designer.whyValue("armour 0 → 100"), "+100");
        ask("lap runner takes lift");
        QCOMPARE(designer.whyValue("it takes"), "2 s");
        designer.clickInOutline("arena");
        designer.typeInto("Duration", "40");
        ask("heavy armour comes back");
        QCOMPARE(designer.whyValue("it comes back after"), "25 s");
    }
};

const Suite<RouteJobTest> routeJobSuite{__FILE__};

} // namespace sightline::test

#include "route_job_test.moc"
