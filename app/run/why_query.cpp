#include "app/run/why_query.h"

#include "core/analysis/explain/explain_event.h"
#include "core/analysis/explain/explain_route.h"
#include "core/analysis/explain/explain_traced.h"

namespace sightline {

const Event* WhyQuery::eventIn(const Recording& recording) const {
    if (const auto* key = std::get_if<EventKey>(&question))
        return key->in(recording);
    if (const auto* key = std::get_if<BlastRayKey>(&question))
        return key->in(recording);
    if (const auto* id = std::get_if<EventId>(&question))
        return static_cast<std::size_t>(*id) < recording.events().size() ? &recording[*id] : nullptr;
    for (const Path& thing : selection)
        if (isIn(thing, ThingKind::Charge))
            return explosionOf(recording, thing.name());
    const auto damages = recording.all<DamageEvent>(time);
    return damages.empty() ? nullptr : &recording[damages.back()];
}

const Event* WhyQuery::focusIn(const Recording& recording) const {
    const auto* actor = std::get_if<std::string>(&question);
    if (!actor)
        return eventIn(recording);
    const auto its = recording.upTo(recording.notable(recording.idOf(*actor)), time);
    const Event* damage = recording.latest<DamageEvent>(recording.idOf(*actor), time);
    return damage || its.empty() ? damage : &recording[its.back()];
}

std::optional<std::ptrdiff_t> WhyQuery::notablePlaceIn(const Recording& recording) const {
    const auto* key = std::get_if<EventKey>(&question);
    const Event* asked = key ? key->in(recording) : nullptr;
    if (!asked || std::abs(asked->time - time) > tolerance)
        return std::nullopt;
    const auto ids = recording.notable();
    return std::ranges::lower_bound(ids, recording.idOf(*asked)) - ids.begin();
}

Explanation WhyQuery::answerOn(const SceneFrame& frame) const {
    if (const auto* key = std::get_if<RouteKey>(&question)) {
        const RouteAnalysis::Entry* route = frame.routeAnalysis ? frame.routeAnalysis->find(key->name) : nullptr;
        return route ? explainRouteStep(*frame.routeAnalysis, *route, frame.searchStep.value_or(RouteSearch::never))
                     : Explanation{};
    }
    if (!frame.run)
        return {};
    const SceneRun& run = *frame.run;
    if (run.isTraced()) {
        const Event* focus = focusIn(run.recording);
        return focus ? explainTraced(run, *focus) : Explanation{};
    }
    if (const auto* actor = std::get_if<std::string>(&question); actor && run.scene().actors.find(*actor))
        return explainHealth(run, run.recording.idOf(*actor), frame.outcomeTime());
    if (frame.blastStage && std::holds_alternative<std::monostate>(question))
        return explainStage(run, *frame.blast, *frame.blastStage);
    if (const Event* event = eventIn(run.recording))
        return event->as<RayEvent>() ? explainBlastRay(run, *event) : explainEvent(run, *event);
    return {};
}

WhyQuery::Question questionAboutRay(const Recording& recording, const Event& ray) {
    const auto* cast = ray.as<RayEvent>();
    if (cast && cast->purpose == RayPurpose::Sight)
        return recording.name(cast->actor);
    if (cast && cast->purpose == RayPurpose::Blast)
        return BlastRayKey::of(recording, ray);
    return EventKey::of(recording, outcomeOf(recording, ray));
}

} // namespace sightline
