#include "core/analysis/replay/level_history.h"

namespace sightline {
namespace {

std::optional<Solid> movedBy(const Recording& recording, NameId name, double time, Solid solid) {
    const Event* event = recording.latest<BodyEvent>(name, time);
    if (!event)
        return std::nullopt;
    solid.center = event->as<BodyEvent>()->position;
    solid.axes = rotationMatrix(event->as<BodyEvent>()->rotation);
    return solid;
}

} // namespace

std::vector<WorldState::Change> changesBy(const SceneRun& run, WorldSnapshot moment) {
    const Recording& recording = run.recording;
    std::vector<WorldState::Change> changes;
    for (const std::size_t body : run.world->bodies())
        if (auto moved = movedBy(recording, recording.idOf(run.world->objects()[body].name), moment.time,
                                 *run.world->solid(body)))
            changes.push_back({body, std::move(moved)});
    for (const EventId id : recording.all<BreachEvent>(moment.time))
        if (const BreachEvent& breach = *recording[id].as<BreachEvent>(); id < moment.before)
            changes.push_back({breach.object, remainsOf(*run.world->solid(breach.object), breach.remains)});
    for (const EventId id : recording.all<DoorEvent>(moment.time))
        if (const DoorEvent& door = *recording[id].as<DoorEvent>();
            door.isOpen && recording.latest<DoorEvent>(door.target, moment.time) == &recording[id])
            changes.push_back({door.object, std::nullopt});
    return changes;
}

WorldState levelAt(const SceneRun& run, WorldSnapshot moment) {
    WorldState level{run.world, run.document.materials};
    level.apply(changesBy(run, moment));
    return level;
}

std::vector<Debris> debrisAt(const SceneRun& run, WorldSnapshot moment) {
    const Recording& recording = run.recording;
    std::vector<Debris> debris;
    for (const EventId id : recording.all<DebrisEvent>(moment.time)) {
        const DebrisEvent& piece = *recording[id].as<DebrisEvent>();
        if (auto moved = movedBy(recording, piece.target, moment.time, *remainsOf({}, piece.shape));
            moved && id < moment.before)
            debris.push_back({*std::move(moved), recording[recording[id].cause].as<BreachEvent>()->object});
    }
    return debris;
}

std::vector<Solid> smokeAt(const SceneRun& run, double time) {
    std::vector<Solid> clouds;
    for (const EventId id : run.recording.all<ExplosionEvent>(time)) {
        const Event& event = run.recording[id];
        if (const Explosive& explosive = run.explosiveOf(event);
            explosive.effect == BlastEffect::Smoke && time < event.time + explosive.duration.at(0))
            clouds.push_back({.shape = Shape::Sphere,
                              .center = event.as<ExplosionEvent>()->position,
                              .half = Vec3{explosive.radius}});
    }
    return clouds;
}

} // namespace sightline
