#include "core/analysis/diff/damage_comparison.h"

#include "core/analysis/explain/explain_event.h"
#include "core/analysis/replay/resimulate.h"
#include "core/base/text.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// For a damage to which the game gave no cause: within a tick of it, its attacker's last attack before, or else first
/// after.
const Event* likeliestAttack(const Recording& recording, const Event& damage) {
    const double tick = 1 / recording.info().tickRate;
    const NameId blamed = damage.as<DamageEvent>()->actor;
    const Event* likeliest = nullptr;
    for (const Event& event : recording.between(damage.time - tick, damage.time + tick)) {
        const auto* shot = event.as<ShotEvent>();
        if (!shot && !event.as<ExplosionEvent>())
            continue;
        const NameId attacker = shot ? shot->actor : event.as<ExplosionEvent>()->actor;
        if ((blamed == attacker || blamed == NameId::None || attacker == NameId::None) &&
            (!likeliest || &event < &damage))
            likeliest = &event;
    }
    return likeliest;
}

bool leadsTo(const Recording& recording, const Event& attack, const Event& damage) {
    if (const Event* behind = attackBehind(recording, damage))
        return behind == &attack || recording.origin<ShotEvent>(damage) == &attack;
    return std::abs(damage.time - attack.time) <= 1 && likeliestAttack(recording, damage) == &attack;
}

} // namespace

std::vector<DamageComparison> compareDamage(const SceneRun& run, const Event& attack, const SceneRun& again) {
    std::vector<DamageComparison> comparisons;
    const auto add = [&](const Recording& recording, const Event& damage, double DamageComparison::*side) {
        const std::string& target = recording.name(damage.subject());
        auto comparison = std::ranges::find(comparisons, target, &DamageComparison::target);
        (comparison == comparisons.end() ? comparisons.emplace_back(DamageComparison{target}) : *comparison).*side +=
            damage.as<DamageEvent>()->amount;
    };
    for (const EventId id : run.recording.all<DamageEvent>())
        if (leadsTo(run.recording, attack, run.recording[id]))
            add(run.recording, run.recording[id], &DamageComparison::recorded);
    for (const EventId id : again.recording.all<DamageEvent>())
        add(again.recording, again.recording[id], &DamageComparison::here);
    return comparisons;
}

Explanation explainResimulation(const SceneRun& run, const Event& attack, const SceneRun& again) {
    const std::vector<DamageComparison> comparisons = compareDamage(run, attack, again);
    const auto odd = std::ranges::find(comparisons, false, &DamageComparison::agrees);
    Explanation why{odd == comparisons.end() ? "Here it does the same" : "Here it does otherwise",
                    {{run.summaryOf(attack), clockText(attack.time), Tone::Dim}}};
    for (const DamageComparison& comparison : comparisons)
        why.add(comparison.target + ": in the trace, and here",
                fmt::format("{}  |  {}", formatNumber(comparison.recorded), formatNumber(comparison.here)),
                comparison.agrees() ? Tone::Good : Tone::Harm,
                again.pathOf("actors", again.recording.idOf(comparison.target)));
    if (comparisons.empty())
        why.add("it hurts nobody, in the trace or here", Tone::Good);
    if (odd == comparisons.end())
        return why;

    const auto isBreach = [&](EventId id) { return run.recording[id].type() == BreachEvent::type; };
    if (std::ranges::any_of(run.recording.upTo(run.recording.all<OtherEvent>(), attack.time - beforeAnAttack),
                            isBreach))
        why.add("the trace had breaches by then, and here the level is whole", Tone::Reduced);
    const auto lacksCause = [&](EventId id) { return run.recording[id].cause == EventId::None; };
    if (std::ranges::any_of(run.recording.history<DamageEvent>(run.recording.idOf(odd->target)), lacksCause))
        why.add("where the trace gives no cause, a damage counts for the last attack within a tick", Tone::Reduced);
    if (attack.as<ShotEvent>())
        why.add("here the actors keep still, and nobody is rewound for latency", Tone::Dim);
    const NameId target = again.recording.idOf(odd->target);
    const auto impacts = again.recording.all<ImpactEvent>();
    if (!again.recording.statusAt(target, 0)) {
        why.add("the trace gives no pose of a living " + odd->target, Tone::Reduced);
        return why;
    }
    const Explanation here = odd->here == 0 && !impacts.empty() ? explainEvent(again, again.recording[impacts.back()])
                                                                : explainHealth(again, target, infinity);
    why.add("here, " + here.title, Tone::Accent);
    why.addAll(here.reasons);
    return why;
}

} // namespace sightline
