#include "core/analysis/weapons/weapon_analysis.h"

#include "core/combat/damage.h"
#include "core/model/attachments.h"

namespace sightline {
namespace {

std::optional<Problem> firstProblemOf(const WeaponAnalysis::Setup& setup) {
    std::vector<Path> needed{{"weapons", setup.weapon}};
    for (const std::string& attachment : setup.attachments)
        needed.push_back({"attachments", attachment});
    for (const std::string& character : {setup.target, setup.shooter})
        if (setup.document.characters.find(character))
            needed.push_back({"characters", character});
    for (const Path& thing : needed)
        if (auto problem = problemStopping(setup.document, thing))
            return problem;
    return std::nullopt;
}

std::vector<std::string> fittingsOf(const WeaponAnalysis::Setup& setup) {
    std::vector<std::string> fittings{setup.weapon};
    for (const std::string& attachment : setup.attachments)
        fittings.push_back(setup.weapon + '+' + attachment);
    if (setup.attachments.size() > 1)
        fittings.push_back(fittingOf(setup.weapon, setup.attachments));
    return fittings;
}

/// Closer together at short range, where a target's size changes most, and on both sides of each change in the shots
/// to kill, where the time jumps.
std::vector<double> practicalRanges(const WeaponAnalysis::Setup& setup, std::span<const KillStep> steps) {
    constexpr double shortOfStep = 0.002;
    constexpr double mostShots = 6; // Past this, misses blur the step that one more makes.
    std::vector<double> ranges{setup.range};
    for (const double share : {0.01, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0})
        if (std::abs(share * setup.farthest - setup.range) > tolerance)
            ranges.push_back(share * setup.farthest);
    for (std::size_t next = 1; next < steps.size(); ++next)
        if (steps[next].distance > shortOfStep && std::min(steps[next - 1].kill.shots.value_or(infinity),
                                                           steps[next].kill.shots.value_or(infinity)) <= mostShots)
            ranges.insert(ranges.end(), {steps[next].distance - shortOfStep, steps[next].distance});
    std::ranges::sort(ranges);
    ranges.erase(std::ranges::unique(ranges).begin(), ranges.end());
    return ranges;
}

std::vector<double> bandsOf(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target) {
    constexpr int mostShots = 12;
    const HitDamage usual = HitDamage::of(weapon, explosives, target, usualPart(target));
    const double multiplier = usual.forPart * usual.meanRoll;
    const double lethal = Vitality{target}.lethalOn(usual.part, weapon.armorPenetration);
    std::vector<double> bands;
    for (int shots = 1; shots <= mostShots && multiplier > 0; ++shots) {
        double hit = lethal / shots / weapon.pellets - usual.splash();
        if (weapon.rounding != Rounding::None)
            hit = std::ceil(hit - tolerance) - (weapon.rounding == Rounding::Nearest ? 0.5 : 0);
        bands.push_back(hit / multiplier);
    }
    return bands;
}

} // namespace

WeaponAnalysis WeaponAnalysis::of(const Setup& setup, const WeaponAnalysis* /*earlier*/, const std::stop_token& stop) {
    WeaponAnalysis analysis{setup, firstProblemOf(setup)};
    if (analysis.stoppedBy)
        return analysis;
    const Character target = analysis.target().value;
    for (const std::string& fitting : fittingsOf(setup)) {
        const auto weapon = fittedWeapon(setup.document, fitting);
        if (!weapon)
            return {setup,
                    Problem{{"attachments", fittingNames(setup.document, fitting).back()}, weapon.error().message()}};
        analysis.fits.push_back(
            {fitting, *weapon, killSteps(*weapon, setup.document.explosives, target, setup.farthest)});
    }
    const Weapon& weapon = analysis.fitted().weapon;
    SprayOptions loose = setup.spray;
    loose.recoilControl = 0;
    analysis.shots = spray(weapon, loose);
    analysis.cloud = cloudOf(weapon, target, loose, setup.range);
    if (setup.spray.recoilControl > 0 &&
        std::ranges::any_of(analysis.shots, [](const SprayShot& shot) { return shot.recoil != Vec2{0}; }))
        analysis.steadied = cloudOf(weapon, target, setup.spray, setup.range);
    analysis.practical = practicalKills(weapon, setup.document.explosives, target,
                                        setup.document.characters.findOrDefault(setup.shooter), setup.spray,
                                        practicalRanges(setup, analysis.fitted().steps), stop);
    analysis.bands = bandsOf(weapon, setup.document.explosives, target);
    return analysis;
}

} // namespace sightline
