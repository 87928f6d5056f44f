#include "core/combat/blast.h"

namespace sightline {
namespace {

/// A charge this near a surface lies on it.
constexpr double contactDepth = 1e-3;
constexpr double touchingGap = 1e-6;

bool isInShape(const Blast& blast, Vec3 point) {
    const Explosive& explosive = blast.explosive->value;
    const Vec3 local = (point - blast.origin) * blast.axes;
    if (explosive.shape == BlastShape::Box) {
        const Vec3 half = Vec3{explosive.width, explosive.height, explosive.radius} / 2.0;
        return glm::all(glm::lessThanEqual(glm::abs(local + Vec3{0, 0, half.z}), half + tolerance));
    }
    const bool inCone = local == Vec3{0} || degreesBetween(local, {0, 0, -1}) <= explosive.angle + tolerance;
    return glm::length(local) <= explosive.radius + tolerance && (explosive.shape == BlastShape::Sphere || inCone);
}

double farthestReach(const Explosive& explosive) {
    const double length = std::max(explosive.radius, explosive.destructionRadius);
    return explosive.shape == BlastShape::Box ? glm::length(Vec3{explosive.width / 2, explosive.height / 2, length})
                                              : length;
}

std::vector<Vec3> queryPoints(const Level& level, const Blast& blast, const Fighter& fighter) {
    const SurfacePoint nearest = fighter.capsule().nearestSurface(blast.origin);
    std::vector<Vec3> points{nearest.distance > 0 ? nearest.point : blast.origin};
    const Vec3 side = unitOr(glm::cross(fighter.position - blast.origin, worldUp), fighter.frame()[0]);
    for (const double height : {0.1, 0.9})
        for (const double way : {-1.0, 1.0})
            points.push_back(fighter.position + worldUp * (height * fighter.character->height) +
                             side * (way * fighter.character->radius));
    for (Vec3& point : points)
        point.y = std::max(point.y, fighter.position.y + contactDepth);
    std::erase_if(points, [&](Vec3 point) {
        return !isInShape(blast, point) ||
               level.firstBlocker(Ray::between(fighter.middle(), point), &Material::blocksBlast);
    });
    return points;
}

/// Whether the origin only lies on this object, and the ray leads away from it.
bool leavesSurface(const World& world, const ObjectHit& hit, const Ray& ray) {
    if (hit.passage.enter > contactDepth)
        return false;
    const SurfacePoint surface = world.solid(hit.object).nearestSurface(ray.origin);
    return surface.distance >= -contactDepth && glm::dot(surface.normal, ray.direction) >= 0;
}

RayEvent castBlastRay(Battlefield& field, const Blast& blast, const Fighter& target, Vec3 point) {
    const Explosive& explosive = blast.explosive->value;
    const bool isLegacy = field.scene.blastRule == BlastRule::Legacy;
    const Ray ray = Ray::between(blast.origin, point);
    RayEvent cast{.purpose = RayPurpose::Blast,
                  .actor = field.nameOf(blast.owner),
                  .target = target.name,
                  .from = blast.origin,
                  .to = point,
                  .reach = ray.length,
                  .value = explosive.damage.at(ray.length)};
    const auto stopAt = [&](NameId blocker, double distance) {
        cast.hit = blocker;
        cast.reach = distance;
        cast.value = 0;
    };

    const Material* lastCrossed = nullptr;
    double lastExit = 0;
    for (const ObjectHit& hit : field.level.world().allHits(ray)) {
        const Material& material = field.level.materialOf(hit.object);
        const double distance = std::max(hit.passage.enter, 0.0);
        if ((!material.blocksBlast && !material.destructible) || leavesSurface(field.level.world(), hit, ray))
            continue;
        if (material.blocksBlast) {
            stopAt(field.nameOfObject(hit.object), distance);
            return cast;
        }
        if (&material != lastCrossed || distance > lastExit + touchingGap) {
            cast.crossed.push_back({field.nameOfObject(hit.object), isLegacy ? 1 : material.shrapnel, distance});
            cast.value *= cast.crossed.back().factor;
        }
        lastCrossed = &material;
        lastExit = std::max(lastExit, hit.passage.exit);
    }
    if (isLegacy && !cast.crossed.empty() && ray.length > explosive.destructionRadius + tolerance)
        stopAt(cast.crossed.front().object, std::max(explosive.destructionRadius, cast.crossed.front().distance));
    return cast;
}

void reachFighter(Battlefield& field, const Blast& blast, std::size_t target, double time, EventId explosion) {
    RayEvent best;
    EventId bestId = EventId::None;
    for (const Vec3 point : queryPoints(field.level, blast, field.fighters[target])) {
        RayEvent ray = castBlastRay(field, blast, field.fighters[target], point);
        const EventId id = field.recorder.add(time, explosion, ray);
        if (ray.value > best.value) {
            best = std::move(ray);
            bestId = id;
        }
    }
    if (best.value <= 0)
        return;
    Hit hit{target,
            blast.owner,
            {{Factor::Kind::BlastCurve, field.recorder.name(blast.explosive->name),
              blast.explosive->value.damage.at(best.reach), best.reach}}};
    for (const Crossing& crossing : best.crossed)
        hit.factors.push_back({Factor::Kind::Shrapnel, crossing.object, crossing.factor});
    field.hurt(time, bestId, std::move(hit));
}

} // namespace

void detonate(Battlefield& field, const Blast& blast, double time, EventId cause) {
    const double reach = farthestReach(blast.explosive->value);
    ExplosionEvent event{field.recorder.name(blast.explosive->name), blast.charge, field.nameOf(blast.owner),
                         blast.origin};
    std::vector<std::size_t> targets;
    for (std::size_t index = 0; index < field.fighters.size(); ++index) {
        const Fighter& fighter = field.fighters[index];
        if (fighter.isAlive() && fighter.capsule().nearestSurface(blast.origin).distance <= reach) {
            targets.push_back(index);
            event.candidates.push_back(fighter.name);
        }
    }
    if (field.recorder.isOn())
        for (const std::size_t object : field.level.world().touching(blast.origin, reach))
            event.candidates.push_back(field.nameOfObject(object));

    const EventId explosion = field.recorder.add(time, cause, std::move(event));
    if (blast.explosive->value.effect == BlastEffect::Damage)
        for (const std::size_t target : targets)
            reachFighter(field, blast, target, time, explosion);
}

} // namespace sightline
