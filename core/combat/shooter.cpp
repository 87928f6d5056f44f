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

Shooter::Plan Shooter::plan(const ActionCycle& cycle, double earliest, double now, double nextTick) {
    Plan plan{cycle, cycle.nextShotTime().has_value(), std::max({now, earliest, nextPull(cycle)})};
    if (!plan.isPulled)
        plan.cycle.fire(plan.pullTime, INT_MAX);
    plan.shotTime = plan.cycle.nextShotTime().value_or(infinity);
    plan.aimTime = std::clamp(plan.shotTime, now, nextTick);
    plan.isImminent = plan.shotTime <= nextTick + tolerance || (!plan.isPulled && plan.pullTime < nextTick - tolerance);
    return plan;
}

std::optional<double> Shooter::letGoTime(Plan plan, Handling handling, double now, double nextTick, double leeway,
                                         const std::function<Stance(double)>& stanceAt, double control) {
    double from = plan.isPulled ? now : plan.pullTime;
    if (!plan.isPulled)
        handling.steady();
    while (const auto next = plan.cycle.nextShotTime()) {
        if (driftOfNextShot(plan.cycle, handling) > leeway)
            return from;
        if (*next > nextTick + tolerance)
            break;
        handling.shoot(*next, stanceAt(*next), control, plan.cycle.nextInterval());
        plan.cycle.shoot();
        from = *next + 2 * tolerance;
    }
    return std::nullopt;
}

bool Shooter::wantsSights(const Weapon& weapon, double range, bool hasThemUp) {
    constexpr double raisedFrom = 10;
    constexpr double loweredWithin = 7;
    return (weapon.spread.aiming < 1 || weapon.recoil.aiming < 1) && range >= (hasThemUp ? loweredWithin : raisedFrom);
}

Vec2 Shooter::withError(Vec2 look, Vec2 error) {
    // A degree of yaw is a shorter way for one who looks up or down.
    constexpr double narrowest = 0.1;
    return look + Vec2{error.x / std::max(std::cos(glm::radians(look.y)), narrowest), error.y};
}

Vec2 Shooter::turned(Vec2 aim, Vec2 toward, double most) {
    const Vec2 turn{wrapDegrees(toward.x - aim.x), toward.y - aim.y};
    return glm::length(turn) <= most ? toward : aim + glm::normalize(turn) * most;
}

Vec2 Shooter::errorOf(std::uint64_t draw, double settled) const {
    if (m_error == 0 && m_firstError == 0)
        return Vec2{0};
    RandomStream dice = m_dice;
    dice.skip(2 * draw);
    const auto [yaw, pitch] = dice.normalPair();
    return Vec2{yaw, pitch} * deviation(settled);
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
