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
    const WalkMap* storey = navigator.storeyOf(noise.position);
    const WalkMap* listenersStorey = navigator.storeyOf(listener.position);
    if (const auto wall =
            storey && listenersStorey ? field.level.firstBlocker(straight, &Material::blocksSight) : std::nullopt) {
        const Grid& grid = storey->grid();
        event.hit = field.nameOfObject(wall->object);
        event.value = storey == listenersStorey
                          ? std::max(straight.length, m_flood.metresBetween(*storey, grid.cellNearest(noise.position),
                                                                            grid.cellNearest(listener.position),
                                                                            event.limit + tolerance))
                          : infinity;
    }
    event.outcome = event.value < infinity ? ListenOutcome::Heard : ListenOutcome::Blocked;
    return event;
}

} // namespace sightline
