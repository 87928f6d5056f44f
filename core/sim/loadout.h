#pragma once

#include "core/sim/simulation.h"

namespace sightline {

struct Battlefield;

Loadout loadoutOf(const Battlefield& field, std::size_t actor, double time);

} // namespace sightline
