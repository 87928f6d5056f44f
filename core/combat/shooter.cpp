#include "core/combat/shooter.h"

#include "core/world/solid.h"

namespace sightline {

Shooter::Shooter(const Character& character, std::int64_t seed, std::string_view owner)
    : m_error(character.aimError), m_firstError(character.firstAimError), m_settleTime(character.settleTime),
      m_dice(seed, owner, "aim") {}

Vec2 Shooter::errorAt(double time, double settled) const {
    constexpr double drawsPerSecond = 4;
    return errorOf(2 * static_cast<std::uint64_t>((time + tolerance) * drawsPerSecond) + 1, settled);
}

double Shooter::driftOfNextShot(const ActionCycle& cycle, const Handling& handling) {
    return cycle.isWithinBurst() ? 0 : glm::length(handling.recoilAt(*cycle.nextShotTime()));
}

Vec2 Shooter::errorOf(std::uint64_t draw, double settled) const {
    if (m_error == 0 && m_firstError == 0)
        return Vec2{0};
    RandomStream dice = m_dice;
    dice.skip(2 * draw);
    const auto [yaw, pitch] = dice.normalPair();
    return Vec2{yaw, pitch} * (m_error + m_firstError * (settled > 0 ? std::exp2(-settled / m_settleTime) : 1));
}

double reactionTimeOf(const Character& character, std::int64_t seed, std::string_view actor, std::uint64_t tick) {
    if (character.reactionSpread == 0)
        return character.reactionTime;
    RandomStream dice{seed, actor, "reaction"};
    dice.skip(2 * tick);
    return std::max(character.reactionTime + character.reactionSpread * dice.normalPair().first, 0.0);
}

double halfWidthOf(const Character& character, const BodyPart* part) {
    const auto solid = part ? Solid::from(*part) : std::nullopt;
    return solid ? std::min(solid->bounds().half().x, solid->bounds().half().y) : character.radius;
}

} // namespace sightline
