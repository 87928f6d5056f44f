#include "core/edit/extrusion.h"
#include "core/world/bake.h"
#include "tests/core/recordings.h"

namespace sightline::test {

class StoreysTest : public QObject {
    Q_OBJECT

    /// Two corridors, one over the other. A thief shouts just over the guard's head, and the stairs are at the far end.
    static Document house(double shoutRadius) {
        Document document = documentWith(R"("characters": {"man": {}},
            "grids": {"down": {"origin": [-0.5, 0, -0.5], "rows": ["..........."]},
                      "up": {"origin": [-0.5, 3, -0.5], "rows": [".......####"]}},
            "machines": {"mind": {"states": {"wait": {"transitions": [{"to": "go", "when": "has_target"}]},
                                             "go": {"do": "chase"}}}},
            "scenes": {"s": {"duration": 8, "grids": ["down", "up"],
                "links": {"stairs": {"from": [10, 0, 0], "to": [6, 3, 0]}},
                "objects": {"ground": {"position": [5, -0.1, 0], "size": [11, 0.2, 3]},
                            "slab": {"position": [5, 2.9, 0], "size": [11, 0.2, 3]}},
                "actors": {"guard": {"character": "man", "machine": "mind"},
                           "thief": {"character": "man", "position": [0, 3, 0]}}}})");
        document.scenes.edit("s").script.push_back(
            {.verb = Verb::Noise, .actor = "thief", .position = Vec3{0, 4.6, 0}, .radius = shoutRadius});
        return document;
    }

    static Grid bakedAmong(Named<SceneObject> objects, Grid grid, const Character& character = {}) {
        return baked(std::move(grid), WorldState{std::make_shared<World>(std::move(objects))}, character);
    }

private slots:
    void aNoiseComesDownTheStairs() {
        const double way = 6 + 5 + 10;
        const Recording loud = required(simulate(house(way + 0.01), "s"));
        COMPARE_NEAR(eventsOf<ListenEvent>(loud).at(0)->as<ListenEvent>()->value, way, 1e-9);
        QCOMPARE(eventsOf<StateEvent>(loud).size(), 1U);
        QVERIFY(eventsOf<StateEvent>(required(simulate(house(way - 0.01), "s"))).empty());
    }

    void aChaserTakesTheStairs() {
        const Recording run = required(simulate(house(50), "s"));
        const double halfWayUp = (10 + 2.5) / Character{}.speed;
        COMPARE_NEAR(glm::distance(positionOf(run, "guard", halfWayUp), Vec3{8, 1.5, 0}), 0, 0.25);
        COMPARE_NEAR(positionOf(run, "guard", 8).y, 3, 1e-6);
        QVERIFY(positionOf(run, "guard", 8).x < 2);
    }

    void aOneWayLinkCarriesSoundBackButNoWalker() {
        Document document = house(50);
        document.scenes.edit("s").links.edit("stairs") = {.from = {6, 3, 0}, .to = {10, 0, 0}, .oneWay = true};
        const Recording run = required(simulate(document, "s"));
        QCOMPARE(eventsOf<StateEvent>(run).size(), 1U);
        COMPARE_NEAR(positionOf(run, "guard", 8).y, 0, 1e-6);
    }

    void bakingBlocksWhereTheCharacterCannotStand() {
        const auto box = [](double x, double y, Vec3 size) {
            return SceneObject{{.position = {x, y, 0.5}, .size = size}};
        };
        const Named<SceneObject> objects{{"ground", box(5.5, -0.1, {11, 0.2, 3})},
                                         {"kerb", box(1.5, 0.15, {1, 0.3, 3})},
                                         {"crate", box(3.5, 0.3, {1, 0.6, 3})},
                                         {"beam", box(5.5, 1.6, {1, 0.2, 3})},
                                         {"post", {{.position = {7.5, 1, 0.75}, .size = {0.1, 2, 0.1}}}},
                                         {"pane", box(9.9, 1, {0.02, 2, 3})}};
        const Grid grid{.rows = {"#~~........."}, .legend = {{"~", {.cost = 2}}}};
        QCOMPARE(bakedAmong(objects, grid).rows[0], ".~~#.#.#.#.#");
        QCOMPARE(bakedAmong(objects, grid, {.height = 1.4, .radius = 0.1, .stepHeight = 0.7}).rows[0], ".~~......#.#");
    }

    void extrudingAndBakingGivesTheGridBack() {
        RandomStream dice{1, "test", "extrusion"};
        for (int trial = 0; trial < 30; ++trial) {
            Grid grid = resized({.cellSize = {1, 2}, .origin = {-3, 1, 2}}, {12, 9});
            for (int wall = dice.below(12); wall >= 0; --wall) {
                const Cell corner{dice.below(11), dice.below(8)};
                grid = withRectangle(grid, corner, corner + Cell{dice.below(4), dice.below(3)}, {wallSymbol});
            }
            const AddedThings added =
                required(withGridExtruded({.grids = {{"g", grid}}, .scenes = {{"s", {}}}}, "s", "g", 3, ""));
            Named<SceneObject> objects = added.document.scenes.at("s").objects;
            objects.push_back({"ground", {{.position = {0, 0.5, 0}, .size = {60, 1, 60}}}});
            QVERIFY(bakedAmong(objects, withSymbolReplaced(grid, wallSymbol, floorSymbol)) == grid);
        }
    }

    void aBreachOpensTheCellsThatBakingKeptClearOfTheWall() {
        Document document{.materials = {{"wood", {.destructible = true}}},
                          .explosives = {{"charge", {.radius = 3, .destructionRadius = 2.5}}}};
        Scene scene{.duration = 3, .grids = {"g"}};
        scene.objects = {{"wall", {{.position = {0, 1.5, 0}, .size = {8, 3, 0.1}}, "wood"}}};
        scene.actors = {{"a", {.position = {0, 0, 3.9}}}};
        scene.charges = {{"c", {.explosive = "charge", .position = {0, 1, 0.2}, .time = 0}}};
        scene.script = {{.time = 0.5, .verb = Verb::Move, .actor = "a", .to = Vec3{0, 0, -2}}};
        const Grid fine = resized({.cellSize = Vec2{0.125}, .origin = {-4, 0, -4}}, {64, 64});
        document.grids = {{"g", bakedAmong(scene.objects, fine)}};
        document.scenes = {{"s", scene}};
        const Recording run = required(simulate(document, "s"));
        COMPARE_NEAR(positionOf(run, "a", 3).z, -2, 1e-6);
    }

    void aRoomIsExtrudedAsFourWalls() {
        QCOMPARE(blockedBoxes({.rows = {"#####", "#...#", "#...#", "#####"}}).size(), 4U);
    }
};

const Suite<StoreysTest> storeysSuite{__FILE__};

} // namespace sightline::test

#include "storeys_test.moc"
