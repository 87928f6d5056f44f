#pragma once

#include "core/combat/battlefield.h"

namespace sightline {

/// The first thing on a straight line, as a shooter sees the scene.
struct Sighted {
    Vec3 point{0}; ///< With nothing there, the line's end.
    std::optional<std::size_t> object;
    std::optional<std::size_t> fighter;
};

Sighted sightedOn(const Battlefield& field, std::size_t viewer, Ray ray, double time,
                  std::span<const std::size_t> ignored = {});

/// Where a fighter's next shot leaves, and which way, before spread.
struct Muzzle {
    Vec3 from{0};
    Vec2 look{0};
    // The rest is for third person only.
    std::optional<Sighted> target;    ///< What is under the crosshair.
    std::vector<std::size_t> corners; ///< The objects that the shot ignores.
};

/// The fighter must have a weapon in hand.
Muzzle muzzleOf(const Battlefield& field, std::size_t shooter, double time);

/// Where a straight shot lands, if it cannot reach what is under the crosshair.
std::optional<Vec3> shortLanding(const Battlefield& field, std::size_t shooter, const Muzzle& muzzle, double time);

} // namespace sightline
