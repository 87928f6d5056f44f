#include "core/analysis/event_key.h"

#include "core/analysis/scene_run.h"

#include <ranges>

namespace sightline {
namespace {

auto eventsLike(const Recording& recording, std::string_view type, NameId subject) {
    return recording.notable() | std::views::filter([&recording, type, subject](EventId id) {
               return recording[id].subject() == subject && recording[id].type() == type;
           });
}

} // namespace

EventKey EventKey::of(const Recording& recording, const Event& event) {
    auto alike = eventsLike(recording, event.type(), event.subject());
    const auto ordinal = std::ranges::distance(alike.begin(), std::ranges::find(alike, recording.idOf(event)));
    return {event.type(), recording.name(event.subject()), static_cast<std::size_t>(ordinal)};
}

const Event* EventKey::in(const Recording& recording) const {
    std::size_t passed = 0;
    for (const EventId id : eventsLike(recording, type, recording.idOf(subject)))
        if (passed++ == ordinal)
            return &recording[id];
    return nullptr;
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
    const Event* outcome = &recording[ray.cause];
    const Event* shot = recording.origin<ShotEvent>(ray);

    for (const Event& event : recording.between(ray.time - 2 * tolerance, infinity)) {
        const bool tellsMore = event.as<DamageEvent>() || (event.as<ImpactEvent>() && !outcome->as<DamageEvent>());
        if (tellsMore && recording.origin<ShotEvent>(event) == shot)
            outcome = &event;
    }
    // Of a shot that drew blood and did no harm, that is the question.
    for (const Event& event : recording.between(shot->time - 2 * tolerance, shot->time))
        if (event.as<PredictEvent>() && event.cause == recording.idOf(*shot) && !outcome->as<DamageEvent>())
            return event;
    return *outcome;
}

} // namespace sightline
