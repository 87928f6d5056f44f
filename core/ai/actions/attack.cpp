#include "core/ai/actions/attack.h"

#include "core/ai/aim.h"
#include "core/model/dice.h"

#include <boost/container/static_vector.hpp>

namespace sightline {
namespace {

/// Returns the points of the target as the thinker sees them, best first, or else the middle of where it was last
/// known.
boost::container::static_vector<Vec3, 2> pointsToAttack(const ActionContext& context, std::size_t target) {
    const ActorState& other = context.sim.actors[target];
    const auto visible = context.perception.visiblePoint();
    if (!visible)
        return {context.perception.lastKnownPosition() + worldUp * (other.character->height / 2)};
    const Vec3 lag =
        context.sim.placementOf(target, context.time, context.sim.ageOfView(context.self())).position - other.position;
    // Its head may show over a window that the round cannot pass.
    if (*visible == other.middle())
        return {*visible + lag, other.eyes() + lag};
    return {*visible + lag};
}

void face(const ActionContext& context, std::size_t target) {
    context.give(order::Turn{context.self().lookToward(pointsToAttack(context, target).front())});
}

/// Returns when the wind-up ends. Within the tolerance of a tick, that is at the tick.
double windUpEnd(const ActionContext& context) {
    const double end = context.startTime + context.self().character->attackTime;
    return end <= context.time + tolerance ? context.time : end;
}

/// What falls between this tick and the next is ordered now, so that it happens at its own moment.
bool isDue(const ActionContext& context, double time) {
    return time < context.nextTick() - tolerance;
}

bool isSpent(const CarriedWeapon& firearm, double time) {
    return firearm.cycle.roundsAt(time) == 0 && firearm.cycle.reserveAt(time) == 0;
}

/// Returns whether it has another weapon to draw.
bool drawSpare(const ActionContext& context) {
    const std::vector<CarriedWeapon>& firearms = context.self().firearms;
    const auto spare =
        std::ranges::find_if(firearms, [&](const CarriedWeapon& each) { return !isSpent(each, context.time); });
    if (spare != firearms.end())
        context.give(order::Switch{context.sim.events.names()[spare->name]});
    return spare != firearms.end();
}

/// Turns to the first point of the target that a shot can get to. If there is none, it returns why.
std::optional<order::HoldFire> takeAim(const ActionContext& context, std::size_t target, double shotTime) {
    const double delay = std::clamp(shotTime, context.time, context.nextTick()) - context.time;
    std::optional<order::HoldFire> hold;
    std::optional<Vec2> look;
    for (const Vec3 point : pointsToAttack(context, target)) {
        const FiringSolution solution = firingSolution(context.sim, context.id, target, point, context.time, delay);
        // The way matters only once the trigger is about to be pulled.
        const bool isImminent = isDue(context, shotTime - context.self().firearm()->weapon->fireDelay);
        const auto obstruction =
            isImminent ? obstructionOf(context.sim, context.id, target, solution, context.time) : std::nullopt;
        if (!look || !obstruction)
            std::tie(look, hold) = std::pair{solution.look, obstruction};
        if (!obstruction)
            break;
    }
    context.give(order::Turn{*look});
    return hold;
}

/// Returns the time of the last shot that the trigger asks for.
double lastShotTime(ActionCycle cycle, double otherwise) {
    while (const auto time = cycle.nextShotTime()) {
        otherwise = *time;
        cycle.shoot();
    }
    return otherwise;
}

} // namespace

void MeleeAction::decide(const ActionContext& context) {
    const auto target = context.perception.target();
    if (target)
        face(context, *target);
    const double time = windUpEnd(context);
    if (progress.doneAt < infinity || !isDue(context, time))
        return;
    progress.doneAt = time;
    if (target) {
        const Dice damage = Dice::from(context.self().character->meleeDamage).value_or(Dice{});
        context.giveAt(time, order::Strike{*target, damage.roll(context.memory.meleeDice)});
    }
}

void ShootAction::decide(const ActionContext& context) {
    const auto target = context.perception.target();
    const CarriedWeapon* firearm = context.self().firearm();
    const bool hasPulled = progress.doneAt < infinity;
    if (!target || !firearm || isSpent(*firearm, context.time)) {
        if (target)
            face(context, *target);
        const bool isDrawing = target && firearm && drawSpare(context);
        if (!hasPulled && !isDrawing && isDue(context, windUpEnd(context)))
            progress.doneAt = windUpEnd(context);
        return;
    }

    const Weapon& weapon = *firearm->weapon;
    const int shots = weapon.mode == FireMode::Burst ? weapon.burst : 1;
    ActionCycle pulled = firearm->cycle;
    if (!hasPulled)
        pulled.fire(windUpEnd(context), shots);
    const double shotTime = pulled.nextShotTime().value_or(infinity);
    const auto hold = takeAim(context, *target, shotTime);
    // It pulls no sooner than the weapon is ready, so that it has just seen that the way is clear.
    const double pullTime = shotTime - weapon.fireDelay <= windUpEnd(context) + tolerance ? windUpEnd(context)
                                                                                          : shotTime - weapon.fireDelay;
    if (hold) {
        context.give(order::CeaseFire{});
        context.give(*hold);
        progress.doneAt = hasPulled ? context.time : pullTime;
    } else if (!hasPulled && isDue(context, pullTime)) {
        context.giveAt(pullTime, order::Fire{shots});
        progress.doneAt = lastShotTime(pulled, pullTime);
    }
}

} // namespace sightline
