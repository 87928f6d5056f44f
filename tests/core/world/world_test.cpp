#include "core/world/world_state.h"
#include "tests/support/runs.h"

#include <future>

namespace sightline::test {

class WorldTest : public QObject {
    Q_OBJECT

    static RayInterval passageThrough(const Form& form, double height) {
        return Solid::from(form).value().passage({{-10, height, 0}, {1, 0, 0}}).value();
    }

    static Form anyShape(RandomStream& dice, double within) {
        Form form{.shape = static_cast<Shape>(dice.below(5)),
                  .position = pointWithin(dice, within),
                  .rotation = pointWithin(dice, 180),
                  .size = pointWithin(dice, 1) + 1.5,
                  .radius = dice.between(0.2, 1),
                  .height = dice.between(2, 4)};
        for (const Vec3 corner : Bounds::around(Vec3{0}, form.size / 2.0).corners())
            form.points.push_back(corner);
        return form;
    }

    /// Straight from each shape's definition. The hulls of anyShape are boxes.
    static bool holds(const Form& form, Vec3 point) {
        const Vec3 local = glm::abs((point - form.position) * rotationMatrix(form.rotation));
        const double out = std::hypot(local.x, local.z);
        if (form.shape == Shape::Sphere)
            return glm::length(local) <= form.radius;
        if (form.shape == Shape::Cylinder)
            return out <= form.radius && local.y <= form.height / 2;
        if (form.shape == Shape::Capsule)
            return std::hypot(out, std::max(local.y - (form.height / 2 - form.radius), 0.0)) <= form.radius;
        return glm::all(glm::lessThanEqual(local, form.size / 2.0));
    }

    static WorldState clutter() {
        RandomStream dice{1, "test", "clutter"};
        Named<SceneObject> objects;
        for (int index = 0; index < 300; ++index)
            objects.push_back({std::to_string(index), {anyShape(dice, 15)}});
        return WorldState{std::make_shared<World>(objects)};
    }

private slots:
    void aRayEntersAndLeavesEachShapeWhereGeometrySays() {
        QCOMPARE(passageThrough({.size = {2, 2, 2}}, 0).exit, 11.0);
        QCOMPARE(passageThrough({.rotation = {45, 0, 0}, .size = {2, 2, 2}}, 0).enter, 10 - std::numbers::sqrt2);
        QCOMPARE(passageThrough({.shape = Shape::Sphere, .radius = 5}, 3).enter, 6.0); // A 3-4-5 triangle.
        QCOMPARE(passageThrough({.shape = Shape::Cylinder, .radius = 2, .height = 4}, 1.9).enter, 8.0);
        QCOMPARE(passageThrough({.shape = Shape::Capsule, .radius = 5, .height = 14}, 5).exit, 14.0); // 3 into the cap.
    }

    void fromAKilometreEntryAndExitAreWithinAMicrometre() {
        RandomStream dice{2, "test", "far"};
        for (int trial = 0; trial < 2000; ++trial) {
            const Form form = anyShape(dice, 1000);
            const Vec3 inside = form.position + pointWithin(dice, 0.1);
            const Vec3 direction = glm::normalize(pointWithin(dice, 1));
            const Ray ray{inside - direction * 1000.0, direction};
            const WorldState level{std::make_shared<World>(Named<SceneObject>{{"it", {form}}})};
            const RayInterval passage = level.closestHit(ray).value().passage;
            QVERIFY(!holds(form, ray.at(passage.enter - 1e-6)) && holds(form, ray.at(passage.enter + 1e-6)));
            QVERIFY(holds(form, ray.at(passage.exit - 1e-6)) && !holds(form, ray.at(passage.exit + 1e-6)));
        }
    }

    void theTreeFindsWhatTryingEveryObjectFinds() {
        RandomStream dice{1, "test", "world"};
        const WorldState level = clutter();
        std::size_t hits = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const Ray ray = Ray::between(pointWithin(dice, 20), pointWithin(dice, 20));
            const Bounds area = Bounds::around(ray.origin, Vec3{4});
            std::vector<std::pair<double, std::size_t>> expected;
            std::vector<std::size_t> near;
            for (std::size_t object = 0; object < level.world().objects().size(); ++object) {
                if (const auto passage = level.solid(object)->passage(ray))
                    expected.emplace_back(std::max(passage->enter, 0.0), object);
                if (level.solid(object)->bounds().overlaps(area))
                    near.push_back(object);
            }
            std::ranges::sort(expected);
            QVERIFY(std::ranges::equal(level.allHits(ray), expected, {}, &ObjectHit::object,
                                       &std::pair<double, std::size_t>::second));
            QCOMPARE(level.closestHit(ray).value_or(ObjectHit{SIZE_MAX}).object,
                     expected.empty() ? SIZE_MAX : expected[0].second);
            QVERIFY(level.near(area) == near);
            hits += expected.size();
        }
        QVERIFY(hits > 200);
    }

    void aMeshIsHitWhereTryingEveryTriangleHitsIt() {
        RandomStream dice{3, "test", "soup"};
        Mesh::Triangles soup;
        for (int index = 0; index < 400; ++index) {
            const Vec3 middle = pointWithin(dice, 10);
            soup.push_back(
                {middle + pointWithin(dice, 2), middle + pointWithin(dice, 2), middle + pointWithin(dice, 2)});
        }
        const Mesh mesh{soup};
        int hits = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const Ray ray = Ray::between(pointWithin(dice, 12), pointWithin(dice, 12));
            double expected = 999;
            for (const auto& [a, b, c] : soup) {
                const Vec3 solved = glm::inverse(Mat3{b - a, c - a, -ray.direction}) * (ray.origin - a);
                if (solved.x >= 0 && solved.y >= 0 && solved.x + solved.y <= 1 && solved.z > 0 &&
                    solved.z <= ray.length)
                    expected = std::min(expected, solved.z);
            }
            COMPARE_NEAR(mesh.passage(ray, 0).value_or(RayInterval{999}).enter, expected, 1e-9);
            hits += expected < 999 ? 1 : 0;
        }
        QVERIFY(hits > 200);
    }

    void threadsThatShareALevelGetWhatOneThreadGets() {
        const auto castIn = [](const WorldState& level) {
            RandomStream dice{4, "test", "threads"};
            std::vector<std::size_t> found(3000);
            for (std::size_t& object : found)
                object = level.closestHit(Ray::between(pointWithin(dice, 20), pointWithin(dice, 20)))
                             .value_or(ObjectHit{SIZE_MAX})
                             .object;
            return found;
        };
        const WorldState shared = clutter(); // Its tree is built by whichever thread asks first.
        std::array<std::future<std::vector<std::size_t>>, 8> answers;
        for (auto& answer : answers)
            answer = std::async(std::launch::async, castIn, std::cref(shared));
        const std::vector<std::size_t> alone = castIn(clutter());
        QVERIFY(std::ranges::count(alone, SIZE_MAX) < 2700); // A tenth or more hit something.
        for (auto& answer : answers)
            QVERIFY(answer.get() == alone);
    }
};

const Suite<WorldTest> worldSuite{__FILE__};

} // namespace sightline::test

#include "world_test.moc"
