#include "core/sim/loadout.h"

#include "core/combat/muzzle.h"
#include "core/combat/weapon_swaps.h"

namespace sightline {

Loadout loadoutOf(const SimulationState& sim, std::size_t actorId, double time) {
    const ActorState& actor = sim.actors.at(actorId);
    const Stance stance = actor.stanceAt(time);
    Loadout loadout{.inHand = actor.inHand, .isAiming = stance.aiming};
    for (const CarriedWeapon& each : actor.firearms)
        loadout.arms.push_back({sim.events.names()[each.name], each.weapon, each.cycle.roundsAt(time),
                                each.cycle.reserveAt(time), each.cycle.isReloadingAt(time), each.cycle.heatAt(time)});
    if (const CarriedWeapon* firearm = actor.firearm()) {
        if (const auto next = firearm->cycle.nextShotTime())
            loadout.nextShotIn = *next - time;
        loadout.spread = firearm->handling.spreadAt(time, stance);
        const ShooterView view = ShooterView::of(sim, actorId, time);
        loadout.shortLanding = shortLanding(view, muzzleOf(view, actor.lookAt(time), firearm->weapon->projectile));
    }
    if (const auto loose = looseWithinReach(sim, actor))
        loadout.withinReach = sim.events.names()[sim.loose[*loose].firearm.name];
    return loadout;
}

} // namespace sightline
