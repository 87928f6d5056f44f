#pragma once

#include "core/combat/simulation_state.h"
#include "core/nav/navigator.h"

namespace sightline {

/// An action with its names turned into indices, or a charge's own timer.
struct Command {
    Action action;
    std::optional<std::size_t> actor;
    std::optional<std::size_t> target; ///< Whom it aims at or hurts.
    std::optional<std::size_t> charge;

    static Command from(const Scene& scene, Action action);
};

/// Carries out a command, whether a script or a player gave it.
void execute(SimulationState& sim, Navigator& navigator, const Command& command);

} // namespace sightline
