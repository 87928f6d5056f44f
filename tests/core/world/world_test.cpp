#include "core/base/random.h"
#include "core/world/world.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class WorldTest : public QObject {
    Q_OBJECT

    static Passage passageThrough(const Form& form, double height) {
        return Solid::from(form).value().passage({{-10, height, 0}, {1, 0, 0}}).value();
    }

private slots:
    void aRayEntersAndLeavesEachShapeWhereGeometrySays() {
        QCOMPARE(passageThrough({.size = {2, 2, 2}}, 0).exit, 11.0);
        QCOMPARE(passageThrough({.rotation = {45, 0, 0}, .size = {2, 2, 2}}, 0).enter, 10 - std::numbers::sqrt2);
        QCOMPARE(passageThrough({.shape = Shape::Sphere, .radius = 5}, 3).enter, 6.0); // A 3-4-5 triangle.
        QCOMPARE(passageThrough({.shape = Shape::Cylinder, .radius = 2, .height = 4}, 1.9).enter, 8.0);
        QCOMPARE(passageThrough({.shape = Shape::Capsule, .radius = 5, .height = 14}, 5).exit, 14.0); // 3 into the cap.
    }

    void theTreeFindsWhatTryingEveryObjectFinds() {
        RandomStream dice{1, "test", "world"};
        const auto point = [&](double reach) {
            return Vec3{dice.between(-reach, reach), dice.between(-reach, reach), dice.between(-reach, reach)};
        };
        Named<SceneObject> objects;
        for (int index = 0; index < 300; ++index)
            objects.push_back({std::to_string(index),
                               {{.shape = static_cast<Shape>(dice.below(4)),
                                 .position = point(15),
                                 .rotation = point(180),
                                 .size = point(1) + 1.5,
                                 .radius = dice.between(0.2, 1),
                                 .height = dice.between(2, 4)}}});
        const World world{objects};
        std::size_t hits = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const Ray ray = Ray::between(point(20), point(20));
            std::vector<std::pair<double, std::size_t>> expected;
            for (std::size_t object = 0; object < objects.size(); ++object)
                if (const auto passage = world.solid(object).passage(ray))
                    expected.emplace_back(std::max(passage->enter, 0.0), object);
            std::ranges::sort(expected);
            QVERIFY(std::ranges::equal(world.allHits(ray), expected, {}, &ObjectHit::object,
                                       &std::pair<double, std::size_t>::second));
            QCOMPARE(world.closestHit(ray).value_or(ObjectHit{SIZE_MAX}).object,
                     expected.empty() ? SIZE_MAX : expected[0].second);
            hits += expected.size();
        }
        QVERIFY(hits > 200);
    }
};

const Suite<WorldTest> worldSuite{__FILE__};

} // namespace sightline::test

#include "world_test.moc"
