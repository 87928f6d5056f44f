#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// The scene as one shooter sees it.
struct ShooterView {
    const WorldState& level;
    std::span<const ActorState> actors;
    std::size_t shooter = 0;
    const Netcode* netcode = nullptr; ///< With this, the others stand where they did at `seenAt`.
    double seenAt = 0;

    static ShooterView of(const SimulationState& sim, std::size_t shooter, double time);
};

/// The first thing on a straight line.
struct AimHit {
    Vec3 point{0}; ///< With nothing there, the line's end.
    std::optional<std::size_t> object;
    std::optional<std::size_t> actor;
};

AimHit firstHitOn(const ShooterView& view, Ray ray, std::span<const std::size_t> ignored = {});

/// Where an actor's next shot leaves, and which way, before spread.
struct Muzzle {
    Vec3 from{0};
    Vec2 look{0};

    // The rest is for third person only.
    Vec3 camera{0};
    std::optional<AimHit> target;     ///< What is under the crosshair.
    double angle = 0;                 ///< Between the look and the way from the fire point to that.
    std::vector<std::size_t> corners; ///< The objects that the shot ignores.
};

/// Whether a shot would have to turn too far from the look to reach the crosshair, and so flies straight.
inline bool isTooFarToTurn(const ThirdPerson& view, double degrees) {
    return degrees > view.maxAngle + tolerance;
}

Muzzle muzzleOf(const ShooterView& view, Vec2 look, const Projectile& projectile);
/// Where a straight shot lands, if it cannot reach what is under the crosshair.
std::optional<Vec3> shortLanding(const ShooterView& view, const Muzzle& muzzle);

} // namespace sightline
