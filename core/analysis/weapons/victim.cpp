#include "core/analysis/weapons/victim.h"

#include "core/combat/actor_state.h"
#include "core/combat/blast/blast_rays.h"

#include <numeric>

namespace sightline {

HitDamage HitDamage::of(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target,
                        const NamedEntry<BodyPart>& part) {
    const Projectile& projectile = weapon.projectile;
    HitDamage hit{.forPart = partMultiplier(weapon, target.parts, part),
                  .meanRoll = Dice::of(weapon.dice).mean(),
                  .part = target.parts.indexOf(part.name)};
    const Explosive* explosive = explosives.find(projectile.explosive);
    const auto solid = Solid::from(part.value);
    if (!explosive || !explosive->harms() || !solid || pierceMultiplier(projectile, target.material, {}) > 0)
        return hit;
    // The target faces north, and the shot comes level from there to the middle of the part.
    constexpr Vec3 south{0, 0, 1};
    const Ray shot{solid->box().center - south * (glm::length(solid->box().half) + 1), south};
    const Vec3 origin = projectile.fuse
                            ? Vec3{0, projectile.radius, -target.radius - projectile.radius}
                            : shot.at(solid->passage(shot).value_or(RayInterval{}).enter - detonationStandOff);
    static const WorldState openAir{std::make_shared<const World>(Named<SceneObject>{})};
    const bool isFire = explosive->effect == BlastEffect::Fire;
    hit.burnTime = isFire ? explosive->duration.at(0) : 0;
    (isFire ? hit.burn : hit.blast) =
        BlastCaster{openAir, *explosive, BlastRule::Shrapnel, origin, rotationMatrix({180, 0, 0})}.damageTo(
            capsuleOf(target, Vec3{0}));
    return hit;
}

void Victim::take(double time, const Weapon& weapon, const HitDamage& hit, double directDamage) {
    burnUntil(time);
    if (isDead())
        return;
    if (directDamage > 0)
        m_vitals.take(time, directDamage, hit.part, weapon.armorPenetration);
    if (hit.blast > 0)
        m_vitals.take(time, hit.blast);
    if (hit.burn > 0)
        m_burns.push_back({time + hit.burnTime, hit.burn});
    m_burntUntil = time;
    if (!m_vitals.isAlive())
        m_deathTime = time;
}

void Victim::burn(double time) {
    while (!m_burns.empty() && m_burntUntil < time && !isDead()) {
        const double rate =
            std::transform_reduce(m_burns.begin(), m_burns.end(), 0.0, std::plus{}, std::mem_fn(&Burn::rate));
        const double end = std::min(time, m_burns.front().until);
        if (const double death = m_burntUntil + m_vitals.lethalOn({}) / rate; death <= end + tolerance)
            m_deathTime = death;
        // Nothing comes back while it burns.
        m_vitals.take(m_burntUntil, rate * (end - m_burntUntil));
        m_vitals.holdRecoveryUntil(end);
        m_burntUntil = end;
        std::erase_if(m_burns, [&](const Burn& each) { return each.until <= end; });
    }
}

} // namespace sightline
