#pragma once

#include "core/base/result.h"
#include "core/combat/command.h"

namespace sightline {

/// Returns the command that an action of a script or of a player stands for. It refuses a name that the scene lacks.
Result<Command> commandFor(const Scene& scene, const Action& action);

} // namespace sightline
