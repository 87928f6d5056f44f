#pragma once

#include "core/model/machine.h"
#include "core/model/path.h"

#include <stop_token>

namespace sightline {

/// Returns the machine with a position for each state and for "any state". Those that had none are moved about a
/// lattice until arrows are short, seldom cross, and pass through no state. The same machine always gets the same.
Machine withStatesPlaced(Machine machine, const std::stop_token& stop = {});

/// Moves the states round one that has grown, and those round the states that hold it, until none lies on another.
Machine withRoomFor(Machine machine, const Path& state);

} // namespace sightline
