#pragma once

#include "core/combat/damage.h"

namespace sightline {

/// A body's vitals through time: what hits take from them, and what comes back.
class Vitality : public Vitals {
public:
    /// What a hit did not take from health.
    struct Absorbed {
        double byShield = 0;
        double byArmor = 0;
    };

    /// The character must outlive it.
    explicit Vitality(const Character& character, std::optional<double> startingHealth = {});

    /// A time that has already passed changes nothing.
    void recoverUntil(double time);
    /// `part` is a place among the character's hitboxes.
    Absorbed take(double time, double damage, std::optional<std::size_t> part = {},
                  std::optional<double> armorPenetration = {});
    /// It goes on being hurt until then.
    void holdRecoveryUntil(double time) { m_lastHit = time; }
    /// Back to full health, with the armour and the shield that it died with.
    void revive(double time);
    /// Returns the least damage that kills it now, if all lands on one part.
    [[nodiscard]] double lethalOn(std::optional<std::size_t> part, std::optional<double> armorPenetration = {}) const;
    [[nodiscard]] bool recovers() const { return m_character->shield || m_character->regeneration; }

private:
    [[nodiscard]] bool hasOwnArmor(std::optional<std::size_t> part) const {
        return part && *part < m_partArmor.size() && m_partArmor[*part];
    }

    const Character* m_character;
    std::vector<std::optional<double>> m_partArmor; ///< It is empty if no part has any, so that a copy is cheap.
    double m_lastHit = -infinity;
    double m_recoveredUntil = 0;
};

} // namespace sightline
