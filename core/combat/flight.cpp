#include "core/combat/flight.h"

#include "core/combat/projectile/standard_drag.h"
#include "core/world/weather.h"

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

/// What acts on one projectile during one step.
class Forces {
public:
    Forces(const Projectile& projectile, const Scene& scene, Vec3 place)
        : m_wind(windAt(scene, place)), m_pull(pullOn(projectile, scene)), m_thrust(projectile.acceleration),
          m_drag(projectile.drag) {
        if (projectile.dragModel)
            m_standard.emplace(*projectile.dragModel, projectile.ballisticCoefficient.value_or(infinity));
    }

    /// The share of its speed through the air that drag takes in a second.
    [[nodiscard]] double slowingAt(Vec3 velocity) const {
        const double airspeed = glm::length(velocity - m_wind);
        return airspeed * (m_standard ? m_standard->at(airspeed) : m_drag);
    }
    [[nodiscard]] Vec3 accelerationAt(Vec3 velocity, double slowing) const {
        const Vec3 driving = m_thrust > 0 ? m_pull + unitOr(velocity, Vec3{0}) * m_thrust : m_pull;
        return driving - (velocity - m_wind) * slowing;
    }

private:
    Vec3 m_wind;
    Vec3 m_pull;
    double m_thrust;
    double m_drag;
    std::optional<StandardDrag> m_standard;
};

/// Thrust adds no speed past max_speed.
Vec3 governed(Vec3 velocity, const Motion& before, const Projectile& projectile) {
    if (!projectile.maxSpeed || projectile.acceleration == 0)
        return velocity;
    const double most = std::max(*projectile.maxSpeed, glm::length(before.velocity));
    return glm::length(velocity) > most ? glm::normalize(velocity) * most : velocity;
}

Motion rungeKuttaStep(const Motion& start, double slowing, const Forces& forces, const Projectile& projectile,
                      double seconds) {
    Vec3 velocity = start.velocity;
    Vec3 acceleration = forces.accelerationAt(velocity, slowing);
    Vec3 velocitySum = velocity;
    Vec3 accelerationSum = acceleration;
    for (const auto& [share, weight] : {std::pair{0.5, 2.0}, {0.5, 2.0}, {1.0, 1.0}}) {
        velocity = governed(start.velocity + acceleration * (seconds * share), start, projectile);
        acceleration = forces.accelerationAt(velocity, forces.slowingAt(velocity));
        velocitySum += velocity * weight;
        accelerationSum += acceleration * weight;
    }
    return {start.position + velocitySum * (seconds / 6),
            governed(start.velocity + accelerationSum * (seconds / 6), start, projectile)};
}

} // namespace

Motion flown(const Motion& start, const Projectile& projectile, const Scene& scene, double seconds) {
    const Forces forces{projectile, scene, start.position};
    if (scene.integrator == Integrator::Euler) {
        const Vec3 acceleration = forces.accelerationAt(start.velocity, forces.slowingAt(start.velocity));
        const Vec3 velocity = governed(start.velocity + acceleration * seconds, start, projectile);
        return {start.position + velocity * seconds, velocity};
    }
    // A step in which drag took most of the speed would diverge, so heavy drag gets shorter ones.
    Motion motion = start;
    for (double left = seconds; left > 0;) {
        const double slowing = forces.slowingAt(motion.velocity);
        const double step = slowing * left > 0.1 ? 0.1 / slowing : left;
        motion = rungeKuttaStep(motion, slowing, forces, projectile, step);
        left -= step;
    }
    return motion;
}

Vec3 steered(Vec3 velocity, Vec3 toward, double degrees) {
    const Vec3 heading = unitOr(velocity, Vec3{0});
    // Turning right round, any side will do.
    const Vec3 side = unitOr(toward - heading * glm::dot(toward, heading), rotationMatrix({lookAlong(heading), 0})[0]);
    const double angle = glm::radians(std::min(degreesBetween(heading, toward), degrees));
    return (heading * std::cos(angle) + side * std::sin(angle)) * glm::length(velocity);
}

} // namespace sightline
