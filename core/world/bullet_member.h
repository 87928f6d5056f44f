#pragma once

#include "core/world/bullet_shapes.h"

#include <btBulletDynamicsCommon.h>

#include <utility>

namespace sightline {

/// What a member is, and what it collides with, as Bullet's bits.
struct CollisionRole {
    int group;
    int meets;
};
inline constexpr CollisionRole fixedRole{1, 2 | 4};
inline constexpr CollisionRole bodyRole{2, 1 | 2};
inline constexpr CollisionRole debrisRole{4, 1};

/// A solid in Bullet's world, for as long as this lives.
class BulletMember {
public:
    /// Two members of the same `object` pass through each other.
    BulletMember(btDynamicsWorld& world, const Solid& solid, double mass, CollisionRole role,
                 std::optional<std::size_t> object)
        : m_world(world), m_solid(solid), m_shape(collisionShapeOf(solid, mass > 0)),
          m_body(mass, nullptr, m_shape.get()) {
        const Solid box = solid.box();
        const btMatrix3x3 rows{toBullet(box.axes[0]), toBullet(box.axes[1]), toBullet(box.axes[2])};
        m_body.setCenterOfMassTransform(btTransform{rows.transpose(), toBullet(box.center)});
        m_reported = m_body.getWorldTransform();
        m_body.setUserIndex(object ? static_cast<int>(*object) : -1);
        m_body.setFriction(grip);
        if (mass > 0) {
            btVector3 inertia;
            m_shape->calculateLocalInertia(mass, inertia);
            m_body.setMassProps(mass, inertia);
            m_body.updateInertiaTensor();
            m_body.setDamping(0, 0.4); // Or a ball would roll for ever.
            // Debris may stop early. A body may only be starting to fall, or to tip.
            const double slowest = role.group == debrisRole.group ? 0.1 : 0.002;
            m_body.setSleepingThresholds(slowest, 6 * slowest);
            const double thinnest = std::min({box.half.x, box.half.y, box.half.z});
            m_body.setCcdMotionThreshold(thinnest); // So that nothing quick skips a thin floor.
            m_body.setCcdSweptSphereRadius(thinnest / 2);
        }
        m_world.addRigidBody(&m_body, role.group, role.meets);
    }
    BulletMember(const BulletMember&) = delete;
    BulletMember& operator=(const BulletMember&) = delete;
    ~BulletMember() { m_world.removeRigidBody(&m_body); }

    [[nodiscard]] btRigidBody& body() { return m_body; }
    /// Returns into how many steps a time must be divided for no point of it to move a quarter of its thickness in one.
    [[nodiscard]] int stepsFor(double seconds) const {
        constexpr double most = 32;
        const Vec3 half = m_solid.box().half;
        const double speed = m_body.getLinearVelocity().length() + m_body.getGravity().length() * seconds +
                             m_body.getAngularVelocity().length() * glm::length(half);
        return static_cast<int>(std::fmin(std::ceil(2 * speed * seconds / std::min({half.x, half.y, half.z})), most));
    }

    /// None if it has not moved since the last call.
    std::optional<Solid> report() {
        const btTransform& place = m_body.getWorldTransform();
        if (std::exchange(m_reported, place) == place)
            return std::nullopt;
        Solid moved = m_solid;
        for (int axis = 0; axis < 3; ++axis)
            moved.axes[axis] = fromBullet(place.getBasis().getColumn(axis));
        moved.center += fromBullet(place.getOrigin()) - moved.box().center;
        return moved;
    }

private:
    static constexpr double grip = 0.8;

    btDynamicsWorld& m_world;
    Solid m_solid;
    std::unique_ptr<btCollisionShape> m_shape;
    btRigidBody m_body;
    btTransform m_reported;
};

struct MemberPairFilter final : btOverlapFilterCallback {
    bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
        const auto objectOf = [](const btBroadphaseProxy* proxy) {
            return static_cast<const btCollisionObject*>(proxy->m_clientObject)->getUserIndex();
        };
        return (a->m_collisionFilterGroup & b->m_collisionFilterMask) != 0 && objectOf(a) != objectOf(b);
    }
};

} // namespace sightline
