#include "core/analysis/weapons/trajectory.h"

namespace sightline {

Trajectory::Sighting Trajectory::Sighting::suitedTo(const Projectile& projectile) {
    if (!projectile.isSlow()) {
        const double farthest = std::min(projectile.range, 500.0);
        return {.zero = std::ceil(farthest / 5), .farthest = farthest};
    }
    const double pitch = projectile.acceleration > 0 || projectile.gravity <= 0 ? 2 : 35;
    const Arc lob{
        projectile, Scene{}, Vec3{0}, {0, pitch}, [](const Arc::Point& last) { return last.motion.position.y < -2; }};
    return {.pitch = pitch, .farthest = std::clamp(std::ceil(lob.points().back().range / 5) * 5, 5.0, 500.0)};
}

std::optional<double> Trajectory::heightOn(const Arc& arc, double range) const {
    const auto point = arc.where(&Arc::Point::range, range);
    return point ? std::optional{point->motion.position.y - setup.sighting.lineHeight()} : std::nullopt;
}

Trajectory Trajectory::of(const Setup& setup, const Trajectory* /*earlier*/, const std::stop_token& /*stop*/) {
    const Sighting& sighting = setup.sighting;
    Trajectory trajectory{setup, sighting.pitch};
    const auto arcIn = [&](const Scene& air, const Weapon& weapon) {
        return Arc::upTo(weapon.projectile, air, trajectory.pitch, &Arc::Point::range, sighting.farthest);
    };
    // Sights are zeroed on a calm day.
    Scene stillAir = setup.air;
    stillAir.wind = Vec3{0};
    for (const auto& [name, weapon] : setup.weapons) {
        if (sighting.zero > 0) {
            const LaunchAngles lobs =
                launchAnglesTo(weapon.projectile, stillAir, Vec3{0}, {0, sighting.sightHeight, -sighting.zero});
            trajectory.pitch = lobs.best(Lob::Low).y;
            trajectory.reachesZero = lobs.low.has_value();
        }
        trajectory.arcs.push_back(arcIn(setup.air, weapon));
    }
    Scene stepped = setup.air;
    stepped.integrator = Integrator::Euler;
    for (const double rate : engineRates) {
        stepped.tickRate = rate;
        trajectory.engine.push_back(arcIn(stepped, trajectory.weapon()));
    }
    return trajectory;
}

Scene airOf(const Scene& scene) {
    return {.tickRate = scene.tickRate,
            .gravity = scene.gravity,
            .wind = scene.wind,
            .integrator = scene.integrator,
            .raysPerStep = scene.raysPerStep};
}

} // namespace sightline
