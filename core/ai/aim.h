#pragma once

#include "core/combat/command.h"
#include "core/combat/simulation_state.h"

namespace sightline {

/// How a shot is to reach a point of a target.
struct FiringSolution {
    Vec2 look{0};
    double range = 0; ///< The metres that the shot flies to get there.
};

/// Returns the look that allows for drop, for wind and for the target's movement. The shot leaves `delay` seconds after
/// `time`, from the weapon in the shooter's hand.
FiringSolution firingSolution(const SimulationState& sim, std::size_t shooter, std::size_t target, Vec3 point,
                              double time, double delay);

/// Returns the order to hold fire if an ally may be hit, or if an object that the round cannot pass is in its way.
/// The aim is off by `error` degrees.
std::optional<order::HoldFire> obstructionOf(const SimulationState& sim, std::size_t shooter, std::size_t target,
                                             const FiringSolution& solution, double error, double time);

} // namespace sightline
