#include "core/analysis/replay/event_key.h"

#include "core/analysis/replay/event_times.h"
#include "core/analysis/replay/scene_run.h"

#include <ranges>

namespace sightline {

EventKey EventKey::of(const Recording& recording, const Event& event) {
    const auto alike = recording.history(event.kind(), event.subject(), infinity);
    return {event.kind(), recording.name(event.subject()),
            static_cast<std::size_t>(std::ranges::lower_bound(alike, recording.idOf(event)) - alike.begin())};
}

const Event* EventKey::in(const Recording& recording) const {
    const NameId id = recording.idOf(subject);
    const auto alike = recording.history(kind, id, infinity);
    return ordinal < alike.size() && (id != NameId::None || subject.empty()) ? &recording[alike[ordinal]] : nullptr;
}

BlastRayKey BlastRayKey::of(const Recording& recording, const Event& ray) {
    const NameId target = ray.as<RayEvent>()->target;
    const auto rays = blastRays(recording, recording[ray.cause], target);
    return {EventKey::of(recording, recording[ray.cause]), recording.name(target),
            static_cast<std::size_t>(std::ranges::find(rays, &ray) - rays.begin())};
}

const Event* BlastRayKey::in(const Recording& recording) const {
    const Event* blast = explosion.in(recording);
    if (!blast || recording.idOf(target) == NameId::None)
        return nullptr;
    const auto rays = blastRays(recording, *blast, recording.idOf(target));
    return ordinal < rays.size() ? rays[ordinal] : nullptr;
}

const Event& outcomeOf(const Recording& recording, const Event& ray) {
    const Event* outcome = ray.as<RayEvent>() ? &recording[ray.cause] : &ray;
    const Event* shot = recording.origin<ShotEvent>(ray);

    for (const auto ids : {recording.all<ImpactEvent>(), recording.all<DamageEvent>()})
        for (const EventId id : ids.subspan(recording.upTo(ids, ray.time - 2 * tolerance).size()))
            if (recording.origin<ShotEvent>(recording[id]) == shot)
                outcome = &recording[id];
    // Of a shot that drew blood and did no harm, that is the question.
    for (const Event& event : eventsAt(recording, shot->time))
        if (event.as<PredictEvent>() && event.cause == recording.idOf(*shot) && !outcome->as<DamageEvent>())
            return event;
    return *outcome;
}

} // namespace sightline
