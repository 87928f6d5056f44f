#include "core/world/physics.h"

#include "core/world/bullet_member.h"

#include <map>
#include <utility>

namespace sightline {
namespace {

constexpr double longestStep = 1.0 / 60;
/// Bullet's own wait is 2 s, and most of a run's cost would go into it.
constexpr double secondsToRest = 0.2;
/// What has fallen this far below everything is left there.
constexpr double abyss = 100;
/// In kg and m/s. Past these, Bullet's numbers overflow.
constexpr double lightest = 1e-9;
constexpr double fastestPush = 1000;

bool stopsOnlyWalkers(const Material& material) {
    return !material.blocksShots && !material.blocksBlast && !material.blocksSight;
}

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

    void addBody(const WorldState& level, std::size_t object) {
        m_bodies.try_emplace(object, m_world, *level.solid(object),
                             std::clamp(level.fieldsOf(object).mass, lightest, 1 / lightest), bodyRole, object);
    }

    void addDebris(const Solid& solid, Vec3 velocity, Vec3 spin, std::optional<std::size_t> ignored) {
        BulletMember& piece =
            m_debris.try_emplace(m_debris.size(), m_world, solid, 1, debrisRole, ignored).first->second;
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
            forEachMover([](BulletMember& member) { member.body().activate(); });
    }

    Moved step(const WorldState& level, double seconds) {
        const int steps = static_cast<int>(std::ceil(seconds / longestStep - tolerance));
        for (int step = 0; step < steps && prepare(level, seconds / steps); ++step)
            for (int part = 0; part < m_parts; ++part)
                m_world.stepSimulation(seconds / steps / m_parts, 0);
        return {movedOf(m_bodies), movedOf(m_debris)};
    }

private:
    using Members = std::map<std::size_t, BulletMember>;

    void forEachMover(const auto& visit) {
        for (Members* members : {&m_bodies, &m_debris})
            for (auto& [index, member] : *members)
                visit(member);
    }

    /// Brings in what the next step may meet. False if all is at rest.
    bool prepare(const WorldState& level, double seconds) {
        bool isAnyAwake = false;
        std::vector<std::size_t> needed;
        m_parts = 1;
        forEachMover([&](BulletMember& member) {
            btRigidBody& body = member.body();
            if (!body.isActive())
                return;
            isAnyAwake = true;
            btVector3 low;
            btVector3 high;
            body.getAabb(low, high);
            const double margin = 0.05 + body.getLinearVelocity().length() * seconds;
            for (const std::size_t object : level.near(Bounds{fromBullet(low), fromBullet(high)}.grown(margin))) {
                if (level.fieldsOf(object).mass > 0 || stopsOnlyWalkers(level.materialOf(object)))
                    continue;
                if (!m_fixed.contains(object))
                    needed.push_back(object);
                // A triangle has no inside to push a body out of, so none may get half way through one in a step.
                if (level.solid(object)->shape == Shape::Mesh && !m_bodies.empty())
                    m_parts = std::max(m_parts, member.stepsFor(seconds));
            }
            if (body.getDeactivationTime() > secondsToRest)
                body.setDeactivationTime(2 * gDeactivationTime);
            if (high.y() < level.world().bounds().low.y - abyss)
                body.forceActivationState(DISABLE_SIMULATION);
        });
        // Bullet's results depend on the order in which its members came.
        level.sortByName(needed);
        for (const std::size_t object : needed)
            m_fixed.try_emplace(object, m_world, *level.solid(object), 0, fixedRole, object);
        return isAnyAwake;
    }

    static std::vector<WorldState::Change> movedOf(Members& members) {
        std::vector<WorldState::Change> moved;
        for (auto& [index, member] : members)
            if (auto solid = member.report())
                moved.push_back({index, std::move(solid)});
        return moved;
    }

    MemberPairFilter m_filter;
    btDefaultCollisionConfiguration m_configuration{smallPools()};
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btDiscreteDynamicsWorld m_world{&m_dispatcher, &m_broadphase, &m_solver, &m_configuration};
    Members m_fixed;
    Members m_bodies;
    Members m_debris;
    int m_parts = 1; ///< Into which the next step is divided.
};

Physics::Physics(const WorldState& level, double gravity) : m_gravity(gravity) {
    std::vector<std::size_t> bodies{level.world().bodies().begin(), level.world().bodies().end()};
    level.sortByName(bodies);
    for (const std::size_t object : bodies)
        started(m_bodies).addBody(level, object);
}

Physics::Physics(Physics&&) noexcept = default;
Physics& Physics::operator=(Physics&&) noexcept = default;
Physics::~Physics() = default;

void Physics::push(std::size_t object, Vec3 impulse, Vec3 point) {
    m_bodies->push(object, impulse, point);
}

void Physics::addDebris(const Solid& solid, Vec3 velocity, Vec3 spin, std::optional<std::size_t> ignored) {
    started(m_debris).addDebris(solid, velocity, spin, ignored);
}

void Physics::forget(std::size_t object) {
    for (Dynamics* dynamics : {m_bodies.get(), m_debris.get()})
        if (dynamics)
            dynamics->forget(object);
}

Physics::Moved Physics::step(const WorldState& level, double seconds) {
    Moved moved = m_bodies ? m_bodies->step(level, seconds) : Moved{};
    if (m_debris)
        moved.debris = m_debris->step(level, seconds).debris;
    return moved;
}

Physics::Dynamics& Physics::started(std::unique_ptr<Dynamics>& dynamics) const {
    if (!dynamics)
        dynamics = std::make_unique<Dynamics>(m_gravity);
    return *dynamics;
}

} // namespace sightline
