#pragma once

#include "core/base/math.h"
#include "core/model/character.h"
#include "core/model/material.h"
#include "core/model/weapon.h"

#include <algorithm>
#include <cmath>

namespace sightline {

struct Vitals {
    double health = 0;
    double armor = 0;
    double shield = 0;

    [[nodiscard]] bool isAlive() const { return health > tolerance; }
    /// Returns the least damage in all that kills, however it is divided into hits.
    [[nodiscard]] double lethalDamage(double armorShare) const {
        return shield + std::min(health + armor, armorShare < 1 ? health / (1 - armorShare) : infinity);
    }
};

inline Vitals afterHit(Vitals before, double damage, double armorShare) {
    const double shielded = std::min(before.shield, damage);
    const double absorbed = std::min(before.armor, (damage - shielded) * armorShare);
    return {.health = before.health - (damage - shielded - absorbed),
            .armor = before.armor - absorbed,
            .shield = before.shield - shielded};
}

/// Returns the share of a hit that armour takes while it lasts.
inline double armorShareOf(const Character& character, std::optional<double> armorPenetration) {
    return armorPenetration ? 1 - *armorPenetration : character.armorShare;
}

/// The least damage in all that kills one who is unhurt, on a part that has no armour of its own.
inline double lethalDamage(const Character& character) {
    return Vitals{character.health, character.armor, character.shieldRefill().most}.lethalDamage(character.armorShare);
}

inline double rounded(double damage, Rounding rounding) {
    if (rounding == Rounding::None)
        return damage;
    return std::floor(damage + (rounding == Rounding::Nearest ? 0.5 : 0) + tolerance);
}

/// What passing through a material does to a projectile's damage. With 0 it cannot pass.
inline double pierceMultiplier(const Projectile& projectile, std::string_view materialName, const Material& material) {
    if (projectile.penetration == 0)
        return 0;
    if (const double* own = projectile.piercing.find(materialName))
        return *own;
    return projectile.explosive.empty() ? material.pierce : 0;
}

/// Returns whether a key such as "leg" is a word of a part's name, as of "Left Leg" and "legs".
bool isWordOfPart(std::string_view key, std::string_view part);

/// Returns the weapon's multiplier for one of a character's parts, or else the part's own. A key that names none of the
/// parts serves each that has it as a word, and of several such keys the longest does.
double partMultiplier(const Weapon& weapon, const Named<BodyPart>& parts, const NamedEntry<BodyPart>& part);

/// Returns the damage of one pellet that has met nothing on its way, before armour. `roll` is that of its dice.
inline double directDamage(const Weapon& weapon, double forPart, double distance, double roll = 1) {
    return rounded(weapon.damage.at(distance) * forPart * roll, weapon.rounding);
}

} // namespace sightline
