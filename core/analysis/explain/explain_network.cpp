#include "core/analysis/explain/explain_network.h"

#include "core/analysis/replay/event_times.h"
#include "core/base/text.h"
#include "core/combat/netcode.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Path networkField(const SceneRun& run, const char* key) {
    return {"scenes", run.recording.info().scene, "network", key};
}

std::string secondsText(double seconds) {
    return formatNumber(seconds, 3) + " s";
}

} // namespace

std::optional<RewindTimes> RewindTimes::of(const SceneRun& run, const Event& shot) {
    const std::optional<Network>& network = run.scene().network;
    const double latency = shot.as<ShotEvent>()->delay;
    if (!network)
        return std::nullopt;
    return RewindTimes{std::max(shot.time - network->ageOfView(latency), 0.0),
                       std::max(shot.time + latency - network->rewindFor(latency), 0.0)};
}

bool isUpheld(const Recording& recording, const Event& prediction) {
    const Event& shot = recording[prediction.cause];
    const double arrival = shot.time + shot.as<ShotEvent>()->delay;
    return std::ranges::any_of(eventsAt(recording, arrival), [&](const Event& each) {
        return each.as<DamageEvent>() && each.subject() == prediction.as<PredictEvent>()->target &&
               recording.origin<ShotEvent>(each) == &shot;
    });
}

Explanation explainPrediction(const SceneRun& run, const Event& event) {
    const Recording& recording = run.recording;
    const PredictEvent& blood = *event.as<PredictEvent>();
    const Event& shot = recording[event.cause];
    const RewindTimes moments = *RewindTimes::of(run, shot);
    const Network& network = *run.scene().network;
    const double latency = shot.as<ShotEvent>()->delay;
    const bool counted = isUpheld(recording, event);
    const std::string& target = recording.name(blood.target);
    const double moved = glm::distance(recording.statusAt(blood.target, moments.seen)->position,
                                       recording.statusAt(blood.target, moments.tested)->position);
    const bool isLate = moments.tested > moments.seen + tolerance;
    const bool isCapped = network.lagCompensation && isLate;
    const Path latencyField = run.pathOf("actors", blood.actor) / "latency";
    const char* rewind = isCapped ? "which may rewind only" : "which rewinds";

    Explanation why{fmt::format("The hit on {} {}", target, counted ? "counts" : "does not count")};
    why.add(run.nameOf(blood.actor) + " saw " + target + " as at", clockText(moments.seen), Tone::Sight, latencyField);
    why.add("the shot reaches the server at", clockText(shot.time + latency), Tone::Dim, latencyField);
    why.add(network.lagCompensation ? rewind : "which does not rewind",
            network.lagCompensation ? secondsText(network.rewindFor(latency)) : "", isLate ? Tone::Reduced : Tone::Good,
            networkField(run, isCapped ? "max_rewind" : "lag_compensation"));
    why.add(fmt::format("there, {} had moved on", target), formatNumber(moved) + " m",
            counted ? Tone::Good : Tone::Harm, run.characterOf(blood.target) / "speed");
    if (!counted && !recording.statusAt(blood.target, shot.time + latency)->isAlive())
        why.add(target + " was dead by then", Tone::Harm, run.pathOf("actors", blood.target));
    return why;
}

Explanation explainConfirmation(const SceneRun& run, const Event& event) {
    const NameId shooter = event.as<ConfirmEvent>()->actor;
    const Event& damage = run.recording[event.cause];
    const double latency = run.actor(shooter).latency;
    return {run.summaryOf(event),
            {{"on the server, " + run.summaryOf(damage), clockText(damage.time), Tone::Dim,
              run.pathOf("actors", damage.subject())},
             {"the wait for a snapshot", secondsText(std::max(event.time - latency - damage.time, 0.0)), Tone::Plain,
              networkField(run, "send_rate")},
             {"the way back", secondsText(latency), Tone::Plain, run.pathOf("actors", shooter) / "latency"}}};
}

Explanation explainOverflow(const SceneRun& run, const Event& event) {
    const OverflowEvent& overflow = *event.as<OverflowEvent>();
    const bool isHit = overflow.buffer == RingBuffer::Hit;
    const int room = roomIn(*run.scene().network, overflow.buffer);
    return {run.summaryOf(event),
            {{"written since the last snapshot", std::to_string(room + overflow.lost), Tone::Plain,
              networkField(run, "send_rate")},
             {"the buffer holds", std::to_string(room), Tone::Harm,
              networkField(run, isHit ? "hit_buffer" : "projectile_buffer")}}};
}

} // namespace sightline
