#pragma once

#include "core/formats/levels/quake/player_probe.h"

namespace sightline::quake {

/// A trigger_push, in metres.
struct Push {
    Bounds bounds;
    Vec3 velocity{0};    ///< A player has it all the while inside.
    bool isWind = false; ///< As in Half-Life, the upward part is an acceleration, which gravity works against.
};

struct Landing {
    Vec3 feet{0};
    double seconds = 0;
};

/// Flies a player from `start` through every push on the way. Where the throw alone would not get the player
/// anywhere, the player steers for the ledge that takes the least steering. Returns none if there is nowhere to land.
std::optional<Landing> landingFrom(Vec3 start, std::span<const Push> pushes, const PlayerProbe& probe, double gravity);

} // namespace sightline::quake
