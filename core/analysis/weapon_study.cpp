#include "core/analysis/weapon_study.h"

#include "core/combat/damage.h"

namespace sightline {
namespace {

std::vector<Vec2> cloudOf(const Weapon& weapon, SprayOptions options) {
    constexpr int mostSeeds = 40;
    constexpr std::size_t enoughHits = 2000;
    std::vector<Vec2> cloud;
    for (int seed = 0; seed < mostSeeds && cloud.size() < enoughHits; ++seed) {
        ++options.seed;
        for (const SprayShot& shot : spray(weapon, options))
            cloud.insert(cloud.end(), shot.offsets.begin(), shot.offsets.end());
    }
    return cloud;
}

std::vector<double> bandsOf(const Weapon& weapon, const Character& target) {
    constexpr int mostShots = 12;
    const double multiplier = partMultiplier(weapon, usualPart(target));
    std::vector<double> bands;
    for (int shots = 1; shots <= mostShots && multiplier > 0; ++shots) {
        double hit = lethalDamage(target) / shots / weapon.pellets;
        if (weapon.rounding != Rounding::None)
            hit = std::ceil(hit - tolerance) - (weapon.rounding == Rounding::Nearest ? 0.5 : 0);
        bands.push_back(hit / multiplier);
    }
    return bands;
}

} // namespace

WeaponStudy WeaponStudy::of(const Setup& setup, const std::stop_token& stop) {
    const Document& document = setup.document;
    WeaponStudy study{setup, problemStopping(document, {"weapons", setup.weapon})};
    if (!study.stoppedBy && document.characters.find(setup.target))
        study.stoppedBy = problemStopping(document, {"characters", setup.target});
    if (study.stoppedBy)
        return study;

    const Weapon& weapon = document.weapons.at(setup.weapon);
    const Character target = study.target().value;
    study.shots = spray(weapon, setup.spray);
    study.cloud = cloudOf(weapon, setup.spray);
    study.bands = bandsOf(weapon, target);
    study.steps.edit(setup.weapon) = killSteps(weapon, target, setup.farthest);
    for (const auto& entry : document.weapons) {
        if (stop.stop_requested() || problemStopping(document, {"weapons", entry.name}))
            continue;
        std::ranges::transform(arsenalRanges, study.arsenal.emplace_back(ArsenalRow{entry}).kills.begin(),
                               [&](double range) { return killAt(entry.value, target, usualPart(target), range); });
        if (entry.name != setup.weapon && std::ranges::count(setup.compared, entry.name) > 0)
            study.steps.edit(entry.name) = killSteps(entry.value, target, setup.farthest);
    }
    return study;
}

} // namespace sightline
