#include "core/world/physics.h"

#include "core/world/bullet_shapes.h"

#include <btBulletDynamicsCommon.h>

#include <map>
#include <utility>

namespace sightline {
namespace {

constexpr double longestStep = 1.0 / 60;
constexpr double grip = 0.8;
/// Bullet's own wait is 2 s, and most of a run's cost would go into it.
constexpr double secondsToRest = 0.2;
/// What has fallen this far below everything is left there.
constexpr double abyss = 100;
/// In kg and m/s. Past these, Bullet's numbers overflow.
constexpr double lightest = 1e-9;
constexpr double fastestPush = 1000;

/// What a member is, and what it collides with, as Bullet's bits.
struct Role {
    int group;
    int meets;
};
constexpr Role fixedRole{1, 2 | 4};
constexpr Role bodyRole{2, 1 | 2};
constexpr Role debrisRole{4, 1};

/// A solid in Bullet's world, for as long as this lives.
class Member {
public:
    /// Two members of the same `object` pass through each other.
    Member(btDynamicsWorld& world, const Solid& solid, double mass, Role role, std::optional<std::size_t> object)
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
    Member(const Member&) = delete;
    Member& operator=(const Member&) = delete;
    ~Member() { m_world.removeRigidBody(&m_body); }

    [[nodiscard]] btRigidBody& body() { return m_body; }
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
    btDynamicsWorld& m_world;
    Solid m_solid;
    std::unique_ptr<btCollisionShape> m_shape;
    btRigidBody m_body;
    btTransform m_reported;
};

bool stopsOnlyWalkers(const Material& material) {
    return !material.blocksShots && !material.blocksBlast && !material.blocksSight;
}

struct PairFilter final : btOverlapFilterCallback {
    bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
        const auto objectOf = [](const btBroadphaseProxy* proxy) {
            return static_cast<const btCollisionObject*>(proxy->m_clientObject)->getUserIndex();
        };
        return (a->m_collisionFilterGroup & b->m_collisionFilterMask) != 0 && objectOf(a) != objectOf(b);
    }
};

btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo pools; // The defaults take milliseconds to set up, and these can grow.
    pools.m_defaultMaxPersistentManifoldPoolSize = 128;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = 128;
    return pools;
}

} // namespace

/// Fixed objects join Bullet's world only when something that moves comes near, so a large level costs no more.
class Physics::Dynamics {
public:
    explicit Dynamics(double gravity) {
        m_world.setGravity({0, -gravity, 0});
        m_world.setForceUpdateAllAabbs(false);
        m_world.getPairCache()->setOverlapFilterCallback(&m_filter);
    }

    void addBody(const Level& level, std::size_t object) {
        m_bodies.try_emplace(object, m_world, *level.solid(object),
                             std::clamp(level.fieldsOf(object).mass, lightest, 1 / lightest), bodyRole, object);
    }

    void addDebris(const Solid& solid, Vec3 velocity, Vec3 spin, std::optional<std::size_t> ignored) {
        Member& piece = m_debris.try_emplace(m_debris.size(), m_world, solid, 1, debrisRole, ignored).first->second;
        piece.body().setLinearVelocity(toBullet(velocity));
        piece.body().setAngularVelocity(toBullet(spin));
    }

    void push(std::size_t object, Vec3 impulse, Vec3 point) {
        btRigidBody& body = m_bodies.at(object).body();
        body.activate();
        impulse *= std::min(1.0, fastestPush * body.getMass() / glm::length(impulse));
        body.applyImpulse(toBullet(impulse), toBullet(point) - body.getCenterOfMassPosition());
    }

    void forget(std::size_t object) {
        if (m_fixed.erase(object) + m_bodies.erase(object) > 0)
            forEachMover([](btRigidBody& body) { body.activate(); });
    }

    Moved step(const Level& level, double seconds) {
        const int steps = static_cast<int>(std::ceil(seconds / longestStep - tolerance));
        for (int step = 0; step < steps && prepare(level, seconds / steps); ++step)
            m_world.stepSimulation(seconds / steps, 0);
        return {movedOf(m_bodies), movedOf(m_debris)};
    }

private:
    using Members = std::map<std::size_t, Member>;

    void forEachMover(const auto& visit) {
        for (Members* members : {&m_bodies, &m_debris})
            for (auto& [index, member] : *members)
                visit(member.body());
    }

    /// Brings in what the next step may meet. False if all is at rest.
    bool prepare(const Level& level, double seconds) {
        bool isAnyAwake = false;
        forEachMover([&](btRigidBody& body) {
            if (!body.isActive())
                return;
            isAnyAwake = true;
            btVector3 low;
            btVector3 high;
            body.getAabb(low, high);
            const double margin = 0.05 + body.getLinearVelocity().length() * seconds;
            for (const std::size_t object : level.near(Bounds{fromBullet(low), fromBullet(high)}.grown(margin)))
                if (level.fieldsOf(object).mass == 0 && !stopsOnlyWalkers(level.materialOf(object)))
                    m_fixed.try_emplace(object, m_world, *level.solid(object), 0, fixedRole, object);
            if (body.getDeactivationTime() > secondsToRest)
                body.setDeactivationTime(2 * gDeactivationTime);
            if (high.y() < level.world().bounds().low.y - abyss)
                body.forceActivationState(DISABLE_SIMULATION);
        });
        return isAnyAwake;
    }

    static std::vector<Level::Change> movedOf(Members& members) {
        std::vector<Level::Change> moved;
        for (auto& [index, member] : members)
            if (auto solid = member.report())
                moved.push_back({index, std::move(solid)});
        return moved;
    }

    PairFilter m_filter;
    btDefaultCollisionConfiguration m_configuration{smallPools()};
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btDiscreteDynamicsWorld m_world{&m_dispatcher, &m_broadphase, &m_solver, &m_configuration};
    Members m_fixed;
    Members m_bodies;
    Members m_debris;
};

Physics::Physics(const Level& level, double gravity) : m_gravity(gravity) {
    for (const std::size_t object : level.world().bodies())
        dynamics().addBody(level, object);
}

Physics::Physics(Physics&&) noexcept = default;
Physics& Physics::operator=(Physics&&) noexcept = default;
Physics::~Physics() = default;

void Physics::push(std::size_t object, Vec3 impulse, Vec3 point) {
    dynamics().push(object, impulse, point);
}

void Physics::addDebris(const Solid& solid, Vec3 velocity, Vec3 spin, std::optional<std::size_t> ignored) {
    dynamics().addDebris(solid, velocity, spin, ignored);
}

void Physics::forget(std::size_t object) {
    if (m_dynamics)
        m_dynamics->forget(object);
}

Physics::Moved Physics::step(const Level& level, double seconds) {
    return m_dynamics ? m_dynamics->step(level, seconds) : Moved{};
}

Physics::Dynamics& Physics::dynamics() {
    if (!m_dynamics)
        m_dynamics = std::make_unique<Dynamics>(m_gravity);
    return *m_dynamics;
}

} // namespace sightline
