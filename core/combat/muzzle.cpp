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

Sighted sightedOn(const Battlefield& field, std::size_t viewer, Ray ray, double time,
                  std::span<const std::size_t> ignored) {
    Sighted first;
    const auto counts = [&](const ObjectHit& hit) {
        return field.level.materialOf(hit.object).blocksShots && std::ranges::count(ignored, hit.object) == 0;
    };
    if (const auto hit = field.level.closestHit(ray, counts)) {
        ray.length = hit->distance();
        first.object = hit->object;
    }
    const double age = field.ageOfView(field.fighters[viewer]);
    for (std::size_t index = 0; index < field.fighters.size(); ++index) {
        const Fighter& other = field.fighters[index];
        if (const auto hit = index != viewer && other.isAlive() ? other.hitBy(ray, field.footingOf(index, time, age))
                                                                : std::nullopt) {
            ray.length = std::max(hit->passage.enter, 0.0);
            first = {.fighter = index};
        }
    }
    first.point = ray.at(ray.length);
    return first;
}

Muzzle muzzleOf(const Battlefield& field, std::size_t shooter, double time) {
    const Fighter& fighter = field.fighters[shooter];
    const Vec2 look = fighter.lookAt(time);
    const std::optional<ThirdPerson>& view = fighter.character->thirdPerson;
    if (!view)
        return {fighter.eyes(), look};

    const Projectile& projectile = fighter.firearm()->weapon->projectile;
    Ray sight{fighter.viewpoint(look.x), directionOf(look), projectile.range};
    // What lies between the camera and the actor is no target.
    sight.origin = sight.at(std::max(glm::dot(fighter.eyes() - sight.origin, sight.direction), 0.0));
    Muzzle muzzle{fighter.position + rotationMatrix({look.x, 0, 0}) * view->firePoint, look,
                  sightedOn(field, shooter, sight, time)};
    const Ray line = Ray::between(muzzle.from, muzzle.target->point);
    if (line.length == 0 || degreesBetween(line.direction, sight.direction) > view->maxAngle + tolerance)
        return muzzle;
    muzzle.look = lookAlong(line.direction);
    if (view->cornerMargin && !projectile.fuse)
        muzzle.corners = cornersOn(field.level, line, *view->cornerMargin);
    return muzzle;
}

std::optional<Vec3> shortLanding(const Battlefield& field, std::size_t shooter, const Muzzle& muzzle, double time) {
    constexpr double nearEnough = 0.05;
    if (!muzzle.target)
        return std::nullopt;
    const Ray line{muzzle.from, directionOf(muzzle.look),
                   glm::distance(muzzle.from, muzzle.target->point) + nearEnough / 2};
    const Vec3 landing = sightedOn(field, shooter, line, time, muzzle.corners).point;
    return glm::distance(landing, muzzle.target->point) > nearEnough ? std::optional{landing} : std::nullopt;
}

} // namespace sightline
