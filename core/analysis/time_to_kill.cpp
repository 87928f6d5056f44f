#include "core/analysis/time_to_kill.h"

#include "core/combat/damage.h"
#include "core/combat/flight.h"

namespace sightline {

NamedEntry<BodyPart> usualPart(const Character& character) {
    const Named<BodyPart> parts = character.hitboxes();
    return *std::ranges::min_element(parts, {}, [](const auto& part) { return std::abs(part.value.multiplier - 1); });
}

Kill killAt(const Weapon& weapon, const Character& target, const NamedEntry<BodyPart>& part, double distance) {
    Kill kill{.flightTime = flightTime(weapon.projectile, Scene{}, distance)};
    if (kill.flightTime)
        kill.damage =
            rounded(weapon.damage.at(distance) * partMultiplier(weapon, part), weapon.rounding) * weapon.pellets;
    if (kill.damage <= 0)
        return kill;
    const double shots = std::max(1.0, std::ceil((lethalDamage(target) - tolerance) / kill.damage));
    if (weapon.reserve && shots - weapon.magazine > *weapon.reserve)
        return kill;
    kill.shots = shots;
    kill.time = weapon.fireDelay + waitsUntilShot(weapon, shots).seconds(weapon);
    return kill;
}

std::vector<KillStep> killSteps(const Weapon& weapon, const Character& target, double farthest) {
    constexpr int samples = 200;
    const NamedEntry<BodyPart> part = usualPart(target);
    const auto stepAt = [&](double distance) { return KillStep{distance, killAt(weapon, target, part, distance)}; };
    std::vector<KillStep> steps{stepAt(0)};
    for (int sample = 1; sample <= samples; ++sample) {
        double before = farthest * (sample - 1) / samples;
        const KillStep end = stepAt(farthest * sample / samples);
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

} // namespace sightline
