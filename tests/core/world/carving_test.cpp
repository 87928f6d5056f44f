#include "core/analysis/levels/problem_report.h"
#include "core/geometry/carving.h"
#include "core/world/solid_faces.h"
#include "core/world/world_state.h"
#include "tests/support/runs.h"

#include <map>
#include <numbers>

namespace sightline::test {

class CarvingTest : public QObject {
    Q_OBJECT

    static double volumeOf(const Solid* solid) { return solid ? sightline::volumeOf(meshOf(*solid)->triangles()) : 0; }

    static SceneObject cutterOf(const Form& form) {
        SceneObject cutter{form};
        cutter.cuts = true;
        return cutter;
    }

    static Form randomConvex(RandomStream& dice, double size) {
        Form form{.shape = dice.below(2) == 0 ? Shape::Box : Shape::Hull,
                  .position = pointWithin(dice, 1),
                  .rotation = pointWithin(dice, 90),
                  .size = pointWithin(dice, size / 2) + size};
        for (int point = 0; point < 8 && form.shape == Shape::Hull; ++point)
            form.points.push_back(pointWithin(dice, size));
        return form;
    }

    /// The metres of a ray that are in the first solid and in none of the others, from each one's own span.
    static double lengthLeft(const Ray& ray, const Solid& solid, std::span<const Solid> cutters) {
        const auto whole = solid.passage(ray);
        if (!whole)
            return 0;
        std::map<double, double> holes;
        for (const Solid& cutter : cutters)
            if (const auto hole = cutter.passage(ray))
                holes.emplace(hole->enter, hole->exit);
        double length = 0;
        double from = whole->enter;
        for (const auto& [enter, exit] : holes) {
            length += std::max(std::min(enter, whole->exit) - from, 0.0);
            from = std::max(from, exit);
        }
        return length + std::max(whole->exit - from, 0.0);
    }

    static Document blasted(const std::string& objects, double reach = 1) {
        return documentWith(fmt::format(R"("materials": {{"wood": {{"destructible": true}}, "steel": {{}}}},
            "explosives": {{"e": {{"radius": 0.1, "destruction_radius": {}}}}},
            "scenes": {{"s": {{"duration": 0.1, "objects": {{ {} }},
                "charges": {{"c": {{"explosive": "e", "position": [0, 0, 0.3], "time": 0}}}}}}}})",
                                        reach, objects));
    }

    static constexpr const char* room =
        R"("room": {"shape": "room", "size": [10, 10, 4], "position": [0, 0, -2], "material": "wood"})";

private slots:
    /// Whole metres make faces coincide all the time, and the volume is then a count of cubes.
    void theVolumeLeftIsTheCubesThatNoCutterHolds() {
        RandomStream dice{1, "carving", "cubes"};
        for (int trial = 0; trial < 200; ++trial) {
            const bool isRoom = trial % 2 == 0;
            Named<SceneObject> objects{
                {"block",
                 {{.shape = isRoom ? Shape::Room : Shape::Box, .position = Vec3{2}, .size = Vec3{4}, .thickness = 1}}}};
            std::vector<Bounds> holes{isRoom ? Bounds{Vec3{1}, Vec3{3}} : Bounds{}};
            for (int cutter = 0; cutter < 4; ++cutter) {
                const Vec3 low = glm::floor(pointWithin(dice, 2.5) + 1.5);
                const Vec3 size = glm::floor(pointWithin(dice, 1.5) + 2.5);
                holes.push_back({low, low + size});
                objects.push_back({std::to_string(cutter), cutterOf({.position = low + size / 2.0, .size = size})});
            }
            int cubes = 0;
            for (int cube = 0; cube < 64; ++cube) {
                const Vec3 middle = Vec3{glm::ivec3{cube % 4, cube / 4 % 4, cube / 16}} + 0.5;
                cubes += std::ranges::none_of(holes, [&](const Bounds& hole) { return hole.contains(middle); }) ? 1 : 0;
            }
            COMPARE_NEAR(volumeOf(World{objects}.solid(0)), cubes, 1e-9);
        }
    }

