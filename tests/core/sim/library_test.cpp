#include "core/sim/simulation.h"
#include "core/world/game_meshes.h"
#include "tests/support/helpers.h"

namespace sightline::test {

/// What only a game that links the library asks of it.
class LibraryTest : public QObject {
    Q_OBJECT

    using Triangles = std::vector<std::array<Vec3, 3>>;

private slots:
    void aSceneRunsOnceEachOfItsMeshesHasTriangles() {
        const SceneObject screen{{.shape = Shape::Mesh, .file = "level.glb", .part = "screen"}};
        Document design{
            .weapons = {{"gun", {}}},
            .scenes = {{"s",
                        {.duration = 0.1,
                         .objects = {{"screen", screen}},
                         .actors = {{"shooter", {.weapons = {"gun"}}}, {"target", {.position = {0, 0, -9}}}},
                         .script = {Action{.actor = "shooter"}}}}}};
        QVERIFY(!simulate(design, "s"));
        const MeshName mesh = missingMeshes(design).at(0);
        VERIFY_CONTAINS(withTriangles(design, mesh, Triangles{{Vec3{NAN}}}).error().message(),
                        "level.glb: screen: has a point");
        design = required(withTriangles(design, mesh, Triangles{{{{-1, 0, -4}, {1, 0, -4}, {0, 3, -4}}}}));
        QVERIFY(missingMeshes(design).empty());
        const Recording run = required(simulate(design, "s"));
        QCOMPARE(run[run.all<ImpactEvent>().front()].as<ImpactEvent>()->distance, 4.0);
    }

    void aTeamsVariableThatTheGameSetsMovesAllItsMachines() {
        const Machine watch{.states = {{"calm", {.transitions = {{.to = "alert", .when = "team.alarm > 0"}}}},
                                       {"alert", {.enter = {"team.alarm = 2"}}}}};
        const Actor guard{.team = "red", .machine = "watch"};
        Simulation run = required(Simulation::start(
            {.machines = {{"watch", watch}}, .scenes = {{"s", {.actors = {{"one", guard}, {"other", guard}}}}}}, "s"));
        run.tick();
        VERIFY_CONTAINS(run.setVariable(0, "team.alram", 1)->message(), "did you mean");
        QCOMPARE(run.name(run.actors()[1].state), "calm");
        QVERIFY(!run.setVariable(0, "team.alarm", 1));
        run.tick();
        QCOMPARE(run.name(run.actors()[1].state), "alert");
    }
};

const Suite<LibraryTest> librarySuite{__FILE__};

} // namespace sightline::test

#include "library_test.moc"
