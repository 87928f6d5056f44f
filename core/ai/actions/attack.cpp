#include "core/ai/actions/attack.h"

#include "core/model/dice.h"

namespace sightline {
namespace {

/// Returns the point as the thinker sees it, or else the middle of where the target was last known.
Vec3 pointToAttack(const ActionContext& context, std::size_t target) {
    const ActorState& other = context.sim.actors[target];
    if (const auto visible = context.perception.visiblePoint())
        return *visible +
               (context.sim.placementOf(target, context.time, context.sim.ageOfView(context.self())).position -
                other.position);
    return context.perception.lastKnownPosition() + worldUp * (other.character->height / 2);
}

} // namespace

void AttackAction::decide(const ActionContext& context) {
    const ActorState& self = context.self();
    const auto target = context.perception.target();
    if (target)
        context.give(order::Turn{self.lookToward(pointToAttack(context, *target))});
    std::optional<double> pending = self.nextShotTime();
    if (!m_hasStruck && context.timeInState >= self.character->attackTime - tolerance) {
        m_hasStruck = true;
        if (target)
            pending = strike(context, *target);
    }
    // A shot that is due now leaves later in this same tick.
    const bool isLastShot = self.firearm() && self.firearm()->weapon->mode != FireMode::Burst;
    progress.done = m_hasStruck && (!pending || (isLastShot && *pending <= context.time + tolerance));
}

std::optional<double> MeleeAction::strike(const ActionContext& context, std::size_t target) {
    const ActorState& self = context.self();
    if (glm::distance(self.position, context.sim.actors[target].position) <= self.character->meleeRange + tolerance) {
        const Dice damage = Dice::from(self.character->meleeDamage).value_or(Dice{});
        context.give(order::Damage{target, damage.roll(context.memory.meleeDice), true});
    }
    return self.nextShotTime();
}

std::optional<double> ShootAction::strike(const ActionContext& context, std::size_t /*target*/) {
    const CarriedWeapon* firearm = context.self().firearm();
    if (!firearm)
        return std::nullopt;
    const int shots = firearm->weapon->mode == FireMode::Burst ? firearm->weapon->burst : 1;
    context.give(order::Fire{shots});
    ActionCycle pulled = firearm->cycle;
    pulled.fire(context.time, shots);
    return pulled.nextShotTime();
}

} // namespace sightline
