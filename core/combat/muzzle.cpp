#include "core/combat/muzzle.h"

namespace sightline {
namespace {

std::vector<std::size_t> cornersOn(const Level& level, const Ray& line, double margin) {
    std::vector<std::size_t> corners;
    for (const ObjectHit& hit : level.allHits(line))
        if (level.materialOf(hit.object).blocksShots && hit.distance() > margin &&
            hit.distance() < line.length - margin - 1e-6)
            corners.push_back(hit.object);
    return corners;
}

} // namespace

Outlook Outlook::of(const Battlefield& field, std::size_t shooter, double time) {
    const double age = field.ageOfView(field.fighters[shooter]);
    return {field.level, field.fighters, shooter, age > 0 ? &*field.netcode : nullptr, time - age};
}

Sighted sightedOn(const Outlook& outlook, Ray ray, std::span<const std::size_t> ignored) {
    Sighted first;
    const auto counts = [&](const ObjectHit& hit) {
        return outlook.level.materialOf(hit.object).blocksShots && std::ranges::count(ignored, hit.object) == 0;
    };
    if (const auto hit = outlook.level.closestHit(ray, counts)) {
        ray.length = hit->distance();
        first.object = hit->object;
    }
    for (std::size_t index = 0; index < outlook.fighters.size(); ++index) {
        const Fighter& other = outlook.fighters[index];
        if (index == outlook.shooter || !other.isAlive())
            continue;
        if (const auto hit = other.hitBy(ray, outlook.netcode ? outlook.netcode->footingOf(index, outlook.seenAt)
                                                              : other.footing())) {
            ray.length = std::max(hit->passage.enter, 0.0);
            first = {.fighter = index};
        }
    }
    first.point = ray.at(ray.length);
    return first;
}

Muzzle muzzleOf(const Outlook& outlook, Vec2 look, const Projectile& projectile) {
    const Fighter& fighter = outlook.fighters[outlook.shooter];
    Muzzle muzzle{firePointOf(*fighter.character, fighter.position, look.x), look};
    const std::optional<ThirdPerson>& view = fighter.character->thirdPerson;
    if (!view)
        return muzzle;

    muzzle.camera = viewpointOf(*fighter.character, fighter.position, look.x);
    Ray sight{muzzle.camera, directionOf(look), projectile.range};
    // What lies between the camera and the actor is no target.
    sight.origin = sight.at(std::max(glm::dot(fighter.eyes() - sight.origin, sight.direction), 0.0));
    muzzle.target = sightedOn(outlook, sight);
    const Ray line = Ray::between(muzzle.from, muzzle.target->point);
    muzzle.angle = line.length == 0 ? 0 : degreesBetween(line.direction, sight.direction);
    if (line.length == 0 || isTooFarToTurn(*view, muzzle.angle))
        return muzzle;
    muzzle.look = lookAlong(line.direction);
    if (view->cornerMargin && !projectile.fuse)
        muzzle.corners = cornersOn(outlook.level, line, *view->cornerMargin);
    return muzzle;
}

std::optional<Vec3> shortLanding(const Outlook& outlook, const Muzzle& muzzle) {
    constexpr double nearEnough = 0.05;
    if (!muzzle.target)
        return std::nullopt;
    const Ray line{muzzle.from, directionOf(muzzle.look),
                   glm::distance(muzzle.from, muzzle.target->point) + nearEnough / 2};
    const Vec3 landing = sightedOn(outlook, line, muzzle.corners).point;
    return glm::distance(landing, muzzle.target->point) > nearEnough ? std::optional{landing} : std::nullopt;
}

} // namespace sightline
