#include "widgets/timeline/lanes.h"

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

#include <QObject>

namespace sightline {
namespace {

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
            bars.push_back({pose.time, pose.time, QObject::tr("move"), theme().selection});
        bars.back().to = pose.time;
    }
    return bars;
}

} // namespace

std::vector<Lane> lanesOf(const SceneRun& run) {
    const Recording& recording = run.recording;
    std::vector<Lane> lanes;
    std::unordered_map<std::string_view, std::size_t> laneOf;
    for (const auto& charge : run.scene().charges) {
        laneOf[charge.name] = lanes.size();
        lanes.push_back({{"scenes", recording.info().scene, "charges", charge.name}});
    }
    for (const ActorStatus& actor : recording.info().actors) {
        laneOf[recording.name(actor.name)] = lanes.size();
        lanes.push_back({run.pathOf("actors", actor.name),
                         actor.state == NameId::None ? movingBars(recording, actor) : stateBars(run, actor)});
    }
    for (const EventId id : recording.notable()) {
        const Event& event = recording[id];
        const auto lane = laneOf.find(recording.name(event.subject()));
        if (lane != laneOf.end() && !event.as<ImpactEvent>() && !event.as<StateEvent>())
            lanes[lane->second].marks.push_back({event.time, id, toneOf(event)});
    }
    return lanes;
}

Tone toneOf(const Event& event) {
    if (event.as<DeathEvent>() || event.as<ExplosionEvent>())
        return Tone::Harm;
    if (const auto* damage = event.as<DamageEvent>())
        return damage->health > tolerance ? Tone::Reduced : Tone::Harm;
    if (event.as<LookEvent>())
        return Tone::Sight;
    if (event.as<StateEvent>())
        return Tone::Accent;
    return event.as<ShotEvent>() ? Tone::Good : Tone::Dim;
}

} // namespace sightline
