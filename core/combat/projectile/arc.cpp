#include "core/combat/projectile/arc.h"

#include "core/model/limits.h"

#include <algorithm>

namespace sightline {
namespace {

Arc::Point partWay(const Arc::Point& from, const Arc::Point& to, double share) {
    return {std::lerp(from.time, to.time, share),
            std::lerp(from.flown, to.flown, share),
            std::lerp(from.range, to.range, share),
            {glm::mix(from.motion.position, to.motion.position, share),
             glm::mix(from.motion.velocity, to.motion.velocity, share)}};
}

bool fliesParabola(const Projectile& projectile, const Scene& scene) {
    return projectile.speed && projectile.drag == 0 && !projectile.dragModel && projectile.acceleration == 0 &&
           !projectile.maxSpeed && (scene.integrator != Integrator::Euler || pullOn(projectile, scene).y == 0);
}

/// Finds the looks that carry one projectile from one point to another.
class LaunchSolver {
public:
    LaunchSolver(const Projectile& projectile, const Scene& scene, Vec3 from, Vec3 to)
        : m_projectile(projectile), m_scene(scene), m_from(from), m_to(to), m_straight(lookAlong(to - from)) {}

    [[nodiscard]] LaunchAngles solve() const {
        const double peak = bestPitch(m_straight.x);
        return {refined(peak, m_straight.y), refined(peak, 90), {m_straight.x, peak}};
    }

private:
    /// In the frame of the straight line to the point, turned to the shot's heading.
    [[nodiscard]] Vec3 besideLine(const Arc::Point& point, const Mat3& line) const {
        return (point.motion.position - m_from) * line;
    }
    [[nodiscard]] Mat3 lineAlong(Vec2 look) const { return rotationMatrix({look.x, m_straight.y, 0}); }

    /// How far past the point the shot ends, or comes down through the line to it. Below 0 it falls short.
    [[nodiscard]] double overshoot(Vec2 look) const {
        const Mat3 line = lineAlong(look);
        const Arc arc{m_projectile, m_scene, m_from, look,
                      [&](const Arc::Point& last) { return besideLine(last, line).y < 0; }};
        const Vec3 last = besideLine(arc.points().back(), line);
        const Vec3 before = besideLine(arc.points()[arc.points().size() - 2], line);
        return -(last.y < 0 ? std::lerp(before.z, last.z, before.y / (before.y - last.y)) : last.z) -
               glm::distance(m_from, m_to);
    }

    [[nodiscard]] double bestPitch(double yaw) const {
        double low = m_straight.y;
        double high = 90;
        while (high - low > 0.05) {
            const double lower = std::lerp(low, high, 0.4);
            const double higher = std::lerp(low, high, 0.6);
            if (overshoot({yaw, lower}) < overshoot({yaw, higher}))
                low = lower;
            else
                high = higher;
        }
        return high;
    }

    /// Between a pitch that goes too far and one that falls short. Each round turns further into a side wind.
    [[nodiscard]] std::optional<Vec2> refined(double far, double near) const {
        constexpr int mostRounds = 8;
        constexpr double closeEnough = 0.002;
        Vec2 look = m_straight;
        for (int round = 0; round < mostRounds && overshoot({look.x, far}) >= 0; ++round) {
            look.y = far;
            for (double under = near; std::abs(look.y - under) > 1e-6;)
                (overshoot({look.x, (look.y + under) / 2}) >= 0 ? look.y : under) = (look.y + under) / 2;
            const double range = glm::length(level(m_to - m_from)) * std::cos(glm::radians(look.x - m_straight.x));
            const Arc arc{m_projectile, m_scene, m_from, look,
                          [&](const Arc::Point& last) { return last.range >= range; }};
            const Vec3 passing = arc.where(&Arc::Point::range, range).value_or(arc.points().back()).motion.position;
            if (glm::distance(passing, m_to) <= closeEnough * (round + 1))
                return look;
            const double blown = wrapDegrees(lookAlong(passing - m_from).x - m_straight.x);
            if (std::abs(blown) < tolerance)
                break;
            look.x -= blown;
        }
        return std::nullopt;
    }

