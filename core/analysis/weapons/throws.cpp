#include "core/analysis/weapons/throws.h"

#include "core/analysis/replay/carried_weapons.h"
#include "core/combat/actor_state.h"
#include "core/combat/projectile/arc.h"
#include "core/edit/scene_edits.h"
#include "core/model/attachments.h"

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

std::optional<Thrower> Thrower::at(const SceneRun& run, const std::string& actor, double time, bool mayDraw) {
    const auto status = run.recording.statusAt(run.recording.idOf(actor), time);
    if (!status)
        return std::nullopt;
    std::vector<Thrower> choices;
    for (const std::string& fitting : weaponsCarried(run, actor, time) | std::views::take(mayDraw ? INT_MAX : 1))
        choices.push_back({actor, fitting, *fittedWeapon(run.document, fitting), run.character(status->name),
                           status->position, !choices.empty()});
    const auto best = std::ranges::max_element(choices, {}, [](const Thrower& each) {
        const Projectile& projectile = each.weapon.projectile;
        return std::pair{projectile.isSlow() && !each.mustDraw, projectile.fuse ? 2 : projectile.isSlow() ? 1 : 0};
    });
    return best == choices.end() ? std::nullopt : std::optional{*best};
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

AddedThings Thrower::withThrow(Document document, const std::string& scene, double time, Vec3 point) const {
    if (mustDraw)
        document = withActions(std::move(document), scene,
                               {{.time = time, .verb = Verb::Switch, .actor = actor, .weapon = fitting}})
                       .document;
    const double ready = snapped(time + (mustDraw ? weapon.switchTime : 0), 1e-4);
    return withActions(std::move(document), scene,
                       {{.time = ready, .verb = Verb::Aim, .actor = actor, .at = point, .arc = Lob::Low},
                        {.time = ready, .verb = Verb::Fire, .actor = actor}});
}

} // namespace sightline
