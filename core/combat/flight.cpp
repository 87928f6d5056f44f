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
    [[nodiscard]] double slowingAt(Vec3 velocity) const { return slowingAtAirspeed(glm::length(velocity - m_wind)); }
    [[nodiscard]] double slowingAtAirspeed(double airspeed) const {
        return airspeed * (m_standard ? m_standard->at(airspeed) : m_drag);
    }
    [[nodiscard]] Vec3 wind() const { return m_wind; }
    [[nodiscard]] Vec3 pull() const { return m_pull; }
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
inline Vec3 governed(Vec3 velocity, const Motion& before, const Projectile& projectile) {
    if (!projectile.maxSpeed || projectile.acceleration == 0)
        return velocity;
    const double most = std::max(*projectile.maxSpeed, glm::length(before.velocity));
    return glm::length(velocity) > most ? glm::normalize(velocity) * most : velocity;
}

/// A step in which drag took more than this share of the speed would diverge, so heavy drag gets shorter ones.
constexpr double mostSlowing = 0.1;

/// The vectors of several projectiles, laid out so that the compiler works on them with vector instructions.
struct Vec3Lanes {
    static constexpr std::size_t count = 8;
    std::array<double, 3 * count> parts; ///< All the x come first, and then the y and the z.

    static Vec3Lanes from(const auto& partAt) {
        Vec3Lanes lanes; // NOLINT(*-member-init): the loop sets them all.
#pragma omp simd
        for (std::size_t index = 0; index < lanes.parts.size(); ++index)
            lanes.parts[index] = partAt(index);
        return lanes;
    }
    [[nodiscard]] Vec3 at(std::size_t lane) const {
        return {parts[lane], parts[count + lane], parts[2 * count + lane]};
    }
    void set(std::size_t lane, Vec3 vector) {
        std::tie(parts[lane], parts[count + lane], parts[2 * count + lane]) = std::tie(vector.x, vector.y, vector.z);
    }
};

/// Returns `start + rate * amount`.
Vec3 advanced(Vec3 start, Vec3 rate, double amount) {
    return start + rate * amount;
}
Vec3Lanes advanced(const Vec3Lanes& start, const Vec3Lanes& rate, double amount) {
    return Vec3Lanes::from([&](std::size_t index) { return start.parts[index] + rate.parts[index] * amount; });
}

/// Takes one step of the fourth order. `acceleration` is that at the start.
template <class Vector>
void rungeKuttaStep(Vector& position, Vector& velocity, Vector acceleration, const auto& accelerationAt,
                    const auto& govern, double seconds) {
    Vector velocitySum = velocity;
    Vector accelerationSum = acceleration;
    for (const auto& [share, weight] : {std::pair{0.5, 2.0}, {0.5, 2.0}, {1.0, 1.0}}) {
        const Vector later = govern(advanced(velocity, acceleration, seconds * share));
        acceleration = accelerationAt(later);
        velocitySum = advanced(velocitySum, later, weight);
        accelerationSum = advanced(accelerationSum, acceleration, weight);
    }
    position = advanced(position, velocitySum, seconds / 6);
    velocity = govern(advanced(velocity, accelerationSum, seconds / 6));
}

/// Returns the accelerations of projectiles that have no thrust, and raises `greatest` to the greatest slowing.
Vec3Lanes accelerationsAt(const Vec3Lanes& velocities, const Forces& forces, double& greatest) {
    constexpr std::size_t count = Vec3Lanes::count;
    const Vec3 wind = forces.wind();
    const Vec3 pull = forces.pull();
    const auto inAir = [&](std::size_t lane, int axis) {
        return velocities.parts[static_cast<std::size_t>(axis) * count + lane] - wind[axis];
    };
    std::array<double, count> slowings; // NOLINT(*-member-init): the loop sets them all.
#pragma omp simd
    for (std::size_t lane = 0; lane < count; ++lane)
        slowings[lane] = std::sqrt(inAir(lane, 0) * inAir(lane, 0) + inAir(lane, 1) * inAir(lane, 1) +
                                   inAir(lane, 2) * inAir(lane, 2));
    for (double& slowing : slowings) {
        slowing = forces.slowingAtAirspeed(slowing);
        greatest = std::max(greatest, slowing);
    }
    Vec3Lanes accelerations; // NOLINT(*-member-init): the loop sets them all.
#pragma omp simd
    for (std::size_t lane = 0; lane < count; ++lane) {
        accelerations.parts[lane] = pull.x - inAir(lane, 0) * slowings[lane];
        accelerations.parts[count + lane] = pull.y - inAir(lane, 1) * slowings[lane];
        accelerations.parts[2 * count + lane] = pull.z - inAir(lane, 2) * slowings[lane];
    }
    return accelerations;
}

