#include "core/analysis/levels/cutaway/visibility.h"
#include "core/analysis/levels/level_analysis.h"
#include "core/world/world.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class CutawayTest : public QObject {
    Q_OBJECT

    static std::vector<Triangle> rectangle(Vec2 low, Vec2 high, double height) {
        const Vec3 first{low.x, height, low.y};
        const Vec3 third{high.x, height, high.y};
        return {{first, {low.x, height, high.y}, third}, {first, third, {high.x, height, low.y}}};
    }

    static void addBox(Named<SceneObject>& objects, const std::string& name, Vec3 low, Vec3 high) {
        objects.push_back({name, {{.position = (low + high) / 2.0, .size = high - low}}});
    }

    /// Its inside is 10 m square and 6 m high. Its slabs are 1 m thick, and overlap at the corners.
    static Named<SceneObject> sealedRoom() {
        Named<SceneObject> objects;
        addBox(objects, "floor", {-6, -1, -6}, {6, 0, 6});
        addBox(objects, "roof", {-6, 6, -6}, {6, 7, 6});
        addBox(objects, "north", {-6, -1, -6}, {6, 7, -5});
        addBox(objects, "south", {-6, -1, 5}, {6, 7, 6});
        addBox(objects, "west", {-6, -1, -6}, {-5, 7, 6});
        addBox(objects, "east", {5, -1, -6}, {6, 7, 6});
        return objects;
    }

    static std::shared_ptr<const Cutaway> cutawayOf(const Named<SceneObject>& objects,
                                                    std::initializer_list<std::vector<Triangle>> floors) {
        LevelAnalysis analysis{.islands = {{.isReached = true}}};
        for (const std::vector<Triangle>& floor : floors) {
            for (const Triangle& triangle : floor) {
                analysis.floors.push_back({triangle});
                analysis.reached.include(Bounds::of(triangle));
            }
        }
        return std::make_shared<const Cutaway>(
            Cutaway::of({std::make_shared<const World>(objects), {}, std::make_shared<const LevelAnalysis>(analysis)}));
    }

    static double areaShown(const Visibility& visibility, const std::string& name) {
        double area = 0;
        for (const Cutaway::Face& face : visibility.cutaway().faces)
            if (!face.isCap && visibility.shows(face) &&
                visibility.cutaway().world->objects()[face.object].name == name)
                area += face.polygon.area();
        return area;
    }

    static Cutaway::Cut cutNamed(const Cutaway& cutaway, const std::string& name) {
        return cutaway.cuts.at(cutaway.world->objects().indexOf(name).value());
    }

    const std::vector<Triangle> m_roomFloor = rectangle({-4.7, -4.7}, {4.7, 4.7}, 0);

