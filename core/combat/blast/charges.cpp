#include "core/combat/blast/charges.h"

#include "core/combat/blast/blast.h"
#include "core/combat/blast/blast_rays.h"
#include "core/combat/sight.h"

namespace sightline {
namespace {

bool isLive(const ChargeStatus& status, double time) {
    return !status.isSpent && time >= status.disabledUntil - tolerance;
}

bool isTripped(SimulationState& sim, const Charge& charge, double time) {
    const Explosive& explosive = sim.document.explosives.at(charge.explosive);
    const auto volume = BlastVolume::of(explosive, charge.position, rotationMatrix(charge.rotation), explosive.radius);
    const Actor* owner = sim.scene.actors.find(charge.owner);
    const std::string& team = charge.team.empty() && owner ? owner->team : charge.team;
    return std::ranges::any_of(sim.actors, [&](const ActorState& actor) {
        const bool isEnemy = actor.definition != owner && (team.empty() || team != actor.definition->team);
        if (!actor.isAlive() || !isEnemy ||
            !volume.mayTouch(actor.middle(), actor.character->height + actor.character->radius))
            return false;
        // It waits for a point that it could hurt, since the first graze of the capsule has none.
        const BlastCaster caster{sim.level, explosive, sim.scene.blastRule, charge.position, volume.axes};
        return std::ranges::any_of(caster.pointsOf(actor.capsule()), &QueryPoint::counts) &&
               std::ranges::any_of(actor.sightPoints(), [&](Vec3 point) {
                   return !sightBlocker(sim, Ray::between(caster.source(), point), time);
               });
    });
}

} // namespace

void setOff(SimulationState& sim, std::size_t charge, double time, std::optional<std::size_t> by) {
    const auto& [name, placed] = sim.scene.charges[charge];
    const auto explosive = sim.document.explosives.indexOf(placed.explosive);
    // Charges whose timers run out together all go off, so an EMP among them stops none of the others.
    const ChargeStatus& status = sim.charges[charge];
    const bool goesOffWithEmp = placed.time == time && !status.isSpent && status.disabledFrom >= time - tolerance;
    if (!(isLive(status, time) || goesOffWithEmp) || !explosive)
        return;
    sim.charges[charge].isSpent = true;
    const auto owner = placed.owner.empty() ? by : sim.scene.actors.indexOf(placed.owner);
    detonate(sim,
             {&sim.document.explosives[*explosive], placed.position, rotationMatrix(placed.rotation),
              sim.events.name(name), owner},
             time, EventId::None);
}

void tripProximityCharges(SimulationState& sim, double time) {
    // All are tested first, so that one who trips two is not killed by the first before the second can tell.
    std::vector<std::size_t> tripped;
    for (const std::size_t index : sim.chargesByName)
        if (const Charge& charge = sim.scene.charges[index].value;
            charge.proximity && isLive(sim.charges[index], time) && isTripped(sim, charge, time))
            tripped.push_back(index);
    for (const std::size_t index : tripped)
        setOff(sim, index, time, std::nullopt);
}

} // namespace sightline
