#pragma once

#include "core/analysis/explanation.h"
#include "core/analysis/spray.h"
#include "core/model/character.h"

namespace sightline {

Explanation explainKill(const NamedEntry<Weapon>& weapon, const NamedEntry<Character>& target, double distance);

/// Why shot number `index` of a spray, counted from 0, went where it did.
Explanation explainShot(const NamedEntry<Weapon>& weapon, const SprayOptions& options, std::span<const SprayShot> shots,
                        std::size_t index);

/// Such as "+0.5°, −0.25°".
std::string anglesText(Vec2 angles);

} // namespace sightline
