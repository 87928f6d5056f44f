#include "core/analysis/weapons/time_to_kill.h"

namespace sightline {
namespace {

bool recoversBetweenShots(const Weapon& weapon, const Character& target) {
    const double delay = std::min(target.shield ? target.shield->delay : infinity,
                                  target.regeneration ? target.regeneration->delay : infinity);
    return delay < infinity &&
           delay <
               weapon.chargeTime + std::max({ActionCycle{weapon}.nextInterval() + weapon.interval() + weapon.burstPause,
                                             weapon.timeToLoad(true), weapon.heat ? weapon.heat->lockout : 0});
}

/// For when it matters how the damage is divided, or when it comes.
void killShotByShot(Kill& kill, const Weapon& weapon, const Character& target, const HitDamage& hit, double distance) {
    constexpr int mostShots = 2000;
    Victim victim{target};
    ActionCycle cycle{weapon};
    const double direct = hit.direct(weapon, distance);
    int shots = 0;
    for (cycle.fire(0, mostShots); cycle.nextShotTime() && !victim.isDead(); ++shots) {
        for (int pellet = 0; pellet < weapon.pellets; ++pellet)
            victim.take(*cycle.nextShotTime(), weapon, hit, direct);
        cycle.shoot();
        victim.burnUntil(cycle.nextShotTime().value_or(infinity));
    }
    if (victim.isDead())
        std::tie(kill.shots, kill.time) = std::pair{shots, victim.deathTime()};
}

Kill killAlong(const Arc& arc, const Weapon& weapon, const Character& target, const HitDamage& hit, double distance) {
    const auto arrival = distance <= weapon.projectile.longestThrow(Scene{}.gravity)
                             ? arc.where(&Arc::Point::flown, distance)
                             : std::nullopt;
    Kill kill{.flightTime = arrival ? std::optional{arrival->time} : std::nullopt};
    if (kill.flightTime)
        kill.damage = hit.at(weapon, distance) * weapon.pellets;
    if (kill.damage <= 0)
        return kill;
    const double lethal = Vitality{target}.lethalOn(hit.part, weapon.armorPenetration);
    const bool meetsTwoArmors =
        hit.blast > 0 && (weapon.armorPenetration || (hit.part && target.parts[*hit.part].value.armor));
    if (hit.burn > 0 || meetsTwoArmors || recoversBetweenShots(weapon, target)) {
        killShotByShot(kill, weapon, target, hit, distance);
        return kill;
    }
    const double shots = std::max(1.0, std::ceil((lethal - tolerance) / kill.damage));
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

double damagePerSecond(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target) {
    const double pause = weapon.mode == FireMode::Burst ? weapon.burstPause / weapon.burst : 0;
    HitDamage hit = HitDamage::of(weapon, explosives, target, usualPart(target));
    hit.forPart = 1;
    return hit.at(weapon, 0) * weapon.pellets / (weapon.interval() + pause + weapon.chargeTime);
}

Arc levelShot(const Weapon& weapon, double farthest) {
    return Arc::upTo(weapon.projectile, Scene{}, 0, &Arc::Point::flown, farthest);
}

} // namespace sightline
