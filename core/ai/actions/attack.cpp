#include "core/ai/actions/attack.h"

#include "core/ai/actions/aiming.h"
#include "core/model/dice.h"

namespace sightline {
namespace {

/// Returns whether it has another weapon to draw.
bool drawSpare(const ActionContext& context) {
    const std::vector<CarriedWeapon>& firearms = context.self().firearms;
    const auto spare =
        std::ranges::find_if(firearms, [&](const CarriedWeapon& each) { return !each.isSpentAt(context.time); });
    if (spare != firearms.end())
        drawWeapon(context, *spare);
    return spare != firearms.end();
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
        context.look = lookAtTarget(context);
    const double time = windUpEnd(context);
    if (progress.doneAt < infinity || !context.isDue(time))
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
    if (!target || !firearm || firearm->isSpentAt(context.time)) {
        if (target)
            context.look = lookAtTarget(context);
        const bool isDrawing = target && firearm && drawSpare(context);
        if (!hasPulled && !isDrawing && context.isDue(windUpEnd(context)))
            progress.doneAt = windUpEnd(context);
        return;
    }

    const Weapon& weapon = *firearm->weapon;
    const int shots = weapon.mode == FireMode::Burst ? weapon.burst : 1;
    ActionCycle pulled = firearm->cycle;
    if (!hasPulled)
        pulled.fire(windUpEnd(context), shots);
    const double shotTime = pulled.nextShotTime().value_or(infinity);
    m_attack = m_attack ? *m_attack : context.memory.attacks++;
    const double aimTime = std::clamp(shotTime, context.time, context.nextTick());
    const Vec2 error = context.memory.shooter.errorOfAttack(*m_attack, aimTime - context.perception.aimingSince());
    const double lag = weapon.fireDelay + weapon.chargeTime;
    // The way matters only once the trigger is about to be pulled.
    const auto hold = takeAim(context, shotTime, error, context.isDue(shotTime - lag));
    // It pulls no sooner than the weapon is ready, so that it has just seen that the way is clear.
    const double pullTime = shotTime - lag <= windUpEnd(context) + tolerance ? windUpEnd(context) : shotTime - lag;
    if (hold) {
        context.give(order::CeaseFire{});
        context.give(*hold);
        progress.doneAt = hasPulled ? context.time : pullTime;
    } else if (!hasPulled && context.isDue(pullTime)) {
        context.giveAt(pullTime, order::Fire{shots});
        progress.doneAt = lastShotTime(pulled, pullTime);
    }
}

} // namespace sightline
