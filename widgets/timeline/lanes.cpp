#include "widgets/timeline/lanes.h"

#include <unordered_set>

namespace sightline {

const std::string& ownerOf(const Action& action) {
    return action.actor.empty() && action.verb == Verb::Detonate ? action.charge : action.actor;
}

std::vector<Lane> lanesOf(const SceneRun& run) {
    const Path scene{"scenes", run.recording.info().scene};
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
    return lanes;
}

Tone toneOf(const Event& event) {
    if (event.as<DeathEvent>() || event.as<ExplosionEvent>())
        return Tone::Harm;
    if (const auto* damage = event.as<DamageEvent>())
        return damage->health > tolerance ? Tone::Reduced : Tone::Harm;
    if (event.as<BreachEvent>() || event.as<DisabledEvent>() || event.as<PredictEvent>() || event.as<OverflowEvent>())
        return Tone::Reduced;
    if (event.as<LookEvent>() || event.as<BlindedEvent>())
        return Tone::Sight;
    if (const auto* listen = event.as<ListenEvent>(); listen && listen->outcome == ListenOutcome::Heard)
        return Tone::Sight;
    if (event.as<StateEvent>() || event.as<RiseEvent>() || event.as<ConfirmEvent>())
        return Tone::Accent;
    return event.as<ShotEvent>() ? Tone::Good : Tone::Dim;
}

} // namespace sightline
