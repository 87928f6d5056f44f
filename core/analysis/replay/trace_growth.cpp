#include "core/analysis/replay/trace_growth.h"

#include "core/analysis/replay/event_times.h"

namespace sightline {
namespace {

/// The first of these may show how an actor began.
bool tellsOfStart(const Event& event) {
    return event.as<ShotEvent>() || event.as<StateEvent>() || event.as<DamageEvent>() || event.as<RiseEvent>();
}

/// Returns where a recording has an event of its trace.
EventId placeOf(const Recording& played, const Trace& trace, EventId inFile) {
    if (inFile == EventId::None)
        return inFile;
    const auto index = static_cast<std::size_t>(inFile);
    const auto isIt = [&](const Event& event) { return played.lineOf(event).data() == trace.lines[index].data(); };
    if (isIt(played[inFile]))
        return inFile;
    return played.idOf(*std::ranges::find_if(eventsAt(played, trace.events[index].time - trace.timeOffset), isIt));
}

/// Gives a damage that lacks its health the health after it. It returns false if that needs the health at the start.
bool fillInHealth(Recording& played, Event& event) {
    if (const auto* rise = event.as<RiseEvent>())
        return !std::isnan(rise->health);
    const auto* damage = event.as<DamageEvent>();
    if (!damage || !std::isnan(damage->health))
        return true;
    const Event* hit = played.latest<DamageEvent>(damage->target, infinity);
    const Event* rise = played.latest<RiseEvent>(damage->target, infinity);
    if (!hit)
        return false;
    double health = rise && rise > hit ? rise->as<RiseEvent>()->health : hit->as<DamageEvent>()->health;
    if (health <= 0) {
        const auto start = std::ranges::find(played.info().actors, damage->target, &ActorStatus::name);
        if (start == played.info().actors.end())
            return false;
        health = start->health;
    }
    const auto mended = std::make_shared<DamageEvent>(*damage);
    mended->health = health - damage->amount;
    played.keep(mended);
    event.detail = &std::as_const(*mended);
    return true;
}

bool addEvents(Recording& played, const Trace& trace) {
    for (std::size_t index = played.events().size(); index < trace.events.size(); ++index) {
        Event event = trace.events[index];
        event.time -= trace.timeOffset;
        if ((index > 0 && event.time < played.events().back().time) ||
            (tellsOfStart(event) && played.history(event.kind(), event.subject(), infinity).empty()) ||
            !fillInHealth(played, event))
            return false;
        event.cause = placeOf(played, trace, event.cause);
        played.append(event, trace.lines[index]);
    }
    return true;
}

bool addPoses(Recording& played, const Trace& before, const Trace& now) {
    const std::vector<ActorStatus>& cast = played.info().actors;
    for (std::size_t index = 0; index < now.actors.size(); ++index) {
        const Trace::TracedActor& actor = now.actors[index];
        const std::size_t known = before.actors[index].track.size();
        if (known == actor.track.size())
            continue;
        if (known == 0)
            return false;
        const auto place =
            static_cast<std::size_t>(std::ranges::find(cast, actor.name, &ActorStatus::name) - cast.begin());
        for (Pose pose : std::span{actor.track}.subspan(known)) {
            pose.time -= now.timeOffset;
            if (pose.time < played.trackOf(actor.name).back().time)
                return false;
            played.append(place, pose);
        }
    }
    return true;
}

} // namespace

std::optional<Recording> withGrowth(Recording played, const Trace& before, const Trace& now) {
    const bool isSameStart = before.details == now.details && before.eventCount() > 0 &&
                             before.eventCount() <= now.eventCount() && before.timeOffset == now.timeOffset &&
                             before.actors.size() == now.actors.size() &&
                             before.lateCauses.size() == now.lateCauses.size();
    if (!isSameStart || !addEvents(played, now) || !addPoses(played, before, now))
        return std::nullopt;
    played.setNames(now.names);
    played.setEnd(now.duration, false);
    return played;
}

} // namespace sightline
