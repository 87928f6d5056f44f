#include "core/geometry/mesh.h"
#include "core/world/bake.h"
#include "tests/core/recordings.h"

namespace sightline::test {

class WallsTest : public QObject {
    Q_OBJECT

private slots:
    void aNoiseGoesRoundAWallThatTheGridDoesNotHave();
    void aNoiseAtHeadHeightBelongsToTheFloorUnderIt();
    void aSearchEndsOnTheStoreyOfTheNoise();
    void aBodyTakesNoPaintedGapThatIsNarrowerThanItself();
    void aBakedGridIsNotNarrowedAgainAndFollowsItsScene();
    void nothingIsPickedUpThroughAWall();
    void blastsOfOneInstantAllHurtBeforeAnyDestroys();
    void thinBodiesLandOnAMeshFloor();
};

namespace {

SceneObject block(Vec3 position, Vec3 size, const char* material = "") {
    return {{.position = position, .size = size}, material};
}

Document onOpenFloor() {
    Document document{.machines = {{"listen", {.states = {{"search", {.behavior = Behavior::Search}}}}}}};
    document.scenes.edit("s") = {
        .duration = 8, .objects = {{"floor", block({0, -0.5, 0}, {30, 1, 30})}}, .actors = {{"a", {}}}};
    return document;
}

void addOpenGrid(Document& document, const char* name, Vec3 corner, int cells, double cellSize = 1) {
    Grid& grid = document.grids.edit(name) = {.cellSize = Vec2{cellSize}, .origin = corner};
    for (int row = 0; row < cells; ++row)
        grid.rows.push_back(std::string(static_cast<std::size_t>(cells), '.'));
    document.scenes.edit("s").grids.emplace_back(name);
}

Recording runWithNoise(Document document, Vec3 noise, double radius) {
    document.scenes.edit("s").actors.edit("a").machine = "listen";
    document.scenes.edit("s").script = {{.verb = Verb::Noise, .position = noise, .radius = radius}};
    return required(simulate(document, "s"));
}

ListenEvent listening(const Document& document, Vec3 noise, double radius) {
    const Recording run = runWithNoise(document, noise, radius);
    return *eventsOf<ListenEvent>(run).at(0)->as<ListenEvent>();
}

} // namespace

void WallsTest::aNoiseGoesRoundAWallThatTheGridDoesNotHave() {
    Document document = onOpenFloor();
    addOpenGrid(document, "ground", {-15, 0, -15}, 30);
    document.scenes.edit("s").objects.push_back({"wall", block({0, 2, -3}, {7.4, 4, 0.01})});
    // With the body's radius, the wall's end is 4 m to the side: twice the long side of a 3, 4, 5 triangle.
    COMPARE_NEAR(listening(document, {0, 1.6, -6}, 20).value, 10, 0.4);
    QCOMPARE(listening(document, {0, 1.6, -6}, 8).outcome, ListenOutcome::Blocked);
}

void WallsTest::aNoiseAtHeadHeightBelongsToTheFloorUnderIt() {
    Document document = onOpenFloor();
    addOpenGrid(document, "ground", {-15, 0, -15}, 30);
    addOpenGrid(document, "stage", {10, 1, 0}, 3);
    document.scenes.edit("s").objects.push_back({"pillar", block({0, 2, -3}, {0.5, 4, 0.5})});
    QCOMPARE(listening(document, {0, 1.6, -6}, 7.5).outcome, ListenOutcome::Heard);
}

void WallsTest::aSearchEndsOnTheStoreyOfTheNoise() {
    Document document = onOpenFloor();
    document.scenes.edit("s").objects.push_back({"loft", block({0, 2.9, -6}, {6, 0.2, 6})});
    document.scenes.edit("s").links.push_back({"stairs", {.from = {5, 0, -6}, .to = {2, 3, -6}}});
    QCOMPARE(positionOf(runWithNoise(document, {0, 4, -6}, 50), "a").y, 3.0);
    QCOMPARE(positionOf(runWithNoise(document, {0, 1, -6}, 50), "a").y, 0.0);
}

void WallsTest::aBodyTakesNoPaintedGapThatIsNarrowerThanItself() {
    // The body is 0.6 m wide, and each cell 0.5 m.
    for (const auto& [divide, arrives] : {std::pair{"####.#####", false}, {"####..####", true}}) {
        Document document = onOpenFloor();
        addOpenGrid(document, "ground", {-2.5, 0, -4}, 10, 0.5);
        document.grids.edit("ground").rows.edit(4) = divide;
        document.scenes.edit("s").script = {{.verb = Verb::Move, .actor = "a", .to = Vec3{0, 0, -3.25}}};
        QCOMPARE(positionOf(required(simulate(document, "s")), "a").z < -3, arrives);
    }
}

void WallsTest::aBakedGridIsNotNarrowedAgainAndFollowsItsScene() {
    Document document = onOpenFloor();
    addOpenGrid(document, "ground", {-5.25, 0, -8}, 21, 0.5);
    Scene& scene = document.scenes.edit("s");
    // The door is 0.8 m wide, so only the middle of one cell has room for the body.
    scene.objects.push_back({"west", block({-5.4, 1, -3.25}, {10, 2, 0.2})});
    scene.objects.push_back({"east", block({5.4, 1, -3.25}, {10, 2, 0.2})});
    scene.script = {{.verb = Verb::Move, .actor = "a", .to = Vec3{2, 0, -6}}};
    document.grids.edit("ground").baked = Baking{};
    const Document open = withGridsBakedAgain({}, document);
    QCOMPARE(open.grids.at("ground").rows[9], "##########.##########");
    QVERIFY(positionOf(required(simulate(open, "s")), "a") == Vec3(2, 0, -6));

    Document shut = open;
    shut.scenes.edit("s").objects.edit("east").position.x = 4;
    QCOMPARE(withGridsBakedAgain(open, shut).grids.at("ground").rows[9], std::string(21, '#'));
}

void WallsTest::nothingIsPickedUpThroughAWall() {
    for (const bool hasWall : {false, true}) {
        Document document = onOpenFloor();
        document.weapons.edit("gun");
        Scene& scene = document.scenes.edit("s");
        scene.actors.edit("a").health = 50;
        scene.pickups = {{"gun", {.weapon = "gun", .position = {0, 0, -1.5}}},
                         {"kit", {.position = {0, 0, -0.55}, .health = 25}}};
        scene.script = {{.verb = Verb::Pickup, .actor = "a"}};
        if (hasWall)
            scene.objects.push_back({"wall", block({0, 2, -0.4}, {9, 4, 0.1})});
        const Recording run = required(simulate(document, "s"));
        QCOMPARE(eventsOf<PickupEvent>(run).empty(), hasWall);
        QCOMPARE(healthOf(run, "a"), hasWall ? 50.0 : 75.0);
    }
}

void WallsTest::blastsOfOneInstantAllHurtBeforeAnyDestroys() {
    for (const auto& [breacher, frag] : {std::pair{"1", "2"}, {"2", "1"}}) {
        Document document = onOpenFloor();
        document.materials.edit("barricade").destructible = true;
        document.explosives = {{"breacher", {.radius = 1, .destructionRadius = 3, .damage = 0}},
                               {"frag", {.radius = 8, .damage = 60}}};
        Scene& scene = document.scenes.edit("s");
        scene.objects.push_back({"wall", block({0, 1, -2}, {3, 2, 0.2}, "barricade")});
        scene.charges = {{breacher, {.explosive = "breacher", .position = {0, 1, -2.3}, .time = 1}},
                         {frag, {.explosive = "frag", .position = {0, 1, -4}, .time = 1}}};
        QCOMPARE(healthOf(required(simulate(document, "s")), "a"), 100.0);
        document.scenes.edit("s").charges.edit(frag).time = 1.001;
        QCOMPARE(healthOf(required(simulate(document, "s")), "a"), 40.0);
    }
}

void WallsTest::thinBodiesLandOnAMeshFloor() {
    const auto triangles = std::make_shared<const Mesh::Triangles>(Mesh::Triangles{
        {Vec3{-9, 0, -9}, Vec3{-9, 0, 9}, Vec3{9, 0, 9}}, {Vec3{-9, 0, -9}, Vec3{9, 0, 9}, Vec3{9, 0, -9}}});
    Document document{.meshes = {{"floor.obj", std::make_shared<const MeshFile>(MeshFile{
                                                   .parts = {{"", std::make_shared<const Mesh>(triangles, 0, 2)}}})}}};
    document.scenes.edit("s").objects = {
        {"floor", {{.shape = Shape::Mesh, .file = "floor.obj"}}}, {"plank", {.mass = 2}}, {"coin", {.mass = 1}}};
    Named<SceneObject>& objects = document.scenes.edit("s").objects;
    static_cast<Form&>(objects.edit("plank")) = {
        .position = {-3, 4, 1}, .rotation = {20, 0, 15}, .size = {1, 0.04, 0.3}};
    static_cast<Form&>(objects.edit("coin")) = {
        .shape = Shape::Cylinder, .position = {3, 2, 0}, .radius = 0.3, .height = 0.04};
    const Recording run = required(simulate(document, "s"));
    for (const char* body : {"plank", "coin"})
        COMPARE_NEAR(run.latest<BodyEvent>(run.idOf(body), infinity)->as<BodyEvent>()->position.y, 0.02, 0.01);
}

const Suite<WallsTest> wallsSuite{__FILE__};

} // namespace sightline::test

#include "walls_test.moc"
