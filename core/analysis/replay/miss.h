#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/world/solid.h"

namespace sightline {

/// Where a projectile that hit nobody came nearest to an enemy, and why it was no nearer.
struct Miss {
    /// Each is the metres by which one cause took the shot away from the target. One that brought it nearer is below 0.
    /// Less the `girth`, they sum to how far it would have passed with nothing in its way.
    struct Shares {
        double aim = 0;
        double recoil = 0;
        double spread = 0;
        double drop = 0;
        double wind = 0;
        double movement = 0;
        double latency = 0;
        double girth = 0; ///< From the middle of the nearest hitbox to its edge.
    };

    ActorStatus target;          ///< As it stood.
    std::vector<Solid> hitboxes; ///< The same.
    std::string part;            ///< The nearest.
    Vec3 passing{0};             ///< The projectile's nearest point.
    Vec3 nearest{0};             ///< The hitbox's.
    double by = 0;
    std::optional<Shares> shares;    ///< There are none if it would have hit, or fallen short, with nothing in its way.
    const Event* obstacle = nullptr; ///< The impact that stopped or turned it before it got there, if one did.

    /// `shot` is a ShotEvent of the run. Returns nothing if it hit somebody, had no living enemy, or has yet to pass
    /// one.
    static std::optional<Miss> of(const SceneRun& run, const Event& shot);
};

} // namespace sightline
