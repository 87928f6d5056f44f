#pragma once

#include "core/combat/flight.h"

#include <functional>
#include <span>

namespace sightline {

/// A projectile's way with nothing to meet or to home on, step by step as a run would fly it.
class Arc {
public:
    struct Point {
        double time = 0;
        double flown = 0;
        double range = 0; ///< Level, along the heading of the shot.
        Motion motion;    ///< A hitscan's velocity is only its direction.
    };
    using Enough = std::function<bool(const Point& last)>;

    /// It goes on until the projectile ends, or until `isEnough` says so. In a vacuum, where a long step is as exact as
    /// a short one, each is at least `longStep` seconds.
    Arc(const Projectile& projectile, const Scene& scene, Vec3 from, Vec2 look, const Enough& isEnough,
        double longStep = 0);
    /// Returns where `measure` first has a value, as `where` does, but with no steps if a formula gives it.
    static std::optional<Point> passing(const Projectile& projectile, const Scene& scene, Vec3 from, Vec2 look,
                                        double Point::*measure, double value);
    /// From the origin to the north, until `measure` is at least `farthest`.
    static Arc upTo(const Projectile& projectile, const Scene& scene, double pitch, double Point::*measure,
                    double farthest);

    [[nodiscard]] std::span<const Point> points() const { return m_points; }
    /// Where `measure` first has that value. None if it falls short.
    [[nodiscard]] std::optional<Point> where(double Point::*measure, double value) const;

private:
    std::vector<Point> m_points;
};

/// The looks that carry a shot through a point.
struct LaunchAngles {
    std::optional<Vec2> low;  ///< None if the point is out of reach.
    std::optional<Vec2> high; ///< None too if that arc outlasts the projectile, or the shot does not fall.
    Vec2 nearest{0};          ///< The look that comes nearest, for a point that is out of reach.

    /// The one that is asked for, or else the next best.
    [[nodiscard]] Vec2 best(Lob wanted) const { return (wanted == Lob::High && high ? high : low).value_or(nearest); }
};

LaunchAngles launchAnglesTo(const Projectile& projectile, const Scene& scene, Vec3 from, Vec3 to);

} // namespace sightline
