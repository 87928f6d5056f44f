#include "widgets/timeline/lanes.h"

#include "core/model/limits.h"

#include <unordered_set>

namespace sightline {

namespace {

/// Its actors, and then whatever else has events. Those of nobody are under no name.
std::vector<Lane> tracedLanes(const SceneRun& run) {
    std::vector<Lane> lanes;
    std::unordered_set<NameId> listed;
    const auto add = [&](NameId subject) {
        if (lanes.size() < limits::actors && listed.insert(subject).second)
            lanes.push_back({run.pathOf("actors", subject)});
    };
    for (const ActorStatus& actor : run.recording.info().actors)
        add(actor.name);
    for (const EventId id : run.recording.notable())
        add(run.recording[id].subject());
    return lanes;
}

} // namespace

const std::string& ownerOf(const Action& action) {
    return action.actor.empty() && action.verb == Verb::Detonate ? action.charge : action.actor;
}

std::vector<Lane> lanesOf(const SceneRun& run) {
    const Path scene{"scenes", run.recording.info().scene};
    if (run.isTraced())
        return tracedLanes(run);
    std::unordered_set<std::string_view> scripted;
    for (const Action& action : run.scene().script)
        scripted.insert(ownerOf(action));

    std::vector<Lane> lanes;
    const auto add = [&](const char* table, const auto& entries) {
        for (const auto& entry : entries) {
            lanes.push_back({scene / table / entry.name});
            if (scripted.contains(entry.name))
                lanes.push_back({scene / table / entry.name, true});
        }
    };
    add("charges", run.scene().charges);
    add("actors", run.scene().actors);
    if (scripted.contains({}))
        lanes.push_back({scene, true});
    std::unordered_set<NameId> listed;
    const auto addSubjects = [&](const char* table, std::span<const EventId> events) {
        for (const EventId id : events)
            if (const NameId subject = run.recording[id].subject(); listed.insert(subject).second)
                lanes.push_back({run.pathOf(table, subject)});
    };
    addSubjects("objects", run.recording.all<DoorEvent>());
    addSubjects("pickups", run.recording.all<RespawnEvent>());
    return lanes;
}

Tone toneOf(const Event& event) {
    if (event.as<DeathEvent>() || event.as<ExplosionEvent>())
        return Tone::Harm;
    if (const auto* damage = event.as<DamageEvent>())
        return damage->health > tolerance ? Tone::Reduced : Tone::Harm;
    if (event.as<BreachEvent>() || event.as<DisabledEvent>() || event.as<PredictEvent>() || event.as<OverflowEvent>() ||
        event.as<HoldFireEvent>())
        return Tone::Reduced;
    if (event.as<LookEvent>() || event.as<BlindedEvent>())
        return Tone::Sight;
    if (const auto* listen = event.as<ListenEvent>(); listen && listen->outcome == ListenOutcome::Heard)
        return Tone::Sight;
    if (event.as<StateEvent>() || event.as<RiseEvent>() || event.as<ConfirmEvent>() || event.as<LinkEvent>() ||
        event.as<DoorEvent>())
        return Tone::Accent;
    return event.as<ShotEvent>() || event.as<SupplyEvent>() || event.as<RespawnEvent>() ? Tone::Good : Tone::Dim;
}

} // namespace sightline
