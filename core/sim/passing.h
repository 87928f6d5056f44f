#pragma once

#include "core/sim/mover.h"

/// How fighters keep out of each other, and still get by.
namespace sightline {

/// Returns the living fighter whom a stride would first run into, if any.
std::optional<std::size_t> fighterInTheWay(const Battlefield& field, std::size_t walker, Vec2 offset);

/// Cuts short a stride that has yet to be published, if a wall has turned it into someone.
void backOffFighters(const Battlefield& field, Mover& mover, std::size_t walker);

/// Takes a stride that `other` is in the way of. A walker goes round on whichever side is free. If neither is, an idle
/// ally makes way, and so does one of higher rank who is coming the other way.
void strideRound(Battlefield& field, std::span<Mover> movers, std::size_t walker, std::size_t other, Vec2 offset);
/// The same for one who is steered by hand, and so only slides along the other.
void strideAgainst(Battlefield& field, Mover& mover, std::size_t walker, std::size_t other, Vec2 offset);

} // namespace sightline
