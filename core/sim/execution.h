#pragma once

#include "core/combat/command.h"
#include "core/combat/simulation_state.h"
#include "core/nav/navigator.h"

namespace sightline {

/// Carries out a command, whoever gave it. Most orders do nothing for an actor who is dead.
void execute(SimulationState& sim, Navigator& navigator, const Command& command);

} // namespace sightline