    const Projectile& m_projectile;
    const Scene& m_scene;
    Vec3 m_from;
    Vec3 m_to;
    Vec2 m_straight;
};

} // namespace

Arc::Arc(const Projectile& projectile, const Scene& scene, Vec3 from, Vec2 look, const Enough& isEnough,
         double longStep) {
    constexpr std::size_t mostPoints = 250'000;
    const Vec3 direction = directionOf(look);
    const Vec3 heading = directionOf({look.x, 0});
    m_points.push_back({.motion = {from, direction * projectile.speed.value_or(1)}});
    if (!projectile.speed) {
        m_points.push_back({0,
                            projectile.range,
                            projectile.range * glm::dot(direction, heading),
                            {from + direction * projectile.range, direction}});
        return;
    }
    const double stepsPerSecond =
        std::min({scene.tickRate * raysPerTick(scene), limits::tickRate,
                  longStep > 0 && fliesParabola(projectile, scene) ? 1 / longStep : infinity});
    const double lifetime = projectile.longestFlight();
    for (bool goesOn = true; goesOn;) {
        const Point last = m_points.back();
        const double time = std::min(static_cast<double>(m_points.size()) / stepsPerSecond, lifetime);
        const Motion next = flown(last.motion, projectile, scene, time - last.time);
        Point point{time, last.flown + glm::distance(last.motion.position, next.position),
                    glm::dot(next.position - from, heading), next};
        goesOn = time < lifetime && point.flown < projectile.range && m_points.size() < mostPoints;
        if (point.flown > projectile.range)
            point = partWay(last, point, (projectile.range - last.flown) / (point.flown - last.flown));
        m_points.push_back(point);
        goesOn = goesOn && !isEnough(point);
    }
}

std::optional<Arc::Point> Arc::passing(const Projectile& projectile, const Scene& scene, Vec3 from, Vec2 look,
                                       double Point::*measure, double value) {
    if (measure != &Point::range || !fliesParabola(projectile, scene))
        return Arc{projectile, scene, from, look, [&](const Point& last) { return last.*measure >= value; }}.where(
            measure, value);
    const Vec3 launch = directionOf(look) * *projectile.speed;
    const double time = value / glm::length(level(launch));
    const Vec3 fall = pullOn(projectile, scene) * time;
    // Simpson's rule gives the length of the curve.
    const double length =
        time / 6 * (*projectile.speed + 4 * glm::length(launch + fall / 2.0) + glm::length(launch + fall));
    if (time <= projectile.longestFlight() && length <= projectile.range)
        return Point{time, length, value, {from + (launch + fall / 2.0) * time, launch + fall}};
    return std::nullopt;
}

Arc Arc::upTo(const Projectile& projectile, const Scene& scene, double pitch, double Point::*measure, double farthest) {
    return {projectile, scene, Vec3{0}, {0, pitch}, [&](const Point& last) { return last.*measure >= farthest; }};
}

std::optional<Arc::Point> Arc::where(double Point::*measure, double value) const {
    const auto next =
        std::ranges::find_if(m_points, [&](const Point& point) { return point.*measure >= value - tolerance; });
    if (next == m_points.end())
        return std::nullopt;
    if (next == m_points.begin())
        return *next;
    const Point& before = *std::prev(next);
    return partWay(before, *next, (value - before.*measure) / ((*next).*measure - before.*measure));
}

LaunchAngles launchAnglesTo(const Projectile& projectile, const Scene& scene, Vec3 from, Vec3 to) {
    const Vec2 straight = lookAlong(to - from);
    if (projectile.speed && pullOn(projectile, scene).y < 0 && glm::length(level(to - from)) > 1e-3)
        return LaunchSolver{projectile, scene, from, to}.solve();
    return {.low = glm::distance(from, to) <= projectile.range ? std::optional{straight} : std::nullopt,
            .nearest = straight};
}

} // namespace sightline
