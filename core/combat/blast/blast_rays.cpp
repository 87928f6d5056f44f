#include "core/combat/blast/blast_rays.h"

#include "core/world/contact.h"

namespace sightline {
namespace {

constexpr double touchingGap = 1e-6;

Vec3 justInside(const Solid& box, Vec3 point) {
    const Vec3 inner = glm::max(box.half - contactDepth, 0.0);
    return box.toWorld(glm::clamp(box.toLocal(point), -inner, inner));
}

} // namespace

BlastCaster::BlastCaster(const WorldState& level, const Explosive& explosive, BlastRule rule, Vec3 origin,
                         const Mat3& axes)
    : m_level(level), m_explosive(explosive), m_rule(rule),
      m_volume(BlastVolume::of(explosive, origin, axes, explosive.radius)), m_source(clearOfSurfaces(level, origin)) {}

BlastVolume BlastCaster::volumeAt(double reach) const {
    return BlastVolume::of(m_explosive, m_volume.origin, m_volume.axes, reach);
}

std::array<QueryPoint, 5> BlastCaster::pointsOf(const Solid& capsule) const {
    const Vec3 origin = m_volume.origin;
    const SurfacePoint nearest = capsule.nearestSurface(origin);
    const Vec3 across = glm::cross(capsule.center - origin, worldUp);
    const Vec3 side = (glm::length(across) > tolerance ? glm::normalize(across) : capsule.axes[0]) * capsule.half.x;
    const Vec3 rise = worldUp * (0.8 * capsule.half.y); // To 10% and 90% of its height.
    std::array<QueryPoint, 5> points{{{nearest.distance > 0 ? nearest.point : origin},
                                      {capsule.center - rise - side},
                                      {capsule.center - rise + side},
                                      {capsule.center + rise - side},
                                      {capsule.center + rise + side}}};
    for (auto& [position, isInShape, hiddenBy] : points) {
        position.y = std::max(position.y, capsule.center.y - capsule.half.y + contactDepth);
        isInShape = m_volume.contains(position);
        if (isInShape)
            if (const auto hit = m_level.firstBlocker(Ray::between(capsule.center, position), &Material::blocksBlast))
                hiddenBy = hit->object;
    }
    return points;
}

BlastRay BlastCaster::castAtActor(Vec3 point) const {
    BlastRay ray = cast(point, point, {});
    const auto crossing = std::ranges::find(ray.passed, true, &BlastRay::Passed::counts);
    if (m_rule == BlastRule::Legacy && !ray.stoppedBy && crossing != ray.passed.end() &&
        ray.reach > m_explosive.destructionRadius + tolerance) {
        ray.stoppedBy = crossing->object;
        ray.reach = std::max(m_explosive.destructionRadius, crossing->distance);
    }
    ray.value = ray.stoppedBy ? 0 : m_explosive.damage.at(ray.reach);
    for (BlastRay::Passed& each : ray.passed)
        if (each.counts && m_rule == BlastRule::Shrapnel)
            ray.value *= each.factor = m_level.materialOf(each.object).shrapnel;
    return ray;
}

BlastRay BlastCaster::castAtThing(Vec3 point, std::optional<std::size_t> object) const {
    // The point may lie on another surface too, as a wall's foot does on the floor. A solid there is not in the way.
    // A sheet is if the object is behind it, which a ray that goes on into the object finds.
    const double clear = glm::distance(m_source, point) - contactDepth;
    BlastRay ray =
        cast(point, object ? justInside(m_level.solid(*object)->box(), point) : point, [&](const ObjectHit& hit) {
            return hit.object != object && (hit.passage.isSheet || hit.distance() <= clear);
        });
    ray.value = ray.stoppedBy ? 0 : 1;
    return ray;
}

double BlastCaster::damageTo(const Solid& capsule) const {
    double best = 0;
    for (const QueryPoint& point : pointsOf(capsule))
        if (point.counts())
            best = std::max(best, castAtActor(point.position).value);
    return best;
}

BlastRay BlastCaster::cast(Vec3 point, Vec3 end, const WorldState::Filter& counts) const {
    BlastRay ray{point, glm::distance(m_volume.origin, point)};
    const Material* lastCrossed = nullptr;
    double lastExit = -infinity;
    for (const ObjectHit& hit : m_level.allHits(Ray::between(m_source, end))) {
        const Material& material = m_level.materialOf(hit.object);
        if (counts && !counts(hit))
            continue;
        if (material.blocksBlast) {
            ray.stoppedBy = hit.object;
            ray.reach = hit.distance();
            break;
        }
        const bool isJoined = &material == lastCrossed && hit.distance() <= lastExit + touchingGap;
        ray.passed.push_back(
            {.object = hit.object, .distance = hit.distance(), .counts = material.destructible && !isJoined});
        if (material.destructible) {
            lastExit = isJoined ? std::max(lastExit, hit.passage.exit) : hit.passage.exit;
            lastCrossed = &material;
        }
    }
    return ray;
}

} // namespace sightline
