#include "core/combat/blast/detonation.h"

namespace sightline {

std::optional<Vec3> Detonation::pointOf(std::size_t object, const BlastVolume& volume) const {
    const Solid& solid = *sim.level.solid(object);
    const auto nearestTo = [&](Vec3 point) {
        const SurfacePoint surface = solid.nearestSurface(point);
        return surface.distance > 0 ? surface.point : point;
    };
    // A narrow shape can miss an object's nearest point and still run into it, so look along the axis too.
    constexpr int probes = 8;
    for (int probe = 0; probe <= (volume.shape == BlastShape::Sphere ? 0 : probes); ++probe)
        if (const Vec3 point = nearestTo(volume.origin - volume.axes[2] * (volume.reach * probe / probes));
            volume.contains(point))
            return point;
    return std::nullopt;
}

EventId Detonation::record(NameId target, const BlastRay& ray) {
    if (!sim.events.wants<RayEvent>())
        return EventId::None;
    RayEvent cast{.purpose = RayPurpose::Blast,
                  .actor = sim.nameOf(blast.owner),
                  .target = target,
                  .hit = ray.stoppedBy ? sim.nameOfObject(*ray.stoppedBy) : NameId::None,
                  .from = blast.origin,
                  .to = ray.to,
                  .reach = ray.reach,
                  .value = ray.value};
    for (const auto& [object, distance, factor, counts] : ray.passed)
        cast.crossed.push_back({sim.nameOfObject(object), factor, distance, counts});
    return sim.events.add(time, event, std::move(cast));
}

} // namespace sightline
