#pragma once

#include "core/combat/actor_state.h"
#include "core/world/world_state.h"

namespace sightline {

/// Returns whether nothing solid lies between an actor's hands and a point, however far that is. What the point is in
/// does not count, since a pickup may have been sunk into a crate.
bool canReach(const WorldState& level, const ActorState& actor, Vec3 point);
/// Returns whether the other is within the actor's melee range, with nothing solid between them.
bool isInMeleeReach(const WorldState& level, const ActorState& actor, const ActorState& other);

} // namespace sightline
