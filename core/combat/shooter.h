#pragma once

#include "core/combat/action_cycle.h"
#include "core/combat/handling.h"
#include "core/model/character.h"

#include <functional>

namespace sightline {

/// The one model of how a person aims. `shoot`, `fight` and the practical time to kill all go by it.
class Shooter {
public:
    /// One who has let go of the trigger pulls again this long after the last shot, and has aimed anew by then.
    static constexpr double pause = 0.25;

    /// What it means to do with the trigger, from one tick to the next.
    struct Plan {
        ActionCycle cycle; ///< With the trigger pulled.
        bool isPulled = false;
        double pullTime = 0;
        double shotTime = 0;     ///< It is infinite if the weapon is spent.
        double aimTime = 0;      ///< The moment that it aims for.
        bool isImminent = false; ///< It is about to pull or to fire.
    };

    /// The dice are keyed by `owner`.
    Shooter(const Character& character, std::int64_t seed, std::string_view owner);

    /// Each returns how far off its aim is, as [yaw, pitch], `settled` seconds after it took its target. The first is
    /// drawn anew for each attack, and the second four times a second.
    [[nodiscard]] Vec2 errorOfAttack(std::uint64_t attack, double settled) const {
        return errorOf(2 * attack, settled);
    }
    [[nodiscard]] Vec2 errorAt(double time, double settled) const;
    /// Returns the standard deviation of those errors.
    [[nodiscard]] double deviation(double settled) const {
        return m_error + m_firstError * (settled > 0 ? std::exp2(-settled / m_settleTime) : 1);
    }

    /// Returns the degrees by which the aim may be off a target that is this many metres wide to each side.
    static double leeway(double halfWidth, double range) { return glm::degrees(std::atan2(halfWidth, range)); }
    /// Returns by how many degrees recoil would put the next shot off, or 0 within a burst, which cannot be cut short.
    /// The shooter lets go if that is more than its leeway.
    static double driftOfNextShot(const ActionCycle& cycle, const Handling& handling);
    /// Returns the earliest time at which it pulls a trigger that it has let go of.
    static double nextPull(const ActionCycle& cycle) { return cycle.lastShotTime() + pause; }

    /// `earliest` is when it is ready to fire, whatever the weapon.
    static Plan plan(const ActionCycle& cycle, double earliest, double now, double nextTick);
    /// Goes through the shots up to the next tick, and the first after them. Returns when to let go, if one of them
    /// would be off by more than the leeway.
    static std::optional<double> letGoTime(Plan plan, Handling handling, double now, double nextTick, double leeway,
                                           const std::function<Stance(double)>& stanceAt, double control);
    static bool wantsSights(const Weapon& weapon, double range, bool hasThemUp);
    /// Returns a look that is off by an error.
    static Vec2 withError(Vec2 look, Vec2 error);
    /// Returns the aim after a turn of at most so many degrees.
    static Vec2 turned(Vec2 aim, Vec2 toward, double most);
    static double degreesToTurn(Vec2 aim, Vec2 toward) {
        return glm::length(Vec2{wrapDegrees(toward.x - aim.x), toward.y - aim.y});
    }

private:
    [[nodiscard]] Vec2 errorOf(std::uint64_t draw, double settled) const;

    double m_error;
    double m_firstError;
    double m_settleTime;
    RandomStream m_dice;
};

/// Returns how long a character takes to react to an enemy who comes into sight in a tick.
double reactionTimeOf(const Character& character, std::int64_t seed, std::string_view actor, std::uint64_t tick);

/// Returns half the width of a body part, or with none of the character's capsule.
double halfWidthOf(const Character& character, const BodyPart* part);

} // namespace sightline
