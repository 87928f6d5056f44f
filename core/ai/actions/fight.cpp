#include "core/ai/actions/fight.h"

#include "core/ai/actions/aiming.h"
#include "core/ai/weapon_choice.h"

#include <climits>

namespace sightline {
namespace {

void ceaseFire(const ActionContext& context) {
    if (context.self().nextShotTime())
        context.give(order::CeaseFire{});
}

} // namespace

void FightAction::decide(const ActionContext& context) {
    constexpr double secondsBetweenChoices = 0.25;
    const ActorState& self = context.self();
    if (!context.perception.visiblePoint() || !self.firearm())
        return standBy(context);
    const std::size_t target = *context.perception.target();
    const CarriedWeapon& firearm = *self.firearm();
    if (context.time >= m_nextChoice || firearm.isSpentAt(context.time)) {
        m_nextChoice = context.time + secondsBetweenChoices;
        if (const CarriedWeapon& best = bestWeaponAgainst(context.sim, context.id, target, context.time);
            &best != &firearm) {
            drawWeapon(context, best);
            context.look = lookAtTarget(context);
            return;
        }
    }

    const ActorState& other = context.sim.actors[target];
    const double range = glm::distance(self.eyes(), other.middle());
    const double leeway =
        Shooter::leeway(halfWidthOf(*other.character, other.character->parts.find(self.character->aimAt)), range);
    const Shooter::Plan plan =
        Shooter::plan(firearm.cycle, std::max(context.perception.readyTime(), setSights(context, range)), context.time,
                      context.nextTick());
    const bool isImminent = plan.isImminent;
    auto hold = takeAim(context, plan.shotTime,
                        context.memory.shooter.errorAt(plan.aimTime, plan.aimTime - context.perception.aimingSince()),
                        isImminent);
    if (const auto endangered =
            isImminent ? friendInBlast(context.sim, context.id, *firearm.weapon, other.middle()) : std::nullopt)
        hold = order::HoldFire{.target = target, .ally = endangered, .isForBlast = true};
    if (hold)
        return holdFire(context, *hold);
    if (isImminent && (!isOnAim(context, leeway) ||
                       secondsToKillWith(context.sim, context.id, firearm, target, context.time) == infinity))
        return ceaseFire(context);

    if (!plan.isPulled) {
        if (!context.isDue(plan.pullTime))
            return;
        m_hold.reset();
        context.giveAt(plan.pullTime, order::Steady{});
        context.giveAt(plan.pullTime, order::Fire{INT_MAX});
    }
    if (const auto letGo = Shooter::letGoTime(plan, firearm.handling, context.time, context.nextTick(), leeway,
                                              std::bind_front(&ActorState::stanceAt, &self), self.recoilControl()))
        context.giveAt(*letGo, order::CeaseFire{});
}

void FightAction::end(const ActionContext& context) {
    ceaseFire(context);
    if (std::exchange(m_hasSightsUp, false))
        context.give(order::Sights{false});
}

/// It watches where its target went for a moment, and uses a lull to reload.
void FightAction::standBy(const ActionContext& context) {
    constexpr double lull = 1;
    constexpr double vigil = 2;
    const ActorState& self = context.self();
    const double unseen = context.perception.target() ? context.time - context.perception.lastSeenTime() : infinity;
    ceaseFire(context);
    m_hold.reset();
    if (context.perception.target() && (unseen < vigil || !context.look))
        context.look = lookAtTarget(context);
    if (unseen < lull || !self.firearm())
        return;
    end(context);
    if (2 * self.firearm()->cycle.roundsAt(context.time) <= self.firearm()->weapon->magazine)
        context.give(order::Reload{});
}

double FightAction::setSights(const ActionContext& context, double range) {
    const ActorState& self = context.self();
    const Weapon& weapon = *self.firearm()->weapon;
    const bool wantsThem = Shooter::wantsSights(weapon, range, m_hasSightsUp);
    if (std::exchange(m_hasSightsUp, wantsThem) != wantsThem)
        context.give(order::Sights{wantsThem});
    return wantsThem ? std::min(self.sightsUpFrom, context.time + weapon.aimTime) : 0;
}

void FightAction::holdFire(const ActionContext& context, const order::HoldFire& hold) {
    ceaseFire(context);
    if (std::exchange(m_hold, hold) != hold)
        context.give(hold);
}

} // namespace sightline