/// Returns false, with nothing done, if the drag on one of them is too heavy for a single step.
bool stepTogether(std::span<Motion, Vec3Lanes::count> motions, const Forces& forces, double seconds) {
    Vec3Lanes positions;  // NOLINT(*-member-init): the loop sets them all.
    Vec3Lanes velocities; // NOLINT(*-member-init)
    for (std::size_t lane = 0; lane < motions.size(); ++lane) {
        positions.set(lane, motions[lane].position);
        velocities.set(lane, motions[lane].velocity);
    }
    double slowing = 0;
    const auto accelerationAt = [&](const Vec3Lanes& each) { return accelerationsAt(each, forces, slowing); };
    const Vec3Lanes first = accelerationAt(velocities);
    if (slowing * seconds > mostSlowing)
        return false;
    rungeKuttaStep(positions, velocities, first, accelerationAt, std::identity{}, seconds);
    for (std::size_t lane = 0; lane < motions.size(); ++lane)
        motions[lane] = {positions.at(lane), velocities.at(lane)};
    return true;
}

} // namespace

Motion flown(const Motion& start, const Projectile& projectile, const Scene& scene, double seconds) {
    const Forces forces{projectile, scene, start.position};
    if (scene.integrator == Integrator::Euler) {
        const Vec3 acceleration = forces.accelerationAt(start.velocity, forces.slowingAt(start.velocity));
        const Vec3 velocity = governed(start.velocity + acceleration * seconds, start, projectile);
        return {start.position + velocity * seconds, velocity};
    }
    Motion motion = start;
    for (double left = seconds; left > 0;) {
        const double slowing = forces.slowingAt(motion.velocity);
        const double step = slowing * left > mostSlowing ? mostSlowing / slowing : left;
        rungeKuttaStep(
            motion.position, motion.velocity, forces.accelerationAt(motion.velocity, slowing),
            [&](Vec3 velocity) { return forces.accelerationAt(velocity, forces.slowingAt(velocity)); },
            [&, before = motion](Vec3 velocity) { return governed(velocity, before, projectile); }, step);
        left -= step;
    }
    return motion;
}

void flyTogether(std::span<Motion> motions, const Projectile& projectile, const Scene& scene, double seconds) {
    constexpr std::size_t lanes = Vec3Lanes::count;
    const auto flyEach = [&](std::span<Motion> some) {
        for (Motion& motion : some)
            motion = flown(motion, projectile, scene, seconds);
    };
    const Forces forces{projectile, scene, Vec3{0}};
    const bool areAlike =
        scene.integrator != Integrator::Euler && !hasLocalWind(scene) && projectile.acceleration == 0 && seconds > 0;
    for (; areAlike && motions.size() >= lanes; motions = motions.subspan(lanes))
        if (!stepTogether(motions.first<lanes>(), forces, seconds))
            flyEach(motions.first(lanes));
    flyEach(motions);
}

Vec3 steered(Vec3 velocity, Vec3 toward, double degrees) {
    const Vec3 heading = unitOr(velocity, Vec3{0});
    // Turning right round, any side will do.
    const Vec3 side = unitOr(toward - heading * glm::dot(toward, heading), rotationMatrix({lookAlong(heading), 0})[0]);
    const double angle = glm::radians(std::min(degreesBetween(heading, toward), degrees));
    return (heading * std::cos(angle) + side * std::sin(angle)) * glm::length(velocity);
}

} // namespace sightline
