#include "core/world/footing.h"

namespace sightline {

std::optional<double> floorUnder(const Level& level, const Character& body, Vec3 feet) {
    constexpr double groundContact = 1e-6;
    const Ray down{feet + worldUp * (body.stepHeight + groundContact), -worldUp};
    const auto hit = level.closestHit(down, [](const ObjectHit& each) { return each.passage.enter >= 0; });
    // Rounded, so that a floor at 0 leaves an actor at exactly 0.
    return hit ? std::optional{snapped(down.at(hit->passage.enter).y, tolerance)} : std::nullopt;
}

} // namespace sightline
