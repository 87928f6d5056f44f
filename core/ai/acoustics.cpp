#include "core/ai/acoustics.h"

namespace sightline {

ListenEvent listenTo(Battlefield& field, Navigator& navigator, const Noise& noise, const Fighter& listener) {
    const Ray straight = Ray::between(noise.position, listener.eyes());
    ListenEvent event{.actor = listener.name,
                      .target = field.nameOf(noise.source),
                      .outcome = ListenOutcome::Range,
                      .value = straight.length,
                      .limit = noise.radius * listener.character->hearing};
    if (event.value > event.limit + tolerance)
        return event;
    const auto footingOf = [](const Fighter& fighter, Vec3 otherwise) { return fighter.linkEnd.value_or(otherwise); };
    const Vec3 from = noise.source && noise.kind != NoiseEvent::Kind::Blast
                          ? footingOf(field.fighters[*noise.source], noise.position)
                          : noise.position;
    const Vec3 to = footingOf(listener, listener.position);
    const auto wall = field.level.firstBlocker(straight, &Material::blocksSight);
    if (NavSpace* space = wall ? &navigator.spaceForSound() : nullptr;
        space && space->hasFloorUnder(from) && space->hasFloorUnder(to)) {
        event.hit = field.nameOfObject(wall->object);
        event.value = std::max(straight.length, space->metresBetween(from, to, event.limit + tolerance));
    }
    event.outcome = event.value < infinity ? ListenOutcome::Heard : ListenOutcome::Blocked;
    return event;
}

} // namespace sightline
