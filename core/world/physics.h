#pragma once

#include "core/world/world_state.h"

namespace sightline {

/// Lets a level's rigid bodies and debris fall, in Bullet. Until there is one or the other, it costs nothing.
class Physics {
public:
    struct Moved {
        std::vector<WorldState::Change> bodies;
        std::vector<WorldState::Change> debris; ///< Each `object` counts the pieces in the order of their adding.
    };

    Physics(const WorldState& level, double gravity);
    Physics(Physics&&) noexcept;
    Physics& operator=(Physics&&) noexcept;
    ~Physics();

    /// Gives a rigid body an impulse at a point.
    void push(std::size_t object, Vec3 impulse, Vec3 point);
    /// Debris lands on fixed objects, but for `ignored`. It disturbs nothing.
    void addDebris(const Solid& solid, Vec3 velocity, Vec3 spin, std::optional<std::size_t> ignored);
    /// For an object that has lost its shape, or part of it.
    void forget(std::size_t object);
    Moved step(const WorldState& level, double seconds);

private:
    class Dynamics;
    Dynamics& started(std::unique_ptr<Dynamics>& dynamics) const;

    double m_gravity;
    std::unique_ptr<Dynamics> m_bodies;
    /// Debris is made only when it is to be seen, so it has a world of its own, in which it cannot change a result.
    std::unique_ptr<Dynamics> m_debris;
};

} // namespace sightline
