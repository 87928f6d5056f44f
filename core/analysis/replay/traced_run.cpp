#include "core/analysis/replay/traced_run.h"

#include "core/world/world.h"

namespace sightline {
namespace {

/// What the events show of a performer's start, where the header and the poses leave that out.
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

/// Gives the health at the start, and to each damage that lacks one, the health after it. `mended` keeps those.
double fillInHealth(std::span<Event* const> damages, std::optional<double> given, double usual,
                    std::deque<DamageEvent>& mended) {
    const DamageEvent* first = damages.empty() ? nullptr : damages.front()->as<DamageEvent>();
    const double start = given.value_or(first && !std::isnan(first->health) ? first->health + first->amount : usual);
    double health = start;
    for (Event* event : damages) {
        if (const auto* rise = event->as<RiseEvent>()) {
            health = rise->health;
            continue;
        }
        if (const DamageEvent& damage = *event->as<DamageEvent>(); std::isnan(damage.health)) {
            mended.emplace_back(damage).health = (health > 0 ? health : start) - damage.amount;
            event->detail = &std::as_const(mended.back());
        }
        health = event->as<DamageEvent>()->health;
    }
    return start;
}

std::optional<Pose> firstPose(const Trace::TracedActor& performer, const Actor* placed, const Character& character,
                              std::optional<Vec3> muzzle) {
    if (performer.start || !performer.track.empty())
        return performer.start ? performer.start : performer.track.front();
    if (placed)
        return Pose{0, placed->position, {placed->yaw, placed->pitch}};
    return muzzle ? std::optional{Pose{0, *muzzle - worldUp * character.eyeHeight}} : std::nullopt;
}

} // namespace

SceneRun playedOver(Trace trace, Document document, const std::string& scene, std::shared_ptr<const World> world) {
    const Scene authored = document.scenes.findOrDefault(scene);
    const std::string usualCharacter = document.characters.size() == 1 ? document.characters[0].name : "";
    RunInfo info{scene, trace.seed, trace.tickRate, trace.duration, false, {}, true};
    const auto kept = std::make_shared<std::pair<std::shared_ptr<const void>, std::deque<DamageEvent>>>();
    kept->first = std::exchange(trace.contents.details, kept);
    auto beginnings = beginningsIn(trace.contents.events);
    // In the scene's order, which gives the teams their colours.
    std::ranges::stable_sort(trace.performers, {}, [&](const Trace::TracedActor& performer) {
        return authored.actors.indexOf(trace.contents.names[static_cast<std::size_t>(performer.name)])
            .value_or(SIZE_MAX);
    });
    Named<Actor> cast;
    for (Trace::TracedActor& performer : trace.performers) {
        const std::string& name = trace.contents.names[static_cast<std::size_t>(performer.name)];
        const Actor* placed = authored.actors.find(name);
        Actor actor{.character = placed ? placed->character : usualCharacter, .team = placed ? placed->team : ""};
        const Character& character = document.characters.findOrDefault(actor.character);
        const Beginning beginning =
            std::move(beginnings.extract(beginnings.try_emplace(performer.name).first).mapped());
        if (!std::ranges::is_sorted(performer.track, {}, &Pose::time))
            std::ranges::stable_sort(performer.track, {}, &Pose::time);
        const double health = fillInHealth(beginning.damages, performer.health, character.health, kept->second);
        const auto pose = firstPose(performer, placed, character, beginning.muzzle);
        if (!pose)
            continue;
        // A track starts when its actor appears, and one that the header has is there from the start.
        if (performer.start && !performer.track.empty() && performer.track.front().time > 0)
            performer.track.push_front({0, pose->position, pose->look});
        actor.position = pose->position;
        cast.push_back({name, std::move(actor)});
        info.actors.push_back(
            {performer.name, pose->position, pose->look, health, performer.armor,
             performer.state == NameId::None ? beginning.state.value_or(NameId::None) : performer.state});
        trace.contents.tracks.push_back(std::move(performer.track));
    }
    for (const auto& [name, beginning] : beginnings) // Of those past the limit of actors.
        fillInHealth(beginning.damages, {}, Character{}.health, kept->second);

    Scene& played = document.scenes.edit(scene);
    played.actors = std::move(cast);
    played.charges = {};
    played.pickups = {};
    played.script = {};
    played.network.reset();
    world = World::reusing(std::move(world), played.objects, document.meshes);
    return {std::move(document), {std::move(info), std::move(trace.contents)}, std::move(world)};
}

} // namespace sightline
