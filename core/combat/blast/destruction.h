#pragma once

#include "core/combat/blast/detonation.h"

namespace sightline {

/// A blast's last stage: it breaches or breaks the destructible candidates, and pushes rigid bodies.
void applyDestruction(Detonation& blast, std::span<const std::size_t> candidates);

} // namespace sightline