    void aRayIsInTheSolidWhereItIsInNoCutter() {
        RandomStream dice{1, "carving", "rays"};
        int changed = 0;
        for (int trial = 0; trial < 60; ++trial) {
            Named<SceneObject> objects{{"block", {randomConvex(dice, 2)}}};
            std::vector<Solid> cutters;
            for (const char* name : {"a", "b", "c"}) {
                objects.push_back({name, cutterOf(randomConvex(dice, 1))});
                cutters.push_back(*Solid::from(objects.at(name)));
            }
            const Solid whole = *Solid::from(objects[0].value);
            const WorldState level{std::make_shared<World>(objects)};
            for (int shot = 0; shot < 40; ++shot) {
                Ray ray = Ray::between(glm::normalize(pointWithin(dice, 1)) * 12.0, pointWithin(dice, 1));
                ray.length = infinity;
                double length = 0;
                for (const ObjectHit& hit : level.allHits(ray))
                    length += hit.passage.exit - hit.passage.enter;
                COMPARE_NEAR(length, lengthLeft(ray, whole, cutters), 1e-4);
                changed += length < lengthLeft(ray, whole, {}) - 0.01 ? 1 : 0;
            }
        }
        QVERIFY(changed > 500);
    }

    void convexPiecesHoldAsMuchAsTheCarvedMesh() {
        RandomStream dice{1, "carving", "pieces"};
        for (int trial = 0; trial < 50; ++trial) {
            const World world{{{"block", {randomConvex(dice, 2)}}, {"cutter", cutterOf(randomConvex(dice, 1))}}};
            double volume = 0;
            for (const Polyhedron& piece :
                 piecesLeftOf(polyhedronOf(*world.uncutSolid(0)), polyhedronOf(*world.uncutSolid(1))))
                for (const Polygon& face : piece)
                    volume += face.area() * face.plane().offset / 3;
            COMPARE_NEAR(volume, volumeOf(world.solid(0)), 1e-3);
        }
    }

    void roomsAndStairsHaveTheirVolumes() {
        const World world{{{"room", {{.shape = Shape::Room, .size = {8, 3, 6}}}},
                           {"stairs", {{.shape = Shape::Stairs, .size = {2, 3, 5}}}}}};
        COMPARE_NEAR(volumeOf(world.solid(0)), 8 * 3 * 6 - 7.6 * 2.6 * 5.6, 1e-9);
        COMPARE_NEAR(volumeOf(world.solid(1)), 2 * 3 * 5 * (15 + 1) / (2.0 * 15), 1e-9);
        COMPARE_NEAR(world.solid(1)->passage({{0, 10, 2.4}, -worldUp})->enter, 10 + 1.5 - 0.2, 1e-9);
    }

