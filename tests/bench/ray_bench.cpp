#include "core/base/random.h"
#include "core/world/world.h"
#include "tests/bench/contest.h"

#include <btBulletCollisionCommon.h>
#include <fmt/format.h>

#include <deque>

namespace sightline::bench {
namespace {

btVector3 toBullet(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

/// The same boxes in a btCollisionWorld, asked in the usual way.
class PlainBullet {
public:
    explicit PlainBullet(const World& world) {
        for (std::size_t index = 0; index < world.objects().size(); ++index) {
            const Solid& solid = world.solid(index);
            const btMatrix3x3 rows{toBullet(solid.axes[0]), toBullet(solid.axes[1]), toBullet(solid.axes[2])};
            btCollisionObject& object = m_objects.emplace_back();
            object.setCollisionShape(&m_shapes.emplace_back(toBullet(solid.half)));
            object.setWorldTransform(btTransform{rows.transpose(), toBullet(solid.center)});
            m_world.addCollisionObject(&object);
        }
        m_broadphase.optimize();
    }

    [[nodiscard]] double closest(const Ray& ray) const {
        btCollisionWorld::ClosestRayResultCallback hit{toBullet(ray.origin), toBullet(ray.at(ray.length))};
        m_world.rayTest(hit.m_rayFromWorld, hit.m_rayToWorld, hit);
        return hit.m_closestHitFraction * ray.length;
    }

private:
    std::deque<btBoxShape> m_shapes;
    std::deque<btCollisionObject> m_objects;
    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btCollisionWorld m_world{&m_dispatcher, &m_broadphase, &m_configuration};
};

/// Turned boxes on a plain, one to 25 m², crossed by rays of 60 m at the height of a body.
void addField(int boxes) {
    constexpr std::size_t rayCount = 20'000;
    RandomStream dice{1, "bench", "rays"};
    const double reach = std::sqrt(boxes * 25.0) / 2;
    const auto spot = [&](double height) {
        return Vec3{dice.between(-reach, reach), height, dice.between(-reach, reach)};
    };
    Named<SceneObject> objects;
    for (int box = 0; box < boxes; ++box)
        objects.push_back({std::to_string(box),
                           {{.position = spot(1.5),
                             .rotation = {dice.between(0, 90), 0, 0},
                             .size = {dice.between(0.3, 4), 3, dice.between(0.3, 2)}}}});
    const auto world = std::make_shared<const World>(objects);
    const auto bullet = std::make_shared<const PlainBullet>(*world);
    const auto ours = [world](const Ray& ray) {
        const auto hit = world->closestHit(ray);
        return hit ? hit->passage.enter : ray.length;
    };

    // Bullet does not report a box that a ray starts in, so such rays are left out.
    std::vector<Ray> rays;
    while (rays.size() < rayCount)
        if (const Ray ray{spot(1.5), directionOf({dice.between(0, 360), 0}), 60};
            world->touching(ray.origin, 0.05).empty())
            rays.push_back(ray);
    const auto forEachRay = [rays](auto distanceAlong) {
        return [rays, distanceAlong] {
            std::vector<double> distances(rays.size());
            std::ranges::transform(rays, distances.begin(), distanceAlong);
            return distances;
        };
    };
    // Bullet's own test is iterative: it stops a little short, and takes some near misses for hits.
    addContest(fmt::format("rays/{} boxes", boxes), forEachRay(ours), "Bullet",
               forEachRay([bullet](const Ray& ray) { return bullet->closest(ray); }), {.within = 0.1, .share = 0.98});
}

} // namespace

void addRayContests() {
    for (const int boxes : {100, 10'000})
        addField(boxes);
}

} // namespace sightline::bench
