#pragma once

#include "core/model/scene.h"
#include "core/model/weapon.h"

#include <span>

namespace sightline {

struct Motion {
    Vec3 position{0};
    Vec3 velocity{0};

    bool operator==(const Motion&) const = default;
};

/// A flying projectile after `seconds` in the scene's air, with nothing in its way.
Motion flown(const Motion& start, const Projectile& projectile, const Scene& scene, double seconds);

/// Does the same for many projectiles of one kind, with the same results and in less time.
void flyTogether(std::span<Motion> motions, const Projectile& projectile, const Scene& scene, double seconds);

/// Turned by at most `degrees`, at the same speed.
Vec3 steered(Vec3 velocity, Vec3 toward, double degrees);

inline Vec3 pullOn(const Projectile& projectile, const Scene& scene) {
    return {0, -scene.gravity * projectile.gravity, 0};
}

/// An engine's Euler step is one straight line, however many rays follow it.
inline int raysPerTick(const Scene& scene) {
    return scene.integrator == Integrator::Euler ? 1 : scene.raysPerStep;
}

} // namespace sightline
