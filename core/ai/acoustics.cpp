#include "core/ai/acoustics.h"

namespace sightline {

ListenEvent Acoustics::listen(Battlefield& field, const Navigator& navigator, const Fighter& listener) {
    const Ray straight = Ray::between(m_noise.position, listener.eyes());
    ListenEvent event{.actor = listener.name,
                      .target = field.nameOf(m_noise.source),
                      .outcome = ListenOutcome::Range,
                      .value = straight.length,
                      .limit = m_noise.radius * listener.character->hearing};
    if (event.value > event.limit + tolerance)
        return event;
    const WalkMap* storey = navigator.storeyOf(m_noise.position);
    const WalkMap* listenersStorey = navigator.storeyOf(listener.position);
    if (const auto wall =
            storey && listenersStorey ? field.level.firstBlocker(straight, &Material::blocksSight) : std::nullopt) {
        if (!std::exchange(m_isFlooding, true))
            m_flood.start(*storey, storey->grid().cellNearest(m_noise.position));
        event.hit = field.nameOfObject(wall->object);
        event.value = storey == listenersStorey
                          ? std::max(straight.length, m_flood.metresTo(storey->grid().cellNearest(listener.position),
                                                                       event.limit + tolerance))
                          : infinity;
    }
    event.outcome = event.value < infinity ? ListenOutcome::Heard : ListenOutcome::Blocked;
    return event;
}

} // namespace sightline
