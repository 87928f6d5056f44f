#include "core/ai/actions/throw.h"

#include "core/ai/actions/aiming.h"
#include "core/ai/weapon_choice.h"

namespace sightline {
namespace {

/// One with a fuse comes first. Returns null if it has none.
const CarriedWeapon* grenadeOf(const ActorState& actor, double time) {
    const CarriedWeapon* best = nullptr;
    for (const CarriedWeapon& each : actor.firearms)
        if (const Projectile& projectile = each.weapon->projectile;
            projectile.isSlow() && !each.isSpentAt(time) &&
            (!best || (projectile.fuse && !best->weapon->projectile.fuse)))
            best = &each;
    return best;
}

} // namespace

void ThrowAction::decide(const ActionContext& context) {
    if (progress.doneAt < context.time - tolerance)
        end(context);
    if (progress.doneAt < infinity)
        return;
    const ActorState& self = context.self();
    const CarriedWeapon* grenade = context.perception.target() ? grenadeOf(self, context.time) : nullptr;
    double release = infinity;
    if (grenade && grenade == self.firearm()) {
        ActionCycle pulled = grenade->cycle;
        pulled.fire(windUpEnd(context), 1);
        release = pulled.nextShotTime().value_or(infinity);
    }
    // It throws on a tick, from just where it has planned.
    const bool isReady = grenade && release - grenade->weapon->fireDelay <= context.time + tolerance;
    if (!grenade || ((!m_throw || isReady) && !plan(context, *grenade->weapon))) {
        progress = {.doneAt = context.time, .noPath = true};
        return;
    }
    context.look = m_throw->look;
    if (grenade != self.firearm()) {
        m_putAway = self.firearm()->name;
        drawWeapon(context, *grenade);
    } else if (isReady && isOnAim(context, 0)) {
        context.give(order::Steady{});
        context.give(order::Fire{1});
        progress.doneAt = release;
    }
}

void ThrowAction::end(const ActionContext& context) {
    if (progress.doneAt > context.time)
        context.give(order::CeaseFire{});
    if (const auto weapon = std::exchange(m_putAway, std::nullopt))
        context.give(order::Switch{context.sim.events.names()[*weapon]});
}

bool ThrowAction::plan(const ActionContext& context, const Weapon& weapon) {
    constexpr double slack = 0.5;
    const Vec3 feet = context.self().position;
    const Vec3 point = context.perception.lastKnownPosition();
    if (!m_throw || feet != m_plannedFor.first || glm::distance(point, m_plannedFor.second) > slack) {
        m_throw = bestThrowTo(context.sim, context.id, weapon, point, context.time);
        m_plannedFor = {feet, point};
    }
    const double reach = context.sim.document.explosives.findOrDefault(weapon.projectile.explosive).radius;
    return m_throw->miss <= reach / 2 &&
           !friendInBlast(context.sim, context.id, weapon, m_throw->burst + worldUp * 0.05);
}

} // namespace sightline
