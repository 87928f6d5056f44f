#pragma once

#include "core/base/random.h"
#include "core/model/weapon.h"

namespace sightline {

/// The states that a shooter is in.
struct Stance {
    bool running = false;
    bool airborne = false;
    bool aiming = false;
    bool crouched = false;

    [[nodiscard]] double spreadMultiplier(const Spread& spread) const {
        return (running ? spread.running : 1) * (airborne ? spread.airborne : 1) * (aiming ? spread.aiming : 1) *
               (crouched ? spread.crouched : 1);
    }
    bool operator==(const Stance&) const = default;
};

/// The kick after shot number `index`, counted from 0, scaled but without jitter.
Vec2 patternKick(const Recoil& recoil, std::size_t index);

/// Where a weapon's shots go: the recoil that firing builds up, the spread, and their recovery.
class Handling {
public:
    struct Aim {
        Vec2 recoil{0};
        double spread = 0;
    };

    /// It keeps a copy of the weapon. The dice are keyed by `owner`.
    Handling(const Weapon& weapon, std::int64_t seed, std::string_view owner);

    /// Gives the recoil and spread of a shot at `time`, and then kicks. `control` is the share pulled against.
    /// `interval` is the ActionCycle's next, if that may differ from the weapon's own.
    Aim shoot(double time, Stance stance, double control, std::optional<double> interval = {});
    /// One projectile's direction, within `spread` degrees of the way that `look` faces.
    Vec3 scatter(const Mat3& look, double spread);
    /// That a shot at `time` would have.
    [[nodiscard]] double spreadAt(double time, Stance stance) const;

    /// How far the look is still off.
    [[nodiscard]] Vec2 recoilAt(double time) const;
    /// Takes look input that goes against the recoil off what is left to recover, and returns the rest of it.
    Vec2 absorb(double time, Vec2 input);
    /// Takes off all that is left to recover, as aiming again does.
    void steady() { m_recoil = Vec2{0}; }

private:
    [[nodiscard]] double bloomAt(double time) const;

    std::shared_ptr<const Weapon> m_weapon;
    RandomStream m_jitterDice;
    RandomStream m_spreadDice;
    Vec2 m_recoil{0};
    std::size_t m_nextKick = 0;
    double m_spread;
    double m_recoilRecoversFrom = infinity;
    double m_spreadRecoversFrom = infinity;
};

} // namespace sightline
