#include "core/combat/flight.h"

#include "core/model/limits.h"
#include "core/world/weather.h"

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

Vec3 accelerationAt(Vec3 velocity, Vec3 wind, const Projectile& projectile, const Scene& scene) {
    const Vec3 airspeed = velocity - wind;
    return unitOr(velocity, Vec3{0}) * projectile.acceleration - worldUp * scene.gravity * projectile.gravity -
           airspeed * glm::length(airspeed) * projectile.drag;
}

/// Thrust adds no speed past max_speed.
Vec3 governed(Vec3 velocity, const Motion& before, const Projectile& projectile) {
    if (!projectile.maxSpeed || projectile.acceleration == 0)
        return velocity;
    const double most = std::max(*projectile.maxSpeed, glm::length(before.velocity));
    return glm::length(velocity) > most ? glm::normalize(velocity) * most : velocity;
}

Motion rungeKuttaStep(const Motion& start, Vec3 wind, const Projectile& projectile, const Scene& scene,
                      double seconds) {
    const auto after = [&](Vec3 acceleration, double time) {
        return governed(start.velocity + acceleration * time, start, projectile);
    };
    const Vec3 v1 = start.velocity;
    const Vec3 a1 = accelerationAt(v1, wind, projectile, scene);
    const Vec3 v2 = after(a1, seconds / 2);
    const Vec3 a2 = accelerationAt(v2, wind, projectile, scene);
    const Vec3 v3 = after(a2, seconds / 2);
    const Vec3 a3 = accelerationAt(v3, wind, projectile, scene);
    const Vec3 v4 = after(a3, seconds);
    const Vec3 a4 = accelerationAt(v4, wind, projectile, scene);
    return {start.position + (v1 + 2.0 * (v2 + v3) + v4) * (seconds / 6),
            after(a1 + 2.0 * (a2 + a3) + a4, seconds / 6)};
}

} // namespace

Motion flown(const Motion& start, const Projectile& projectile, const Scene& scene, double seconds) {
    const Vec3 wind = windAt(scene, start.position);
    if (scene.integrator == Integrator::Euler) {
        const Vec3 velocity = governed(
            start.velocity + accelerationAt(start.velocity, wind, projectile, scene) * seconds, start, projectile);
        return {start.position + velocity * seconds, velocity};
    }
    // A step in which drag took most of the speed would diverge, so heavy drag gets shorter ones.
    Motion motion = start;
    for (double left = seconds; left > 0;) {
        const double slowing = projectile.drag * glm::length(motion.velocity - wind);
        const double step = slowing * left > 0.1 ? 0.1 / slowing : left;
        motion = rungeKuttaStep(motion, wind, projectile, scene, step);
        left -= step;
    }
    return motion;
}

std::optional<double> flightTime(const Projectile& projectile, const Scene& scene, double distance) {
    if (distance > projectile.range + tolerance)
        return std::nullopt;
    if (!projectile.speed || distance == 0)
        return 0;
    const double lifetime = std::min(projectile.lifetime, limits::duration);
    Motion motion{.velocity = directionOf({0, 0}) * *projectile.speed};
    for (int tick = 0; tick / scene.tickRate < lifetime; ++tick) {
        const Motion next = flown(motion, projectile, scene, 1 / scene.tickRate);
        const double step = glm::distance(motion.position, next.position);
        if (step >= distance) {
            const double time = (tick + distance / step) / scene.tickRate;
            return time <= lifetime + tolerance ? std::optional{time} : std::nullopt;
        }
        distance -= step;
        motion = next;
    }
    return std::nullopt;
}

} // namespace sightline
