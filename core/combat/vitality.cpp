#include "core/combat/vitality.h"

namespace sightline {

Vitality::Vitality(const Character& character, std::optional<double> startingHealth)
    : Vitals{startingHealth.value_or(character.health), character.armor, character.shieldRefill().most},
      m_character(&character) {
    if (std::ranges::any_of(character.parts, [](const auto& part) { return part.value.armor.has_value(); }))
        for (const auto& part : character.parts)
            m_partArmor.push_back(part.value.armor);
}

void Vitality::recoverUntil(double time) {
    if (!recovers() || !isAlive() || time <= m_recoveredUntil)
        return;
    health = m_character->healthRefill().after(health, m_recoveredUntil, time, m_lastHit);
    shield = m_character->shieldRefill().after(shield, m_recoveredUntil, time, m_lastHit);
    m_recoveredUntil = time;
}

Vitality::Absorbed Vitality::take(double time, double damage, std::optional<std::size_t> part,
                                  std::optional<double> armorPenetration) {
    recoverUntil(time);
    m_lastHit = std::max(m_lastHit, time);
    double& pool = hasOwnArmor(part) ? *m_partArmor[*part] : armor;
    const Vitals after = afterHit({health, pool, shield}, damage, armorShareOf(*m_character, armorPenetration));
    const Absorbed absorbed{shield - after.shield, pool - after.armor};
    std::tie(health, pool, shield) = std::tie(after.health, after.armor, after.shield);
    return absorbed;
}

void Vitality::revive(double time) {
    health = m_character->health;
    m_recoveredUntil = time;
}

double Vitality::lethalOn(std::optional<std::size_t> part, std::optional<double> armorPenetration) const {
    return Vitals{health, hasOwnArmor(part) ? *m_partArmor[*part] : armor, shield}.lethalDamage(
        armorShareOf(*m_character, armorPenetration));
}

} // namespace sightline
