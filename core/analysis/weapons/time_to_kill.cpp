#include "core/analysis/weapons/time_to_kill.h"

#include "core/combat/actor_state.h"
#include "core/combat/blast/blast_rays.h"
#include "core/combat/damage.h"

namespace sightline {
namespace {

Kill killAlong(const Arc& arc, const Weapon& weapon, const Character& target, const HitDamage& hit, double distance) {
    const auto arrival = distance <= weapon.projectile.longestThrow(Scene{}.gravity)
                             ? arc.where(&Arc::Point::flown, distance)
                             : std::nullopt;
    Kill kill{.flightTime = arrival ? std::optional{arrival->time} : std::nullopt};
    if (kill.flightTime)
        kill.damage = hit.at(weapon, distance) * weapon.pellets;
    if (kill.damage <= 0)
        return kill;
    const double shots = std::max(1.0, std::ceil((lethalDamage(target) - tolerance) / kill.damage));
    if (weapon.reserve && shots - weapon.magazine > *weapon.reserve)
        return kill;
    kill.shots = shots;
    kill.time = weapon.fireDelay + waitsUntilShot(weapon, shots).seconds(weapon);
    return kill;
}

/// Evenly spaced, and at and just before each key, so that no narrow step of the curve is missed.
std::vector<double> distancesToTry(const Curve& curve, double farthest) {
    constexpr int samples = 200;
    std::vector<double> distances;
    for (int sample = 0; sample <= samples; ++sample)
        distances.push_back(farthest * sample / samples);
    for (const CurveKey& key : curve.keys)
        if (key.x > 1e-3 && key.x < farthest)
            distances.insert(distances.end(), {key.x - 1e-4, key.x});
    std::ranges::sort(distances);
    return distances;
}

} // namespace

NamedEntry<BodyPart> usualPart(const Character& character) {
    const Named<BodyPart> parts = character.hitboxes();
    return *std::ranges::min_element(parts, {}, [](const auto& part) { return std::abs(part.value.multiplier - 1); });
}

HitDamage HitDamage::of(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target,
                        const NamedEntry<BodyPart>& part) {
    const Projectile& projectile = weapon.projectile;
    HitDamage hit{partMultiplier(weapon, target.parts, part)};
    const Explosive* explosive = explosives.find(projectile.explosive);
    const auto solid = Solid::from(part.value);
    if (!explosive || explosive->effect != BlastEffect::Damage || !solid ||
        pierceMultiplier(projectile, target.material, {}) > 0)
        return hit;
    // The target faces north, and the shot comes level from there to the middle of the part.
    constexpr Vec3 south{0, 0, 1};
    const Ray shot{solid->box().center - south * (glm::length(solid->box().half) + 1), south};
    const Vec3 origin = projectile.fuse
                            ? Vec3{0, projectile.radius, -target.radius - projectile.radius}
                            : shot.at(solid->passage(shot).value_or(RayInterval{}).enter - detonationStandOff);
    static const WorldState openAir{std::make_shared<const World>(Named<SceneObject>{})};
    hit.blast = BlastCaster{openAir, *explosive, BlastRule::Shrapnel, origin, rotationMatrix({180, 0, 0})}.damageTo(
        capsuleOf(target, Vec3{0}));
    return hit;
}

Kill killAt(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target,
            const NamedEntry<BodyPart>& part, double distance) {
    return killAlong(levelShot(weapon, distance), weapon, target, HitDamage::of(weapon, explosives, target, part),
                     distance);
}

std::vector<KillStep> killSteps(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target,
                                double farthest) {
    const Arc arc = levelShot(weapon, farthest);
    const std::vector<double> distances = distancesToTry(weapon.damage, farthest);
    const HitDamage hit = HitDamage::of(weapon, explosives, target, usualPart(target));
    const auto stepAt = [&](double distance) {
        return KillStep{distance, killAlong(arc, weapon, target, hit, distance)};
    };
    std::vector<KillStep> steps{stepAt(0)};
    for (std::size_t sample = 1; sample < distances.size(); ++sample) {
        double before = distances[sample - 1];
        const KillStep end = stepAt(distances[sample]);
        // Near no damage the steps are countless, so one sample's stretch gives only its first few.
        for (int found = 0; found < 4 && end.kill.shots != steps.back().kill.shots; ++found) {
            KillStep after = end;
            while (after.distance - before > 1e-3) {
                const KillStep middle = stepAt((before + after.distance) / 2);
                if (middle.kill.shots == steps.back().kill.shots)
                    before = middle.distance;
                else
                    after = middle;
            }
            before = after.distance;
            steps.push_back(after);
        }
    }
    return steps;
}

Kill killAmong(std::span<const KillStep> steps, double distance) {
    const auto after = std::ranges::upper_bound(steps, distance, {}, &KillStep::distance);
    return after == steps.begin() ? Kill{} : std::prev(after)->kill;
}

double damagePerSecond(const Weapon& weapon, double blast) {
    const double pause = weapon.mode == FireMode::Burst ? weapon.burstPause / weapon.burst : 0;
    return HitDamage{1, blast}.at(weapon, 0) * weapon.pellets / (weapon.interval() + pause);
}

Arc levelShot(const Weapon& weapon, double farthest) {
    return Arc::upTo(weapon.projectile, Scene{}, 0, &Arc::Point::flown, farthest);
}

} // namespace sightline