    void doorsBodiesAndUncutObjectsStayWhole() {
        const Document document =
            documentWith(R"("scenes": {"s": {"objects": {"hole": {"cuts": true, "size": [3, 3, 3]},
            "door": {"door": 1}, "crate": {"mass": 5}, "pane": {"uncut": true}, "brick": {},
            "touching": {"cuts": true, "position": [0, 1, 0]}}}})");
        const World world{document.scenes[0].value.objects};
        QVERIFY(world.solid(1) && world.solid(2) && world.solid(3) && !world.solid(4) && !world.solid(0));
        const std::vector<Problem> problems = ProblemReport::of(document).problems;
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems[0].path.key(3) == "touching" && !problems[0].isError());
    }

    void anEditCarvesOnlyWhatItTouches() {
        Named<SceneObject> objects{{"a", {{.size = Vec3{4}}}},
                                   {"b", {{.position = {10, 0, 0}, .size = Vec3{4}}}},
                                   {"in a", cutterOf({})},
                                   {"in b", cutterOf({.position = {10, 0, 0}})}};
        const World before{objects};
        objects.edit("in b").size = Vec3{2};
        const World after{objects, {}, &before};
        QVERIFY(after.solid(0)->mesh == before.solid(0)->mesh);
        COMPARE_NEAR(volumeOf(after.solid(1)), 64 - 8, 1e-9);
    }

    void aBlastsHoleEndsWithinItsReach() {
        for (std::int64_t seed = 1; seed <= 10; ++seed) {
            const Recording run = required(simulate(blasted(room, 2), "s", {.seed = seed}));
            const BreachEvent& breach = *eventsOf<BreachEvent>(run).at(0)->as<BreachEvent>();
            QVERIFY(breach.remains->isClosed());
            for (int bearing = 0; bearing < 24; ++bearing) {
                const Vec3 way = rotationMatrix({0, 0, 15.0 * bearing})[0];
                const auto isSolidAt =
                    [&](double metres) { // In the middle of the wall, which is 0.4 m from the charge.
                        return breach.remains->contains(Vec3{0, 0, 1.9} + way * std::sqrt(metres * metres - 0.16));
                    };
                QVERIFY(!isSolidAt(1.6) && isSolidAt(2.001));
            }
            QVERIFY(breach.area > std::numbers::pi * (1.6 * 1.6 - 0.09) && breach.area < std::numbers::pi * 4);
        }
    }

    void whatIsShieldedStays() {
        const Recording run = required(simulate(
            blasted(room +
                        std::string{
                            R"(, "plate": {"size": [4, 8, 0.05], "position": [2.05, 0, 0.15], "material": "steel"})"},
                    2),
            "s"));
        const Mesh& remains = *eventsOf<BreachEvent>(run).at(0)->as<BreachEvent>()->remains;
        QVERIFY(!remains.contains({-1, 0, 1.9}));
        QVERIFY(remains.contains({1, 0, 1.9}));
    }

    void whatAHoleCutsOffFalls() {
        for (const char* shape : {R"("shape": "cylinder", "radius": 0.2, "height": 8)",
                                  R"("shape": "room", "size": [0.5, 8, 0.5], "thickness": 0.1)"}) {
            const Recording run =
                required(simulate(blasted(fmt::format(R"("floor": {{"size": [9, 1, 9], "position": [0, -4.5, 0]}},
                                       "post": {{{}, "material": "wood"}})",
                                                      shape)),
                                  "s"));
            // The hole reaches 0.8 to 1 m from the middle of the post.
            const Bounds stump = eventsOf<BreachEvent>(run).at(0)->as<BreachEvent>()->remains->bounds();
            const Bounds top = eventsOf<DebrisEvent>(run).at(0)->as<DebrisEvent>()->shape->bounds();
            QVERIFY(stump.low.y == -4 && stump.high.y < -0.5);
            QVERIFY(top.high.y == 4 && top.low.y > 0.5);
        }
    }

    void aPartThatLeansOnAnotherObjectStaysAndSoDoesTheInsideOfADentedRoom() {
        const Recording held = required(simulate(blasted(R"("floor": {"size": [9, 1, 9], "position": [0, -4.5, 0]},
            "roof": {"size": [9, 1, 9], "position": [0, 4.5, 0]},
            "post": {"shape": "cylinder", "radius": 0.2, "height": 8, "material": "wood"})"),
                                                 "s"));
        QVERIFY(eventsOf<BreachEvent>(held).at(0)->as<BreachEvent>()->remains->contains({0, 3, 0}));
        const Recording dented = required(simulate(blasted(R"("floor": {"size": [9, 1, 9], "position": [0, -4.5, 0]},
            "cell": {"shape": "room", "size": [8, 8, 8], "thickness": 3.2, "material": "wood"})"),
                                                   "s"));
        const Mesh& cell = *eventsOf<BreachEvent>(dented).at(0)->as<BreachEvent>()->remains;
        QVERIFY(!cell.contains({0.7, 0.7, -0.7}) && cell.contains({2, 2, 2}));
    }

    void whatLiesWhollyInReachBreaksWhole() {
        for (const char* shape : {"box", "stairs"}) {
            const std::string object =
                fmt::format(R"("o": {{"shape": "{}", "size": [1.3, 1.3, 0.1], "material": "wood"}})", shape);
            const Recording run = required(simulate(blasted(object), "s"));
            QVERIFY(!eventsOf<BreachEvent>(run).at(0)->as<BreachEvent>()->remains);
        }
    }
};

const Suite<CarvingTest> carvingSuite{__FILE__};

} // namespace sightline::test

#include "carving_test.moc"
