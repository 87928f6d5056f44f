#pragma once

#include "core/combat/vitality.h"
#include "core/model/dice.h"
#include "core/model/explosive.h"

namespace sightline {

/// What one projectile does to a part of a target, at any distance.
struct HitDamage {
    double forPart = 1; ///< It multiplies the weapon's curve.
    double blast = 0;   ///< Of its explosive, which goes off where it hits. One with a fuse falls to the feet first.
    double burn = 0;    ///< In each second, if that explosive is a fire.
    double burnTime = 0;
    double meanRoll = 1;
    std::optional<std::size_t> part; ///< Its place among the target's own.

    static HitDamage of(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target,
                        const NamedEntry<BodyPart>& part);
    [[nodiscard]] double direct(const Weapon& weapon, double distance) const {
        return directDamage(weapon, forPart, distance, meanRoll);
    }
    [[nodiscard]] double splash() const { return blast + burn * burnTime; }
    [[nodiscard]] double at(const Weapon& weapon, double distance) const { return direct(weapon, distance) + splash(); }
};

/// A target that stands still under fire, outside any scene. It must be hit in order of time.
class Victim {
public:
    /// The character must outlive it.
    explicit Victim(const Character& character) : m_vitals(character) {}

    void take(double time, const Weapon& weapon, const HitDamage& hit, double directDamage);
    /// Lets the fires on it burn until then.
    void burnUntil(double time) {
        if (!m_burns.empty())
            burn(time);
    }
    /// It is infinite while it lives.
    [[nodiscard]] double deathTime() const { return m_deathTime; }
    [[nodiscard]] bool isDead() const { return m_deathTime < infinity; }

private:
    struct Burn {
        double until = 0;
        double rate = 0;
    };

    void burn(double time);

    Vitality m_vitals;
    std::vector<Burn> m_burns; ///< Those that end first come first.
    double m_burntUntil = 0;
    double m_deathTime = infinity;
};

} // namespace sightline
