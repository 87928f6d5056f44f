#include "core/analysis/replay/traced_run.h"

#include "core/sim/bots.h"
#include "core/world/world.h"

namespace sightline {
namespace {

/// Causes that go round in a circle lose the link that closes it.
void breakCircles(std::deque<Event>& events) {
    std::vector<std::uint32_t> reachedFrom(events.size(), UINT32_MAX);
    for (std::uint32_t start = 0; start < events.size(); ++start) {
        for (std::uint32_t index = start; reachedFrom[index] == UINT32_MAX;) {
            reachedFrom[index] = start;
            EventId& cause = events[index].cause;
            if (cause != EventId::None && reachedFrom[static_cast<std::size_t>(cause)] == start)
                cause = EventId::None;
            if (cause != EventId::None)
                index = static_cast<std::uint32_t>(cause);
        }
    }
}

Pose byPlayClock(Pose pose, const Trace& trace) {
    pose.time -= trace.timeOffset;
    return pose;
}

Recording::Contents contentsOf(const Trace& trace) {
    Recording::Contents contents{
        {}, {trace.events.begin(), trace.events.end()}, trace.details, {}, {trace.lines.begin(), trace.lines.end()}};
    for (Event& event : contents.events)
        event.time -= trace.timeOffset;
    for (const auto& [effect, cause] : trace.lateCauses)
        contents.events[static_cast<std::size_t>(effect)].cause = cause;
    breakCircles(contents.events);
    return contents;
}

std::vector<Pose> posesOf(const Trace::TracedActor& actor, const Trace& trace) {
    std::vector<Pose> poses;
    poses.reserve(actor.track.size() + 1);
    for (const Pose& pose : actor.track)
        poses.push_back(byPlayClock(pose, trace));
    if (!std::ranges::is_sorted(poses, {}, &Pose::time))
        std::ranges::stable_sort(poses, {}, &Pose::time);
    return poses;
}

/// What the events show of an actor's start, where the header and the poses leave that out.
struct Beginning {
    std::optional<Vec3> muzzle;
    std::optional<NameId> state;
    std::vector<Event*> damages; ///< With the rises, in order of time.
};

std::unordered_map<NameId, Beginning> beginningsIn(std::deque<Event>& events) {
    std::unordered_map<NameId, Beginning> all;
    for (Event& event : events) {
        if (const auto* shot = event.as<ShotEvent>())
            all[shot->actor].muzzle = all[shot->actor].muzzle.value_or(shot->from);
        else if (const auto* change = event.as<StateEvent>())
            all[change->actor].state = all[change->actor].state.value_or(change->from);
        else if (event.as<DamageEvent>() || event.as<RiseEvent>())
            all[event.subject()].damages.push_back(&event);
    }
    for (auto& [name, beginning] : all)
        std::ranges::stable_sort(beginning.damages, {}, &Event::time);
    return all;
}

/// Holds the events whose health was filled in, and the trace's own.
struct MendedEvents {
    std::shared_ptr<const void> details;
    std::deque<DamageEvent> damages;
    std::deque<RiseEvent> rises;
};

/// Gives the health at the start, and to each damage that lacks one, the health after it. `mended` keeps those.
double fillInHealth(std::span<Event* const> damages, std::optional<double> given, double usual, MendedEvents& mended) {
    const DamageEvent* first = damages.empty() ? nullptr : damages.front()->as<DamageEvent>();
    const double start = given.value_or(first && !std::isnan(first->health) ? first->health + first->amount : usual);
    double health = start;
    for (Event* event : damages) {
        if (const auto* rise = event->as<RiseEvent>()) {
            health = std::isnan(rise->health) ? start : rise->health;
            mended.rises.emplace_back(*rise).health = health;
            event->detail = &std::as_const(mended.rises.back());
            continue;
        }
        if (const DamageEvent& damage = *event->as<DamageEvent>(); std::isnan(damage.health)) {
            mended.damages.emplace_back(damage).health = (health > 0 ? health : start) - damage.amount;
            event->detail = &std::as_const(mended.damages.back());
        }
        health = event->as<DamageEvent>()->health;
    }
    return start;
}

std::optional<Pose> firstPose(const Trace::TracedActor& traced, std::span<const Pose> poses, const Actor* placed,
                              const Character& character, std::optional<Vec3> muzzle) {
    if (traced.start || !poses.empty())
        return traced.start ? traced.start : poses.front();
    if (placed)
        return Pose{0, placed->position, {placed->yaw, placed->pitch}};
    return muzzle ? std::optional{Pose{0, *muzzle - worldUp * character.eyeHeight}} : std::nullopt;
}

} // namespace

SceneRun playedOver(Trace trace, Document document, const std::string& scene, std::shared_ptr<const World> world) {
    document = withBots(std::move(document), scene);
    const Scene authored = document.scenes.findOrDefault(scene);
    const std::string usualCharacter = document.characters.size() == 1 ? document.characters[0].name : "";
    RunInfo info{scene, trace.seed, trace.tickRate, trace.duration, false, {}, true};
    Recording::Contents contents = contentsOf(trace);
    const auto kept = std::make_shared<MendedEvents>();
    kept->details = std::exchange(contents.details, kept);
    auto beginnings = beginningsIn(contents.events);
    // In the scene's order, which gives the teams their colours.
    std::ranges::stable_sort(trace.actors, {}, [&](const Trace::TracedActor& traced) {
        return authored.actors.indexOf((*trace.names)[traced.name]).value_or(SIZE_MAX);
    });
    Named<Actor> cast;
    for (const Trace::TracedActor& traced : trace.actors) {
        const std::string& name = (*trace.names)[traced.name];
        const Actor* placed = authored.actors.find(name);
        Actor actor{.character = placed ? placed->character : usualCharacter, .team = placed ? placed->team : ""};
        if (traced.team != NameId::None)
            actor.team = (*trace.names)[traced.team];
        const Character& character = document.characters.findOrDefault(actor.character);
        const Beginning beginning = std::move(beginnings.extract(beginnings.try_emplace(traced.name).first).mapped());
        std::vector<Pose> poses = posesOf(traced, trace);
        const double health = fillInHealth(beginning.damages, traced.health, character.health, *kept);
        const auto pose = firstPose(traced, poses, placed, character, beginning.muzzle);
        if (!pose)
            continue;
        // A track starts when its actor appears, and one that the header has is there from the start.
        if (traced.start && !poses.empty() && poses.front().time > 0)
            poses.insert(poses.begin(), {0, pose->position, pose->look});
        actor.position = pose->position;
        cast.push_back({name, std::move(actor)});
        info.actors.push_back({traced.name, pose->position, pose->look, health, traced.armor,
                               traced.state == NameId::None ? beginning.state.value_or(NameId::None) : traced.state});
        contents.tracks.emplace_back(std::move(poses));
    }
    for (const auto& [name, beginning] : beginnings) // Of those past the limit of actors.
        fillInHealth(beginning.damages, {}, Character{}.health, *kept);

    Scene& played = document.scenes.edit(scene);
    played.actors = std::move(cast);
    played.charges = {};
    played.pickups = {};
    played.script = {};
    played.network.reset();
    world = World::reusing(std::move(world), played.objects, document.meshes);
    Recording recording{std::move(info), std::move(contents)};
    recording.setNames(trace.names);
    return {std::move(document), std::move(recording), std::move(world)};
}

} // namespace sightline
