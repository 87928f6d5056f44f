#include "core/analysis/weapons/builds.h"

#include "core/model/attachments.h"

namespace sightline {
namespace {

using Ranking = Builds::Ranking;

double valueOf(const Weapon& weapon, const Builds::Setup& setup, const std::stop_token& stop) {
    const WeaponAnalysis::Setup& asked = setup.weapon;
    const Named<Explosive>& explosives = asked.document.explosives;
    const Character& target = asked.document.characters.findOrDefault(asked.target);
    const Kill kill = killAt(weapon, explosives, target, usualPart(target), asked.range);
    switch (setup.ranking) {
    case Ranking::TimeToKill:
        return kill.time.value_or(infinity);
    case Ranking::TimeFromSprint:
        return kill.timeWith({true, true, true}, weapon).value_or(infinity);
    case Ranking::TimeInPractice:
        return practicalKills(weapon, explosives, target, asked.document.characters.findOrDefault(asked.shooter),
                              asked.spray, {&asked.range, 1}, stop)
            .front()
            .median;
    case Ranking::Reach: {
        const std::vector<KillStep> steps = killSteps(weapon, explosives, target, asked.farthest);
        const auto isSlower = [&](const KillStep& step) {
            return step.kill.shots.value_or(infinity) > steps.front().kill.shots;
        };
        const auto slower = std::ranges::find_if(steps, isSlower);
        return !steps.front().kill.shots ? infinity : slower == steps.end() ? asked.farthest : slower->distance;
    }
    case Ranking::Recoil:
        return glm::length(spray(weapon, {.shots = asked.spray.shots, .stance = asked.spray.stance}).back().recoil);
    case Ranking::KillsAMagazine:
        return kill.shots ? std::floor(weapon.magazine / *kill.shots) : infinity;
    }
    return infinity;
}

} // namespace

Builds Builds::of(const Setup& setup, const Builds* /*earlier*/, const JobContext& job) {
    const Document& document = setup.weapon.document;
    if (problemStopping(document, {"weapons", setup.weapon.weapon}) ||
        (document.characters.find(setup.weapon.target) &&
         problemStopping(document, {"characters", setup.weapon.target})))
        return {setup};
    const auto weaponOf = [&](const Build& build) {
        return fittedWeapon(document, fittingOf(setup.weapon.weapon, build.attachments));
    };
    Builds builds{setup, {{}}};
    for (const std::string& attachment : document.attachments.names()) {
        const std::size_t count = problemStopping(document, {"attachments", attachment}) ? 0 : builds.all.size();
        for (std::size_t index = 0; index < count && !job.stop_requested(); ++index) {
            Build build = builds.all[index];
            build.attachments.push_back(attachment);
            if (weaponOf(build))
                builds.all.push_back(std::move(build));
            if (builds.all.size() > most)
                return {setup, {}, true};
        }
    }
    forEachInParallel(builds.all.size(), job, [&](std::size_t index) {
        builds.all[index].value = valueOf(*weaponOf(builds.all[index]), setup, job);
    });
    const bool isMoreBetter = setup.ranking == Ranking::Reach || setup.ranking == Ranking::KillsAMagazine;
    std::ranges::stable_sort(builds.all, {}, [&](const Build& build) {
        return std::pair{build.value == infinity ? infinity : snapped(isMoreBetter ? -build.value : build.value, 1e-6),
                         build.attachments.size()};
    });
    return builds;
}

} // namespace sightline
