#pragma once

#include "core/combat/battlefield.h"

namespace sightline {

/// Brings back the pickups that are due.
void respawnPickups(Battlefield& field, double time);
/// Lets a fighter who has just walked from `from` take each pickup on its way that has no weapon and would help it.
void takePickupsPassed(Battlefield& field, std::size_t actor, Vec3 from, double time);
/// Gives a fighter the health, armour and ammunition of one of the scene's pickups, and takes that away.
void takePickup(Battlefield& field, std::size_t actor, std::size_t pickup, double time);

} // namespace sightline
