#pragma once

#include "core/ai/perception.h"

namespace sightline {

/// Returns whether no sight point of an actor would be in sight from `threat`, were it to stand at `spot`.
bool isHiddenAt(const SimulationState& sim, const ActorState& actor, Vec3 spot, Vec3 threat, double time);

/// Fills in those of the senses that are sensed on demand which are `wanted`.
void senseSurroundings(Senses& senses, SenseSet wanted, const SimulationState& sim, std::size_t actor,
                       const Perception& perception, double time);

} // namespace sightline
