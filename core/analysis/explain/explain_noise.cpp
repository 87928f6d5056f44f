#include "core/analysis/explain/explain_noise.h"

#include "core/base/text.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

#include <ranges>

namespace sightline {
namespace {

/// With the field that gave the noise its radius.
Reason radiusReason(const SceneRun& run, const Event& event) {
    const Recording& recording = run.recording;
    const NoiseEvent& noise = *event.as<NoiseEvent>();
    Reason reason{run.summaryOf(event), clockText(event.time), Tone::Dim, run.pathOf("actors", noise.actor).first(2)};
    if (noise.kind == NoiseEvent::Kind::Shot)
        reason.field = run.weaponPath(recording[event.cause].as<ShotEvent>()->weapon) / "loudness";
    else if (noise.kind == NoiseEvent::Kind::Blast)
        reason.field = run.explosivePath(recording[event.cause]) / "loudness";
    else if (noise.kind == NoiseEvent::Kind::Footstep)
        reason.field = run.characterOf(noise.actor) / "footsteps";
    else if (noise.kind == NoiseEvent::Kind::Call)
        reason.field = {"machines", run.actor(noise.actor).machine};
    return reason;
}

std::string wayText(const ListenEvent& listen) {
    return listen.value < infinity ? formatNumber(listen.value, 1) + " m"
                                   : fmt::format("> {} m", formatNumber(listen.limit, 1));
}

Tone toneOfListen(const ListenEvent& listen) {
    return listen.outcome == ListenOutcome::Heard ? Tone::Sight : Tone::Harm;
}

/// One line on whether a listen event's noise arrived.
Reason listenReason(const SceneRun& run, const Event& listen) {
    const ListenEvent& detail = *listen.as<ListenEvent>();
    return {run.summaryOf(listen) + (detail.hit == NameId::None ? "" : " round " + run.nameOf(detail.hit)),
            wayText(detail), toneOfListen(detail), run.characterOf(detail.actor) / "hearing"};
}

} // namespace

std::optional<ListenResult> ListenResult::of(const SceneRun& run, NameId actor, const Event& noise) {
    const Recording& recording = run.recording;
    const RunInfo& info = recording.info();
    const NoiseEvent& made = *noise.as<NoiseEvent>();
    if (made.actor == actor || run.actor(actor).machine.empty())
        return std::nullopt;
    const double tickTime = info.timeOf(static_cast<std::size_t>(std::ceil((noise.time - tolerance) * info.tickRate)));
    // A noise that is made after the thinkers have listened reaches them in the next tick.
    const auto listens = recording.history<ListenEvent>(actor, tickTime + 1 / info.tickRate);
    for (const EventId id : listens.subspan(recording.upTo(listens, noise.time - 2 * tolerance).size()))
        if (recording[id].cause == recording.idOf(noise))
            return ListenResult{*recording[id].as<ListenEvent>(), recording.idOf(noise), recording[id].time};
    const auto status = recording.statusAt(actor, tickTime);
    if (!status || !status->isAlive())
        return std::nullopt;
    const Character& listener = run.character(actor);
    const double distance =
        glm::distance(made.position, status->position + worldUp * listener.inPosture(status->posture).eyeHeight);
    const double limit = made.radius * listener.hearing;
    if (distance <= limit)
        return std::nullopt;
    return ListenResult{{actor, made.actor, ListenOutcome::Range, NameId::None, distance, limit, made.kind},
                        recording.idOf(noise),
                        tickTime};
}

std::optional<ListenResult> ListenResult::latest(const SceneRun& run, NameId actor, double time) {
    for (const EventId id : run.recording.all<NoiseEvent>(time) | std::views::reverse)
        if (const auto listening = of(run, actor, run.recording[id]); listening && listening->time <= time + tolerance)
            return listening;
    return std::nullopt;
}

Explanation explainListen(const SceneRun& run, const Event& event) {
    const ListenEvent& listen = *event.as<ListenEvent>();
    const Path actor = run.pathOf("actors", listen.actor);
    const bool isStraight = listen.hit == NameId::None;
    Explanation why{run.summaryOf(event), {radiusReason(run, run.recording[event.cause])}};
    why.add("its hearing", "× " + formatNumber(run.character(listen.actor).hearing), Tone::Dim,
            run.characterOf(listen.actor) / "hearing");
    why.add(isStraight ? "the straight way" : "the way round " + run.nameOf(listen.hit), wayText(listen),
            toneOfListen(listen), isStraight ? actor / "position" : run.sightField(listen.hit));
    if (run.actor(listen.actor).ambush && listen.outcome == ListenOutcome::Heard)
        why.add("in ambush, it only looks round", Tone::Reduced, actor / "ambush");
    return why;
}

Explanation explainNoise(const SceneRun& run, const Event& event) {
    constexpr std::size_t mostLines = 12;
    const Recording& recording = run.recording;
    Explanation why{"Who heard it?", {radiusReason(run, event)}};
    std::vector<ListenResult> all;
    for (const ActorStatus& actor : recording.info().actors)
        if (const auto listening = ListenResult::of(run, actor.name, event))
            all.push_back(*listening);
    // In a crowd there is room for only a few, and those within earshot matter most.
    std::ranges::stable_partition(all,
                                  [](const ListenResult& each) { return each.detail.outcome != ListenOutcome::Range; });
    for (const ListenResult& listening : all | std::views::take(mostLines - 1))
        why.add(listenReason(run, listening.event()));
    return why;
}

} // namespace sightline
