#include "core/sim/loadout.h"

#include "core/combat/carrying.h"
#include "core/combat/muzzle.h"

namespace sightline {

Loadout loadoutOf(const Battlefield& field, std::size_t actor, double time) {
    const Fighter& fighter = field.fighters.at(actor);
    const Stance stance = fighter.stanceAt(time);
    Loadout loadout{.inHand = fighter.inHand, .isAiming = stance.aiming};
    for (const Firearm& each : fighter.firearms)
        loadout.arms.push_back({field.recorder.textOf(each.name), each.weapon, each.cycle.roundsAt(time),
                                each.cycle.reserveAt(time), each.cycle.isReloadingAt(time)});
    if (const Firearm* firearm = fighter.firearm()) {
        loadout.spread = firearm->handling.spreadAt(time, stance);
        const Outlook outlook = Outlook::of(field, actor, time);
        loadout.shortLanding =
            shortLanding(outlook, muzzleOf(outlook, fighter.lookAt(time), firearm->weapon->projectile));
    }
    if (const auto loose = looseWithinReach(field, fighter))
        loadout.withinReach = field.recorder.textOf(field.loose[*loose].firearm.name);
    return loadout;
}

} // namespace sightline