private slots:
    void aSealedRoomKeepsOnlyItsFloorAndTheInsidesOfItsWalls() {
        const auto cutaway = cutawayOf(sealedRoom(), {m_roomFloor});
        const Visibility visibility{cutaway, cutaway->world, false};
        QVERIFY(cutaway->isEnclosed);
        COMPARE_NEAR(areaShown(visibility, "floor"), 10.0 * 10, 1e-6);
        QCOMPARE(areaShown(visibility, "roof"), 0.0);
        for (const char* wall : {"north", "south", "west", "east"})
            COMPARE_NEAR(areaShown(visibility, wall), 10 * 2.95, 1e-6);

        // The floor's four sides and the four upright corners, each of those from both of its walls.
        double length = 0;
        for (const Cutaway::Edge& edge : cutaway->edges)
            length += glm::distance(edge.from, edge.to);
        COMPARE_NEAR(length, 4 * 10 + 8 * 2.95, 1e-6);
    }

    void aRayPassesTheRoofAndTheNearWall() {
        const auto cutaway = cutawayOf(sealedRoom(), {m_roomFloor});
        const Visibility visibility{cutaway, cutaway->world, false};
        const Vec3 eye{0, 5, 12};
        const auto seenAt = [&](Vec3 point) {
            const Ray ray{eye, glm::normalize(point - eye)};
            return ray.at(visibility.firstFace(ray, eye, [](std::size_t) { return true; }).value().distance);
        };
        for (const Vec3 point : {Vec3{1, 0, 4}, Vec3{1, 2, -5}, Vec3{5, 1, 0}})
            QVERIFY(glm::distance(seenAt(point), point) < 1e-9);
    }

    void aPitThatNobodyReachesIsShownWithItsWalls() {
        Named<SceneObject> objects = sealedRoom();
        addBox(objects, "ledge", {-5, 0, -5}, {-2, 4, 5});
        const auto cutaway = cutawayOf(objects, {rectangle({-4.7, -4.7}, {-2.3, 4.7}, 4)});
        const Visibility visibility{cutaway, cutaway->world, false};
        COMPARE_NEAR(areaShown(visibility, "floor"), 7.0 * 10, 1e-6);
        COMPARE_NEAR(areaShown(visibility, "ledge"), 3.0 * 10 + 4 * 10, 1e-6);
        COMPARE_NEAR(areaShown(visibility, "east"), 10 * 2.95, 1e-6);
    }

    void whatHasChangedSinceIsWholeAndLeavesNoHole() {
        Named<SceneObject> objects = sealedRoom();
        addBox(objects, "crate", {0, 0, 0}, {1, 1, 2});
        const auto cutaway = cutawayOf(objects, {rectangle({-4.7, -4.7}, {-0.3, 4.7}, 0)});
        COMPARE_NEAR(areaShown({cutaway, cutaway->world, false}, "floor"), 100.0 - 1 * 2, 1e-6);

        objects.edit("crate").position.x += 2;
        addBox(objects, "new", {-3, 4, 0}, {-2, 5, 1});
        const Visibility later{cutaway, std::make_shared<const World>(objects), false};
        COMPARE_NEAR(areaShown(later, "floor"), 100.0, 1e-6);
        QCOMPARE(areaShown(later, "crate"), 0.0);
        for (const char* name : {"crate", "new"})
            QCOMPARE(later.cutOf(objects.indexOf(name).value()).ceiling, infinity);
        QVERIFY(later.cutOf(objects.indexOf("roof").value()).isLeftOut());
    }

    void aThinOuterWallIsLoweredEvenIfItsTopCanBeReached() {
        Named<SceneObject> objects;
        addBox(objects, "floor", {-6, -1, -6}, {6, 0, 5.5});
        addBox(objects, "south", {-6, 0, 5}, {6, 3, 5.5});
        const auto cutaway = cutawayOf(objects, {m_roomFloor, rectangle({-6, 4.9}, {6, 5.6}, 3)});
        QCOMPARE(cutNamed(*cutaway, "south").ceilingFrom({0, 30, 60}), 0.25);
    }

    void anOpenLevelLosesOnlyRoofsAndNearOuterWalls() {
        Named<SceneObject> objects = sealedRoom();
        addBox(objects, "field", {6, -1, -20}, {40, 0, 20});
        addBox(objects, "fence", {20, 0, -5}, {20.2, 3, 5});
        addBox(objects, "crate", {6, 0, 0}, {7, 1, 1});
        addBox(objects, "platform", {25, 3, 0}, {30, 3.2, 5});
        const auto cutaway = cutawayOf(
            objects, {m_roomFloor, rectangle({6.3, -19}, {19.7, 19}, 0), rectangle({20.5, -19}, {39, 19}, 0)});
        QVERIFY(!cutaway->isEnclosed && cutNamed(*cutaway, "roof").isLeftOut());
        const Vec3 southEast{60, 30, 60};
        for (const char* name : {"floor", "field", "fence", "crate", "platform", "north", "west"})
            QCOMPARE(cutNamed(*cutaway, name).ceilingFrom(southEast), infinity);
        for (const char* name : {"south", "east"}) {
            QCOMPARE(cutNamed(*cutaway, name).ceilingFrom(southEast), 0.25);
            QCOMPARE(cutNamed(*cutaway, name).ceilingFrom(southEast * Vec3{-1, 1, -1}), infinity);
        }
    }

    void aLevelWithNoFloorIsLeftWhole() {
        const auto cutaway = cutawayOf(sealedRoom(), {});
        QVERIFY(!cutaway->leavesOutAnything() && cutaway->storeys.empty());
    }

    void storeysAreTheMainFloorsAndNotStepsOrCrates() {
        std::vector<Triangle> floor;
        for (const auto& [side, height] : {std::pair{20.0, 0.0}, {8, 1}, {10, 4}, {1, 8}, {6, -3}})
            std::ranges::copy(rectangle({0, 0}, {side, side}, height), std::back_inserter(floor));
        const std::vector<Storey> storeys = findStoreys(floor);
        QCOMPARE(storeys.size(), 3U);
        QVERIFY(storeys[0].floor == -3 && storeys[1].floor == 0 && storeys[2].floor == 4);
        QVERIFY(storeys[0].contains(-100) && storeys[1].contains(1) && storeys[2].contains(8));
        QVERIFY(!storeys[1].contains(3.7)); // The underside of the upper floor's slab.
    }
};

const Suite<CutawayTest> cutawaySuite{__FILE__};

} // namespace sightline::test

#include "cutaway_test.moc"
