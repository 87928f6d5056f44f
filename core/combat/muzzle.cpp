#include "core/combat/muzzle.h"

namespace sightline {
namespace {

std::vector<std::size_t> cornersOn(const WorldState& level, const Ray& line, double margin) {
    std::vector<std::size_t> corners;
    for (const ObjectHit& hit : level.allHits(line))
        if (level.materialOf(hit.object).blocksShots && hit.distance() > margin &&
            hit.distance() < line.length - margin - 1e-6)
            corners.push_back(hit.object);
    return corners;
}

} // namespace

ShooterView ShooterView::of(const SimulationState& sim, std::size_t shooter, double time) {
    const double age = sim.ageOfView(sim.actors[shooter]);
    return {sim.level, sim.actors, shooter, age > 0 ? &*sim.netcode : nullptr, time - age};
}

AimHit firstHitOn(const ShooterView& view, Ray ray, std::span<const std::size_t> ignored) {
    AimHit first;
    const auto counts = [&](const ObjectHit& hit) {
        return view.level.materialOf(hit.object).blocksShots && std::ranges::count(ignored, hit.object) == 0;
    };
    if (const auto hit = view.level.closestHit(ray, counts)) {
        ray.length = hit->distance();
        first.object = hit->object;
    }
    for (std::size_t index = 0; index < view.actors.size(); ++index) {
        const ActorState& other = view.actors[index];
        if (index == view.shooter || !other.isAlive())
            continue;
        if (const auto hit =
                other.hitBy(ray, view.netcode ? view.netcode->placementOf(index, view.seenAt) : other.placement())) {
            ray.length = std::max(hit->passage.enter, 0.0);
            first = {.actor = index};
        }
    }
    first.point = ray.at(ray.length);
    return first;
}

Muzzle muzzleOf(const ShooterView& view, Vec2 look, const Projectile& projectile) {
    const ActorState& actor = view.actors[view.shooter];
    Muzzle muzzle{firePointOf(*actor.character, actor.position, look.x), look};
    const std::optional<ThirdPerson>& rig = actor.character->thirdPerson;
    if (!rig)
        return muzzle;

    muzzle.camera = viewpointOf(*actor.character, actor.position, look.x);
    Ray sight{muzzle.camera, directionOf(look), projectile.range};
    // What lies between the camera and the actor is no target.
    sight.origin = sight.at(std::max(glm::dot(actor.eyes() - sight.origin, sight.direction), 0.0));
    muzzle.target = firstHitOn(view, sight);
    const Ray line = Ray::between(muzzle.from, muzzle.target->point);
    muzzle.angle = line.length == 0 ? 0 : degreesBetween(line.direction, sight.direction);
    if (line.length == 0 || isTooFarToTurn(*rig, muzzle.angle))
        return muzzle;
    muzzle.look = lookAlong(line.direction);
    if (rig->cornerMargin && !projectile.fuse)
        muzzle.corners = cornersOn(view.level, line, *rig->cornerMargin);
    return muzzle;
}

std::optional<Vec3> shortLanding(const ShooterView& view, const Muzzle& muzzle) {
    constexpr double nearEnough = 0.05;
    if (!muzzle.target)
        return std::nullopt;
    const Ray line{muzzle.from, directionOf(muzzle.look),
                   glm::distance(muzzle.from, muzzle.target->point) + nearEnough / 2};
    const Vec3 landing = firstHitOn(view, line, muzzle.corners).point;
    return glm::distance(landing, muzzle.target->point) > nearEnough ? std::optional{landing} : std::nullopt;
}

} // namespace sightline
