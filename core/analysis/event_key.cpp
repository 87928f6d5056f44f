#include "core/analysis/event_key.h"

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

const Event& outcomeOf(const Recording& recording, const Event& ray) {
    const Event* outcome = &recording[ray.cause];
    const Event* shot = recording.origin<ShotEvent>(ray);

    for (const Event& event : recording.between(ray.time - 2 * tolerance, infinity)) {
        const bool tellsMore = event.as<DamageEvent>() || (event.as<ImpactEvent>() && !outcome->as<DamageEvent>());
        if (tellsMore && recording.origin<ShotEvent>(event) == shot)
            outcome = &event;
    }
    return *outcome;
}

} // namespace sightline
