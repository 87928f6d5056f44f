#include "tests/app/scene_driving.h"

#include <QLabel>

namespace sightline::test {

class PatrolTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    /// The screen is 2 m long, across the line z = 0.
    QString m_file = written(m_folder.filePath("beat.sightline"), R"({"sightline": 1,
        "machines": {"post": {"states": {"idle": {}}}, "beat": {"states": {"walk": {"do": "patrol"}}},
                     "hunt": {"states": {"run": {"do": "chase"}}}},
        "scenes": {"s": {"duration": 6,
            "objects": {"ground": {"size": [14, 0.2, 10], "position": [0, -0.1, 0]},
                        "screen": {"size": [0.2, 1, 2], "position": [0, 0.5, 0]}},
            "actors": {"novice": {"position": [-5, 0, 4], "team": "t"},
                       "sentry": {"position": [-6, 0, -2], "team": "t", "machine": "post", "patrol": [[-3, 0, -2]]},
                       "hunter": {"position": [6, 0, -2], "team": "t", "machine": "hunt", "patrol": [[3, 0, -2]]},
                       "walker": {"position": [-4, 0, 0], "team": "t", "machine": "beat"}}}}})");

    static void clickAt(Designer& designer, Vec3 point, QPointF beside = {}) {
        auto& view = designer.find<SceneView>();
        designer.click(view, pixelOf(view, point) + beside);
    }

    static std::string advice(Designer& designer) {
        for (const QLabel* label : designer.window().findChildren<QLabel*>())
            if (label->isVisible() && label->accessibleName() == "Advice")
                return label->text().toStdString();
        return {};
    }

    static Vec3 lastPlaceOf(Designer& designer, const std::string& actor) {
        const Recording& recording = designer.find<SceneView>().frame().run->recording;
        return recording.poseAt(recording.idOf(actor), recording.info().duration).position;
    }

private slots:
    void pointsAreAddedDraggedAndRemoved() {
        Designer designer{m_file};
        designer.key("Ctrl+3");
        auto& view = designer.find<SceneView>();
        const auto points = [&] { return designer.document().scenes.at("s").actors.at("novice").patrol; };
        designer.clickInOutline("novice");
        designer.key("Shift+M");
        const std::vector<Vec3> clicked{{-2, 0, 4}, {2, 0, 4}, {2, 0, 2}};
        for (const Vec3 point : clicked)
            clickAt(designer, point);
        QVERIFY(points() == clicked);
        QCOMPARE(std::ranges::count(view.drawList().labels, QString{"3"}, &DrawList::Label::text), 1);

        designer.drag(view, pixelOf(view, {2, 0, 4}), pixelOf(view, {4, 0, 3}));
        clickAt(designer, {-2, 0, 4}, {18, 0}); // Its cross.
        QVERIFY(points() == std::vector({Vec3{4, 0, 3}, Vec3{2, 0, 2}}));

        designer.key("W");
        designer.drag(view, pixelOf(view, {2, 0, 2}), pixelOf(view, {1, 0, 3}));
        QVERIFY(points().back() == Vec3(1, 0, 3));
        QCOMPARE(designer.undoSteps(), 6);
        designer.verifyUndoSaveAndReopen();
    }

    void oneClickMakesAnyActorPatrol() {
        Designer designer{m_file};
        designer.key("Ctrl+4");
        designer.clickInOutline("novice");
        designer.key("Shift+M");
        clickAt(designer, {-2, 0, 4});
        for (const char* actor : {"novice", "sentry", "hunter"}) {
            designer.clickInOutline(actor);
            VERIFY_CONTAINS(advice(designer), "no state that patrols");
            designer.clickButton("Make it patrol");
            QCOMPARE(advice(designer), "");
            const Vec3 point = designer.document().scenes.at("s").actors.at(actor).patrol.front();
            QVERIFY2(glm::distance(lastPlaceOf(designer, actor), point) < 1, actor); // It began 3 m away.
        }
        QVERIFY(designer.document().machines.at("post").states.names() == std::vector<std::string>{"patrol"});
        QCOMPARE(designer.document().machines.at("hunt").states.at("patrol").transitions.at(0).to, "run");
    }

    void aWalkerIsOfferedPointsAndAStaleGridIsBakedAgain() {
        Designer designer{m_file};
        designer.key("Ctrl+3");
        auto& view = designer.find<SceneView>();
        VERIFY_CONTAINS(labelOf(view, "walker").label.text.toStdString(), "no patrol points");
        designer.clickInOutline("walker");
        designer.clickButton("Add points");
        clickAt(designer, {4, 0, 0});
        QCOMPARE(advice(designer), ""); // It goes round the screen with no grid.
        QVERIFY(lastPlaceOf(designer, "walker").x > 3);
        designer.key("Y");
        designer.clickButton("New");
        QCOMPARE(advice(designer), "");
        QVERIFY(lastPlaceOf(designer, "walker").x > 3);

        Document built = designer.document();
        built.scenes.edit("s").objects.edit("screen").size.z = 5;
        built.grids.edit(0).value.baked.reset(); // As if its walls had been painted.
        designer.window().document().apply("Lengthen", built);
        designer.settle();
        QCOMPARE(advice(designer), "walker walks into screen: the grid is stale");
        designer.clickButton("Bake");
        QCOMPARE(advice(designer), "");
        QCOMPARE(designer.document().grids.size(), 1U);
    }

    void aVaultOverAWallIsNoWalkIntoIt() {
        QByteArray design = R"({"sightline": 1,
            "grids": {"g": {"rows": ["...W...", "...W...", "...W..."]}},
            "scenes": {"s": {"duration": 4, "grids": ["g"],
                "objects": {"ground": {"size": [20, 0.2, 20], "position": [0, -0.1, 0]},
                            "wall": {"size": [0.4, 1, 3], "position": [3.5, 0.5, 1.5]}},
                "links": {"vault": {"from": [2.5, 0, 1.5], "to": [4.5, 0, 1.5]}},
                "actors": {"a": {"position": [0.5, 0, 1.5]}},
                "script": [{"do": "move", "actor": "a", "to": [6.5, 0, 1.5]}]}}})";
        design.replace('W', '#'); // moc cannot read that sign in a raw string.
        Designer designer{written(m_folder.filePath("vault.sightline"), design)};
        designer.key("Ctrl+3");
        QVERIFY(lastPlaceOf(designer, "a").x > 6);
        QCOMPARE(advice(designer), "");
    }
};

const Suite<PatrolTest> patrolSuite{__FILE__};

} // namespace sightline::test

#include "patrol_test.moc"
