#pragma once

#include "core/combat/projectile/projectile_state.h"
#include "core/combat/simulation_state.h"

namespace sightline {

struct Throw {
    Vec2 look{0};
    Vec3 burst{0};
    double miss = infinity; ///< The metres from the burst to the point that was asked for.
};

/// Flies a grenade through the level as that is now, with no spread, and returns where and when it ends. That time is
/// infinite if it is still going after 30 s. If `legs` is not null, its way is added to that.
std::pair<Vec3, double> burstOf(const SimulationState& sim, std::size_t thrower, const Weapon& weapon, Vec2 look,
                                double time, ProjectileState::Legs* legs = nullptr);

/// Returns the look from which a grenade bursts nearest to a point, once it has bounced and rolled through the level as
/// that is now.
Throw bestThrowTo(const SimulationState& sim, std::size_t thrower, const Weapon& weapon, Vec3 point, double time);

} // namespace sightline
