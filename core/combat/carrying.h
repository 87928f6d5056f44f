#pragma once

#include "core/combat/battlefield.h"

namespace sightline {

// Changing what a fighter holds. Whatever comes to hand takes its switch time, and a reload under way is cancelled.

/// Does nothing unless it carries one of that name beside the one in hand.
void switchWeapon(Battlefield& field, std::size_t actor, NameId weapon, double time);
/// Leaves the one in hand on the ground, with its rounds.
void dropWeapon(Battlefield& field, std::size_t actor, double time);
void pickUpWeapon(Battlefield& field, std::size_t actor, double time);

/// The nearest of the field's loose weapons within 2 m of the fighter's body.
std::optional<std::size_t> looseWithinReach(const Battlefield& field, const Fighter& fighter);

} // namespace sightline
