#pragma once

#include "core/world/world.h"

#include <btBulletCollisionCommon.h>

#include <deque>

namespace sightline::bench {

inline btVector3 toBullet(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

/// The same boxes in a btCollisionWorld, asked in the usual way.
class PlainBullet {
public:
    explicit PlainBullet(const World& world) {
        for (std::size_t index = 0; index < world.objects().size(); ++index) {
            const Solid& solid = *world.solid(index);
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

} // namespace sightline::bench
