#include "app/window/workbench.h"
#include "core/model/problems.h"
#include "tests/app/scene_driving.h"
#include "tests/core/recordings.h"
#include "widgets/timeline/playhead.h"

namespace sightline::test {

QString designWithRifleman(const QTemporaryDir& folder);

class FollowThroughTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = designWithRifleman(m_folder);

private slots:
    void aThrowGivesOneWhoHasOnlyARifleAGrenade();
    void aThrowGoesOverWhatIsInTheWay();
    void anActorsActionsGoWithItAndComeBackWithAPaste();
    void aMeshThatIsPastedIntoAnotherFolderKeepsItsFile();
    void aBakedGridFollowsAMovedWallInTheSameUndoStep();
    void whySaysWhatKeepsAnAmbusherWhereItIs();
};

QString designWithRifleman(const QTemporaryDir& folder) {
    return written(folder.filePath("yard.sightline"), R"({"sightline": 1, "weapons": {"rifle": {}}, "scenes": {"s": {
        "objects": {"ground": {"size": [8, 0.2, 6], "position": [4, -0.1, 3]}, "crate": {"size": [2, 2, 2], "position": [4, 1, 1]}},
        "actors": {"man": {"position": [1, 0, 4], "weapons": ["rifle"]}},
        "script": [{"time": 9, "do": "fire", "actor": "man"}]}}})");
}

void FollowThroughTest::aThrowGivesOneWhoHasOnlyARifleAGrenade() {
    Designer designer{m_file};
    designer.clickInOutline("man");
    auto& view = designer.find<SceneView>();
    designer.key("J");
    designer.click(view, pixelOf(view, {6, 0, 4}));
    const Recording& run = view.frame().run->recording;
    QCOMPARE(run.name(eventsOf<ShotEvent>(run).front()->as<ShotEvent>()->weapon), "frag grenade");
    QCOMPARE(run.name(eventsOf<ShotEvent>(run).back()->as<ShotEvent>()->weapon), "rifle");
    QCOMPARE(eventsOf<ExplosionEvent>(run).size(), 1U);
    QCOMPARE(designer.undoSteps(), 1);
    designer.verifyUndoSaveAndReopen();
}

void FollowThroughTest::aThrowGoesOverWhatIsInTheWay() {
    const QTemporaryDir folder;
    Designer designer{
        written(folder.filePath("lob.sightline"),
                bytesOf(m_file).replace(R"("rifle": {})", R"("rifle": {"projectile": {"speed": 9, "fuse": 3}})"))};
    designer.clickInOutline("man");
    auto& view = designer.find<SceneView>();
    designer.key("7");
    designer.key("J");
    designer.click(view, pixelOf(view, {5.8, 0, 0.3})); // The crate is 2 m high, and stands between.
    QCOMPARE(std::ranges::count(designer.document().scenes.at("s").script, Lob::High, &Action::arc), 1);
}

void FollowThroughTest::anActorsActionsGoWithItAndComeBackWithAPaste() {
    Designer designer{m_file};
    const Scene before = designer.document().scenes.at("s");
    designer.clickInOutline("man");
    designer.key("Ctrl+X");
    QVERIFY(designer.document().scenes.at("s").script.empty());
    QVERIFY(findProblems(designer.document()).empty());
    designer.key("Ctrl+V");
    QVERIFY(designer.document().scenes.at("s") == before);
}

void FollowThroughTest::aMeshThatIsPastedIntoAnotherFolderKeepsItsFile() {
    QDir{m_folder.path()}.mkpath("kit");
    written(m_folder.filePath("kit/rock.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    {
        Designer source{
            written(m_folder.filePath("kit/kit.sightline"), R"({"sightline": 1, "scenes": {"kit": {"objects":
            {"rock": {"shape": "mesh", "file": "rock.obj"}}}}})")};
        source.clickInOutline("rock");
        source.key("Ctrl+C");
    }
    Designer designer{m_file};
    designer.key("Ctrl+V");
    QCOMPARE(designer.document().scenes.at("s").objects.at("rock").file, "kit/rock.obj");
    QVERIFY(findProblems(designer.document()).empty());
}

void FollowThroughTest::aBakedGridFollowsAMovedWallInTheSameUndoStep() {
    Designer designer{m_file};
    designer.clickButton("Paint the walk grid");
    designer.clickButton("New");
    const auto rowOf = [&](std::size_t y) { return designer.document().grids.at("s floor").rows[y]; };
    // The crate covers 3 to 5 m, and a body is 0.3 m round.
    QCOMPARE(rowOf(2), ".....######.....");
    designer.key("Esc");
    designer.clickInOutline("crate");
    designer.typeInto("Position 1", "2");
    QCOMPARE(rowOf(2), ".######.........");
    QCOMPARE(designer.undoSteps(), 2);
    designer.verifyUndoSaveAndReopen();
}

void FollowThroughTest::whySaysWhatKeepsAnAmbusherWhereItIs() {
    Designer designer{written(m_folder.filePath("ambush.sightline"), R"({"sightline": 1, "machines": {"m": {"states": {
        "search": {"do": "search", "transitions": [{"to": "search", "when": "!no_path && arrived"}]}}}},
        "scenes": {"s": {"objects": {"floor": {"size": [9, 1, 9], "position": [0, -0.5, 0]}},
            "actors": {"lurker": {"machine": "m", "ambush": true}}, "script": [{"do": "noise", "position": [3, 1, 0], "radius": 9}]}}})")};
    designer.key("Ctrl+4");
    designer.window().workbench().active().playhead()->seek(1);
    designer.clickInOutline("lurker");
    QVERIFY(std::ranges::any_of(designer.why().reasons,
                                [](const Reason& reason) { return reason.field.name() == "ambush"; }));
}

const Suite<FollowThroughTest> followThroughSuite{__FILE__};

} // namespace sightline::test

#include "follow_through_test.moc"
