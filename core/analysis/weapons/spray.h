#pragma once

#include "core/combat/handling.h"

namespace sightline {

struct SprayOptions {
    int shots = 1;
    std::int64_t seed = 1;
    Stance stance;
    double recoilControl = 0;

    bool operator==(const SprayOptions&) const = default;
};

/// Angles are [yaw, pitch] in degrees from where the first shot was aimed.
struct SprayShot {
    double time = 0;
    Vec2 recoil{0};
    double spread = 0;
    std::vector<Vec2> offsets; ///< Where each pellet went.
    double interval = 0;       ///< Until the next was due.
};

/// Fires as fast as the weapon allows, with no reloads.
std::vector<SprayShot> spray(Weapon weapon, const SprayOptions& options);

/// Through the pattern once, or for a weapon with none enough to show its spread.
int shotsToShow(const Weapon& weapon);

} // namespace sightline
