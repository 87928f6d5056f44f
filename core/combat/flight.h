#pragma once

#include "core/model/scene.h"
#include "core/model/weapon.h"

namespace sightline {

struct Motion {
    Vec3 position{0};
    Vec3 velocity{0};
};

/// A flying projectile after `seconds` in the scene's air, with nothing in its way.
Motion flown(const Motion& start, const Projectile& projectile, const Scene& scene, double seconds);

/// How long a level shot takes to fly a path of that length, or none if it ends sooner.
std::optional<double> flightTime(const Projectile& projectile, const Scene& scene, double distance);

} // namespace sightline
