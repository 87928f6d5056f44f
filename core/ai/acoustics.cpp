#include "core/ai/acoustics.h"

namespace sightline {

ListenEvent Acoustics::listen(Battlefield& field, const Navigator& navigator, const Noise& noise,
                              const Fighter& listener) {
    const Ray straight = Ray::between(noise.position, listener.eyes());
    ListenEvent event{.actor = listener.name,
                      .target = field.nameOf(noise.source),
                      .outcome = ListenOutcome::Range,
                      .value = straight.length,
                      .limit = noise.radius * listener.character->hearing};
    if (event.value > event.limit + tolerance)
        return event;
    const auto metresBetween = [&](Vec3 from, Vec3 to, double limit) {
        const WalkMap* storey = navigator.storeyOf(from);
        return storey && storey == navigator.storeyOf(to)
                   ? m_flood.metresBetween(*storey, storey->grid().cellNearest(from), storey->grid().cellNearest(to),
                                           limit)
                   : infinity;
    };
    const auto footingOf = [](const Fighter& fighter, Vec3 otherwise) { return fighter.linkEnd.value_or(otherwise); };
    const Vec3 from = noise.source && noise.kind != NoiseEvent::Kind::Blast
                          ? footingOf(field.fighters[*noise.source], noise.position)
                          : noise.position;
    const Vec3 to = footingOf(listener, listener.position);
    if (const auto wall = navigator.storeyOf(from) && navigator.storeyOf(to)
                              ? field.level.firstBlocker(straight, &Material::blocksSight)
                              : std::nullopt) {
        event.hit = field.nameOfObject(wall->object);
        event.value =
            std::max(straight.length,
                     m_router.find(from, to, event.limit + tolerance, metresBetween, navigator.revision()).length);
    }
    event.outcome = event.value < infinity ? ListenOutcome::Heard : ListenOutcome::Blocked;
    return event;
}

} // namespace sightline
