#include "core/analysis/weapons/throws.h"

#include "core/analysis/replay/carried_weapons.h"
#include "core/combat/actor_state.h"
#include "core/combat/projectile/arc.h"
#include "core/edit/scene_edits.h"
#include "core/model/attachments.h"
#include "core/model/problems.h"

#include <ranges>

namespace sightline {

std::vector<Vec3> flightIn(const WorldState& level, const Scene& scene, const Projectile& projectile, Vec3 from,
                           Vec2 look) {
    constexpr double farBelow = 20;
    const double bottom = std::min(level.world().bounds().low.y, from.y) - farBelow;
    std::vector points{from};
    bool hasMet = false;
    const auto extend = [&](const Arc::Point& point) {
        if (const Ray step = Ray::between(points.back(), point.motion.position); step.length > 0 && !hasMet) {
            const auto hit = level.firstBlocker(step, &Material::blocksShots);
            hasMet = hit.has_value();
            points.push_back(step.at(hit ? hit->distance() : step.length));
        }
        return hasMet || points.back().y < bottom;
    };
    extend(Arc{projectile, scene, from, look, extend}.points().back());
    return points;
}

Lob clearestLob(std::span<const ThrowArc> arcs, Vec3 point) {
    constexpr double nearEnough = 0.5;
    return std::ranges::min_element(arcs, {},
                                    [&](const ThrowArc& arc) {
                                        return glm::distance(arc.points.back(), point) +
                                               (arc.lob == Lob::Low ? 0 : nearEnough);
                                    })
        ->lob;
}

std::optional<Thrower> Thrower::at(const SceneRun& run, const std::string& actor, double time) {
    const auto status = run.recording.statusAt(run.recording.idOf(actor), time);
    const std::vector<std::string> carried = status ? weaponsCarried(run, actor, time) : std::vector<std::string>{};
    if (carried.empty())
        return std::nullopt;
    return Thrower{actor, carried.front(), *fittedWeapon(run.document, carried.front()), run.character(status->name),
                   status->position};
}

std::optional<Thrower> Thrower::readyAt(const SceneRun& run, const std::string& actor, double time,
                                        const NamedEntry<Weapon>& spare) {
    const auto status = run.recording.statusAt(run.recording.idOf(actor), time);
    if (!status)
        return std::nullopt;
    const std::vector<std::string> carried = weaponsCarried(run, actor, time);
    const auto holding = [&](const std::string& name, const Weapon& thrown, bool isSpare) {
        const bool isInHand = carried.empty() ? run.actor(status->name).weapons.empty() : carried.front() == name;
        return Thrower{actor,
                       name,
                       thrown,
                       run.character(status->name),
                       status->position,
                       !isInHand,
                       isSpare,
                       isInHand || carried.empty() ? "" : carried.front()};
    };
    // What is in hand comes first, and then what has a fuse.
    const auto rankOf = [](const Thrower& each) {
        return std::pair{!each.mustDraw, each.weapon.projectile.fuse.has_value()};
    };
    std::optional<Thrower> best;
    for (const std::string& fitting : carried)
        if (const Thrower each = holding(fitting, *fittedWeapon(run.document, fitting), false);
            each.weapon.projectile.isSlow() && (!best || rankOf(each) > rankOf(*best)))
            best = each;
    if (best)
        return best;
    const auto own = std::ranges::find_if(run.document.weapons, [&](const NamedEntry<Weapon>& each) {
        return each.value.projectile.fuse && each.value.projectile.isSlow() &&
               !problemStopping(run.document, {"weapons", each.name});
    });
    if (own != run.document.weapons.end())
        return holding(own->name, own->value, true);
    return holding(freeName(run.document, {"weapons"}, spare.name), spare.value, true);
}

std::vector<ThrowArc> Thrower::arcsTo(const WorldState& level, const Scene& scene, Vec3 point) const {
    const Vec3 from = firePointOf(character, feet, lookAlong(point - feet).x);
    const LaunchAngles angles = launchAnglesTo(weapon.projectile, scene, from, point);
    std::vector<ThrowArc> arcs;
    for (const Lob lob : {Lob::Low, Lob::High})
        if (lob == Lob::Low || angles.high)
            arcs.push_back({lob, angles.best(lob), flightIn(level, scene, weapon.projectile, from, angles.best(lob)),
                            angles.low.has_value()});
    return arcs;
}

AddedThings Thrower::withThrow(Document document, const std::string& scene, double time, Vec3 point, Lob lob) const {
    if (mustBeGiven) {
        document.weapons.edit(fitting) = weapon;
        document.scenes.edit(scene).actors.edit(actor).weapons.push_back(fitting);
    }
    if (mustDraw)
        document = withActions(std::move(document), scene,
                               {{.time = time, .verb = Verb::Switch, .actor = actor, .weapon = fitting}})
                       .document;
    const double ready = snapped(time + (mustDraw ? weapon.switchTime : 0), 1e-4);
    // Its later shots are still to be those of the weapon that it had.
    const auto isLaterShot = [&](const Action& each) {
        return each.actor == actor && each.verb == Verb::Fire && each.time > time;
    };
    const Scene& before = document.scenes.at(scene);
    if (constexpr double followThrough = 0.1; !putAway.empty() && (std::ranges::any_of(before.script, isLaterShot) ||
                                                                   !before.actors.at(actor).machine.empty()))
        document = withActions(std::move(document), scene,
                               {{.time = snapped(ready + weapon.fireDelay + followThrough, 1e-4),
                                 .verb = Verb::Switch,
                                 .actor = actor,
                                 .weapon = putAway}})
                       .document;
    return withActions(std::move(document), scene,
                       {{.time = ready, .verb = Verb::Aim, .actor = actor, .at = point, .arc = lob},
                        {.time = ready, .verb = Verb::Fire, .actor = actor}});
}

} // namespace sightline
