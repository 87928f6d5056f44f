#include "widgets/timeline/lanes.h"

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

#include <QObject>

#include <unordered_set>

namespace sightline {
namespace {

/// The noise of a shot or a blast would lie on that one's own mark.
bool isEcho(const Event& event) {
    return event.as<NoiseEvent>() && event.cause != EventId::None;
}

std::vector<Lane::Bar> stateBars(const SceneRun& run, const ActorStatus& start) {
    const Recording& recording = run.recording;
    const Machine& machine = run.document.machines.findOrDefault(run.actor(start.name).machine);
    std::vector<Lane::Bar> bars;
    const auto begin = [&](double time, NameId state) {
        if (!bars.empty())
            bars.back().to = time;
        bars.push_back(
            {time, recording.info().duration, qt(recording.name(state)), stateColor(machine, recording.name(state))});
    };
    begin(0, start.state);
    for (const EventId id : recording.history<StateEvent>(start.name))
        if (const StateEvent& change = *recording[id].as<StateEvent>(); change.to != change.from)
            begin(recording[id].time, change.to);
    return bars;
}

std::vector<Lane::Bar> movingBars(const Recording& recording, const ActorStatus& start) {
    const double tick = 1 / recording.info().tickRate;
    std::vector<Lane::Bar> bars;
    Vec3 position = start.position;
    for (const EventId id : recording.history<PoseEvent>(start.name)) {
        const Event& pose = recording[id];
        if (glm::distance(std::exchange(position, pose.as<PoseEvent>()->position), pose.as<PoseEvent>()->position) <
            1e-4)
            continue;
        if (bars.empty() || pose.time - bars.back().to > 1.5 * tick)
            bars.push_back({pose.time, pose.time, QObject::tr("moving"), theme().selection});
        bars.back().to = pose.time;
    }
    return bars;
}

} // namespace

const std::string& ownerOf(const Action& action) {
    return action.actor.empty() && action.verb == Verb::Detonate ? action.charge : action.actor;
}

std::vector<Lane> lanesOf(const SceneRun& run) {
    const Recording& recording = run.recording;
    std::vector<Lane> lanes;
    std::unordered_map<std::string_view, std::size_t> laneOf;
    std::unordered_set<std::string_view> scripted;
    for (const Action& action : run.scene().script)
        scripted.insert(ownerOf(action));
    const auto add = [&](const std::string& name, const Path& thing, std::vector<Lane::Bar> bars) {
        laneOf[name] = lanes.size();
        lanes.push_back({thing, false, std::move(bars)});
        if (scripted.contains(name))
            lanes.push_back({thing, true});
    };
    for (const auto& charge : run.scene().charges)
        add(charge.name, {"scenes", recording.info().scene, "charges", charge.name}, {});
    for (const ActorStatus& actor : recording.info().actors)
        add(recording.name(actor.name), run.pathOf("actors", actor.name),
            actor.state == NameId::None ? movingBars(recording, actor) : stateBars(run, actor));
    if (scripted.contains({}))
        lanes.push_back({{"scenes", recording.info().scene}, true});
    for (const EventId id : recording.notable()) {
        const Event& event = recording[id];
        const auto lane = laneOf.find(recording.name(event.subject()));
        if (lane != laneOf.end() && !event.as<ImpactEvent>() && !event.as<StateEvent>() && !isEcho(event))
            lanes[lane->second].marks.push_back({event.time, id, toneOf(event)});
    }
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
