#include "core/analysis/explain/explain_senses.h"

#include "core/analysis/explain/explain_actions.h"
#include "core/analysis/explain/explain_noise.h"
#include "core/analysis/machines/sense_history.h"
#include "core/base/text.h"
#include "core/combat/sight.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

#include <ranges>

namespace sightline {
namespace {

/// A line for each thing that stopped some.
std::vector<Reason> stoppedRays(const SceneRun& run, const Event& look, double time) {
    std::vector<NameId> hits;
    for (const Event* ray : raysOfLook(run.recording, look, time))
        hits.push_back(ray->as<RayEvent>()->hit);
    std::vector<Reason> reasons;
    for (auto hit = hits.begin(); hit != hits.end(); ++hit)
        if (*hit != NameId::None && std::ranges::find(hits, *hit) == hit)
            reasons.push_back({fmt::format("{} of {} rays to {} stopped by", std::ranges::count(hits, *hit),
                                           hits.size(), run.nameOf(look.as<LookEvent>()->target)),
                               run.nameOf(*hit), Tone::Harm, run.sightField(*hit)});
    return reasons;
}

void addSight(Explanation& why, const SceneRun& run, NameId actor, double time, const Senses& senses) {
    constexpr int mostLooks = 3;
    const std::vector<const Event*> looks = standingLooks(run.recording, actor, time);
    if (looks.empty())
        why.add(senses[Sense::Health] > tolerance ? "it has no living enemy" : "the dead see nothing", Tone::Harm,
                run.pathOf("actors", actor) / "team");
    for (const Event* look : looks | std::views::take(mostLooks)) {
        why.addAll(lookReasons(run, *look, time));
        if (senses[Sense::HasTarget] == 0 && look->as<LookEvent>()->outcome == LookOutcome::Seen)
            why.add("it has yet to react",
                    fmt::format("{} < {} s", formatNumber(time - look->time), formatNumber(reactionTo(run, *look))),
                    Tone::Harm, run.characterOf(actor) / "reaction_time");
    }
    if (senses[Sense::HasTarget] != 0 && senses[Sense::SeesTarget] == 0)
        why.add("unseen counts from", clockText(time - senses[Sense::Unseen]), Tone::Dim,
                run.characterOf(actor) / "forget_time");
}

Reason lastNoise(const SceneRun& run, const Event& listen, double time) {
    Reason reason = listenReason(run, listen);
    if (listen.time < time - tolerance)
        reason.text = fmt::format("at {}, {}", clockText(listen.time), reason.text);
    return reason;
}

} // namespace

std::vector<Reason> lookReasons(const SceneRun& run, const Event& look, double time) {
    const auto& [actor, seen, outcome, hit, value, limit] = *look.as<LookEvent>();
    const std::string& target = run.nameOf(seen);
    const Path character = run.characterOf(actor);
    const Pose pose = run.recording.poseAt(actor, time);
    const Vec3 toward = run.recording.poseAt(seen, time).position - pose.position;
    const std::string distance = formatNumber(glm::length(toward), 1);
    switch (outcome) {
    case LookOutcome::Seen:
        return {{target + " is in sight at", distance + " m", Tone::Sight, character / "sight_range"}};
    case LookOutcome::Range:
        return {{target + " is out of range", fmt::format("{} > {} m", distance, formatNumber(limit)), Tone::Harm,
                 character / "sight_range"}};
    case LookOutcome::Fov: {
        // It looks before it turns, so with the yaw that the last tick left it.
        const double angle = degreesOffAxis(run.recording.poseAt(actor, time - 1e-6).look.x, toward);
        return {{target + " is out of view", fmt::format("{}° > {}°", formatNumber(angle, 1), formatNumber(limit)),
                 Tone::Harm, character / "fov"}};
    }
    case LookOutcome::Blocked:
        return stoppedRays(run, look, time);
    case LookOutcome::Blinded:
        return {{"it is blinded, and cannot see " + target, {}, Tone::Harm, run.pathOf("actors", actor)}};
    }
    return {};
}

std::vector<Reason> senseReasons(const ThinkerView& view, std::size_t owner, const Guard& guard) {
    const auto [run, actor, time] = std::tie(view.run, view.actor, view.time);
    const Senses senses = view.sensesOf(owner);
    const bool lacksTarget = senses[Sense::HasTarget] == 0;
    Explanation why;
    if (guard.uses(Sense::SeesTarget) || guard.uses(Sense::HasTarget) || guard.uses(Sense::Unseen) ||
        guard.uses(Sense::Visibility) || (guard.uses(Sense::Distance) && lacksTarget))
        addSight(why, run, actor, time, senses);
    if (guard.uses(Sense::Heard) || guard.uses(Sense::Called) ||
        (guard.uses(Sense::HasTarget) && (lacksTarget || senses[Sense::Heard] != 0)))
        if (const auto listening = ListenResult::latest(run, actor, time))
            why.add(lastNoise(run, listening->event(), time));
    if (guard.uses(Sense::NoPath) && senses[Sense::NoPath] != 0)
        why.addAll(noPathReasons(view, owner == StateChart::root ? view.innermost : owner));
    if (guard.uses(Sense::Pained) && senses[Sense::Hurt] > 0)
        why.add(senses[Sense::Pained] != 0 ? "the hit passed its pain chance" : "the hit failed its pain chance",
                formatNumber(run.character(actor).painChance * 100, 0) + "%", Tone::Reduced,
                run.characterOf(actor) / "pain_chance");
    return why.reasons;
}

} // namespace sightline
