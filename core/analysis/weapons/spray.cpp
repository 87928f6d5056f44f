#include "core/analysis/weapons/spray.h"

#include "core/combat/action_cycle.h"
#include "core/edit/recoil_edits.h"

namespace sightline {

std::vector<SprayShot> spray(Weapon weapon, const SprayOptions& options) {
    weapon.magazine = options.shots;
    ActionCycle cycle{weapon};
    Handling handling{weapon, options.seed, "spray"};
    std::vector<SprayShot> shots;
    cycle.fire(0, options.shots);
    while (const auto time = cycle.nextShotTime()) {
        const auto [recoil, spread] =
            handling.shoot(*time, options.stance, options.recoilControl, cycle.nextInterval());
        SprayShot& shot = shots.emplace_back(SprayShot{*time, recoil, spread, {}, cycle.nextInterval()});
        // As a difference, so that a pattern that climbs past straight up keeps its angles.
        const Mat3 look = rotationMatrix({recoil, 0});
        const Vec2 center = lookAlong(-look[2]);
        for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
            const Vec2 off = lookAlong(handling.scatter(look, spread)) - center;
            shot.offsets.push_back(spread > 0 ? recoil + Vec2{wrapDegrees(off.x), off.y} : recoil);
        }
        cycle.shoot();
    }
    return shots;
}

int shotsToShow(const Weapon& weapon) {
    constexpr int withoutPattern = 10;
    const int holes = static_cast<int>(holesOf(weapon.recoil).size());
    return holes > 1 ? holes : std::clamp(weapon.magazine, 1, withoutPattern);
}

} // namespace sightline
