#include "core/analysis/explain/explain_noise.h"

#include "core/analysis/replay/event_times.h"
#include "core/base/text.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// With the field that gave the noise its radius.
Reason radiusReason(const SceneRun& run, const Event& event) {
    const Recording& recording = run.recording;
    const NoiseEvent& noise = *event.as<NoiseEvent>();
    Reason reason{summaryOf(recording, event), clockText(event.time), Tone::Dim,
                  run.pathOf("actors", noise.actor).first(2)};
    if (noise.kind == NoiseEvent::Kind::Shot)
        reason.field = run.weaponPath(recording[event.cause].as<ShotEvent>()->weapon) / "loudness";
    else if (noise.kind == NoiseEvent::Kind::Blast)
        reason.field = {"explosives", recording.name(recording[event.cause].as<ExplosionEvent>()->explosive),
                        "loudness"};
    else if (noise.kind == NoiseEvent::Kind::Footstep)
        reason.field = run.characterOf(noise.actor) / "footsteps";
    return reason;
}

std::string wayText(const ListenEvent& listen) {
    return listen.value < infinity ? formatNumber(listen.value, 1) + " m"
                                   : fmt::format("> {} m", formatNumber(listen.limit, 1));
}

Tone toneOfListen(const ListenEvent& listen) {
    return listen.outcome == ListenOutcome::Heard ? Tone::Sight : Tone::Harm;
}

} // namespace

Reason listenReason(const SceneRun& run, const Event& listen) {
    const ListenEvent& detail = *listen.as<ListenEvent>();
    return {summaryOf(run.recording, listen) +
                (detail.hit == NameId::None ? "" : " round " + run.recording.name(detail.hit)),
            wayText(detail), toneOfListen(detail), run.characterOf(detail.actor) / "hearing"};
}

Explanation explainListen(const SceneRun& run, const Event& event) {
    const ListenEvent& listen = *event.as<ListenEvent>();
    const Actor& actor = run.actor(listen.actor);
    const bool isStraight = listen.hit == NameId::None;
    Explanation why{summaryOf(run.recording, event),
                    {radiusReason(run, run.recording[event.cause]),
                     {"its hearing", "× " + formatNumber(run.character(listen.actor).hearing), Tone::Dim,
                      run.characterOf(listen.actor) / "hearing"},
                     {isStraight ? "the straight way" : "the way round " + run.recording.name(listen.hit),
                      wayText(listen), toneOfListen(listen),
                      isStraight ? run.pathOf("actors", listen.actor) / "position" : run.sightField(listen.hit)}}};
    if (actor.ambush && listen.outcome == ListenOutcome::Heard)
        why.reasons.push_back(
            {"in ambush, it only looks round", {}, Tone::Reduced, run.pathOf("actors", listen.actor) / "ambush"});
    return why;
}

Explanation explainNoise(const SceneRun& run, const Event& event) {
    constexpr std::size_t mostLines = 12;
    const Recording& recording = run.recording;
    Explanation why{"Who heard it?", {radiusReason(run, event)}};
    for (const Event& later : eventsDuring(recording, event.time, event.time + 1 / recording.info().tickRate))
        if (later.as<ListenEvent>() && later.cause == recording.idOf(event) && why.reasons.size() < mostLines)
            why.reasons.push_back(listenReason(run, later));
    return why;
}

} // namespace sightline
