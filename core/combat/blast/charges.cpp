#include "core/combat/blast/charges.h"

#include "core/combat/blast/blast.h"
#include "core/combat/blast/blast_rays.h"
#include "core/combat/sight.h"

namespace sightline {
namespace {

bool isLive(const ChargeStatus& status, double time) {
    return !status.isSpent && time >= status.disabledUntil - tolerance;
}

bool isTripped(Battlefield& field, const Charge& charge, double time) {
    const Explosive& explosive = field.document.explosives.at(charge.explosive);
    const auto volume = BlastVolume::of(explosive, charge.position, rotationMatrix(charge.rotation), explosive.radius);
    const Actor* owner = field.scene.actors.find(charge.owner);
    const std::string& team = charge.team.empty() && owner ? owner->team : charge.team;
    return std::ranges::any_of(field.fighters, [&](const Fighter& fighter) {
        const bool isEnemy = fighter.actor != owner && (team.empty() || team != fighter.actor->team);
        if (!fighter.isAlive() || !isEnemy ||
            !volume.mayTouch(fighter.middle(), fighter.character->height + fighter.character->radius))
            return false;
        // It waits for a point that it could hurt, since the first graze of the capsule has none.
        const BlastCaster caster{field.level, explosive, field.scene.blastRule, charge.position, volume.axes};
        return std::ranges::any_of(caster.pointsOf(fighter.capsule()), &QueryPoint::counts) &&
               std::ranges::any_of(fighter.landmarks(), [&](Vec3 point) {
                   return !sightBlocker(field, Ray::between(caster.source(), point), time);
               });
    });
}

} // namespace

void setOff(Battlefield& field, std::size_t charge, double time, std::optional<std::size_t> by) {
    const auto& [name, placed] = field.scene.charges[charge];
    const auto explosive = field.document.explosives.indexOf(placed.explosive);
    if (!isLive(field.charges[charge], time) || !explosive)
        return;
    field.charges[charge].isSpent = true;
    const auto owner = placed.owner.empty() ? by : field.scene.actors.indexOf(placed.owner);
    detonate(field,
             {&field.document.explosives[*explosive], placed.position, rotationMatrix(placed.rotation),
              field.recorder.name(name), owner},
             time, EventId::None);
}

void tripProximityCharges(Battlefield& field, double time) {
    for (std::size_t index = 0; index < field.charges.size(); ++index)
        if (const Charge& charge = field.scene.charges[index].value;
            charge.proximity && isLive(field.charges[index], time) && isTripped(field, charge, time))
            setOff(field, index, time, std::nullopt);
}

} // namespace sightline
