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
    std::string withAll = setup.weapon;
    for (const std::string& attachment : setup.attachments) {
        fittings.push_back(setup.weapon + '+' + attachment);
        withAll += '+' + attachment;
    }
    if (setup.attachments.size() > 1)
        fittings.push_back(withAll);
    return fittings;
}

/// Closer together at short range, where a target's size changes most.
std::vector<double> practicalRanges(const WeaponAnalysis::Setup& setup) {
    std::vector<double> ranges{setup.range};
    for (const double share : {0.01, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0})
        if (std::abs(share * setup.farthest - setup.range) > tolerance)
            ranges.push_back(share * setup.farthest);
    std::ranges::sort(ranges);
    return ranges;
}

std::vector<double> bandsOf(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target) {
    constexpr int mostShots = 12;
    const auto [multiplier, blast] = HitDamage::of(weapon, explosives, target, usualPart(target));
    std::vector<double> bands;
    for (int shots = 1; shots <= mostShots && multiplier > 0; ++shots) {
        double hit = lethalDamage(target) / shots / weapon.pellets - blast;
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
                                        practicalRanges(setup), stop);
    analysis.bands = bandsOf(weapon, setup.document.explosives, target);
    return analysis;
}

} // namespace sightline
