#pragma once

#include "core/formats/levels/quake/game_rules.h"
#include "core/model/explosive.h"
#include "core/model/scene.h"
#include "core/model/weapon.h"

/// Quake's weapons and items, by the figures of id Software's weapons.qc and items.qc.
namespace sightline::quake {

struct Item {
    std::string name;
    Pickup pickup;
    Vec3 center{0}; ///< From its origin, in the map's units. Quake's boxes have their origin at a corner.
};

/// Returns none unless the entity is a weapon, health, armour or ammunition. Another game's weapon or ammunition
/// becomes the nearest of Quake's.
std::optional<Item> itemOf(const Entity& entity, Game game);

/// The weapon that a player starts with.
inline constexpr const char* firstWeapon = "Quake shotgun";

/// Quake has no magazines. Here one holds the shots of a small box of ammunition, and reloading adds no wait.
Named<Weapon> quakeWeapons();
Named<Explosive> quakeExplosives();

} // namespace sightline::quake
