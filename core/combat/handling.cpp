#include "core/combat/handling.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sightline {
namespace {

double recovered(double time, double from, double rate) {
    return time > from + tolerance ? (time - from) * rate : 0;
}

} // namespace

Vec2 patternKick(const Recoil& recoil, std::size_t index) {
    if (index < recoil.start.size())
        return recoil.start[index] * recoil.scale;
    return recoil.loop.empty() ? Vec2{0}
                               : recoil.loop[(index - recoil.start.size()) % recoil.loop.size()] * recoil.scale;
}

Handling::Handling(const Weapon& weapon, std::int64_t seed, std::string_view owner)
    : m_weapon(std::make_shared<const Weapon>(weapon)), m_jitterDice(seed, owner, "jitter"),
      m_spreadDice(seed, owner, "spread"), m_spread(weapon.spread.min) {}

Handling::Aim Handling::shoot(double time, Stance stance, double control, std::optional<double> interval) {
    const Recoil& recoil = m_weapon->recoil;
    const Spread& spread = m_weapon->spread;
    m_recoil = recoilAt(time);
    if (m_recoil == Vec2{0} && time > m_recoilRecoversFrom + tolerance)
        m_nextKick = 0;
    const Aim aim{m_recoil, spreadAt(time, stance)};

    const Vec2 jitter = recoil.jitter * Vec2{m_jitterDice.between(-1, 1), m_jitterDice.between(-1, 1)};
    const bool kicks = m_nextKick < recoil.start.size() || !recoil.loop.empty() || recoil.start.empty();
    m_recoil += (patternKick(recoil, m_nextKick++) + (kicks ? jitter : Vec2{0})) *
                ((1 - control) * (stance.aiming ? recoil.aiming : 1));
    m_spread = std::min(bloomAt(time) + spread.perShot, std::max(spread.max, spread.min));
    const double nextDue = time + interval.value_or(m_weapon->interval());
    m_recoilRecoversFrom = nextDue + recoil.recoveryDelay;
    m_spreadRecoversFrom = nextDue + spread.recoveryDelay;
    return aim;
}

Vec3 Handling::scatter(const Mat3& look, double spread) {
    const double halfWidest = glm::radians(spread) / 2;
    const double share = m_spreadDice.unit();
    const double around = m_spreadDice.between(0, 2 * std::numbers::pi);
    // The sine of half the angle off the look. A cone's solid angle grows as the square of that.
    const double sine = m_weapon->spread.distribution == SpreadDistribution::Uniform
                            ? std::sqrt(share) * std::sin(halfWidest)
                            : std::sin(share * halfWidest);
    const double outward = 2 * sine * std::sqrt(1 - sine * sine);
    return look * Vec3{outward * std::cos(around), outward * std::sin(around), 2 * sine * sine - 1};
}

double Handling::spreadAt(double time, Stance stance) const {
    const Spread& spread = m_weapon->spread;
    return std::min(bloomAt(time) * stance.spreadMultiplier(spread) + (stance.running ? spread.runningAdd : 0), 180.0);
}

double Handling::bloomAt(double time) const {
    return std::max(m_weapon->spread.min,
                    m_spread - recovered(time, m_spreadRecoversFrom, m_weapon->spread.recoveryRate));
}

Vec2 Handling::recoilAt(double time) const {
    const double length = glm::length(m_recoil);
    const double left = length - recovered(time, m_recoilRecoversFrom, m_weapon->recoil.recoveryRate);
    return left > tolerance ? m_recoil * (left / length) : Vec2{0};
}

Vec2 Handling::absorb(double time, Vec2 input) {
    m_recoil = recoilAt(time);
    // A pattern that is back stays back, so that the next shot starts it over.
    if (m_recoil != Vec2{0})
        m_recoilRecoversFrom = std::max(m_recoilRecoversFrom, time);
    const Vec2 against = glm::clamp(input, glm::min(-m_recoil, 0.0), glm::max(-m_recoil, 0.0));
    m_recoil += against;
    return input - against;
}

} // namespace sightline
