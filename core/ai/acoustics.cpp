#include "core/ai/acoustics.h"

namespace sightline {

ListenEvent listenTo(SimulationState& sim, Navigator& navigator, const Noise& noise, const ActorState& listener) {
    const Ray straight = Ray::between(noise.position, listener.eyes());
    ListenEvent event{.actor = listener.name,
                      .target = sim.nameOf(noise.source),
                      .outcome = ListenOutcome::Range,
                      .value = straight.length,
                      .limit = noise.radius * listener.character->hearing,
                      .noise = noise.kind};
    if (event.value > event.limit + tolerance)
        return event;
    const auto placementOf = [](const ActorState& actor, Vec3 otherwise) { return actor.linkEnd.value_or(otherwise); };
    const Vec3 from = noise.source && noise.kind != NoiseEvent::Kind::Blast
                          ? placementOf(sim.actors[*noise.source], noise.position)
                          : noise.position;
    const Vec3 to = placementOf(listener, listener.position);
    const auto wall = sim.level.firstBlocker(straight, &Material::blocksSight);
    if (NavSpace* space = wall ? &navigator.spaceForSound() : nullptr;
        space && space->hasFloorUnder(from) && space->hasFloorUnder(to)) {
        event.hit = sim.nameOfObject(wall->object);
        event.value = std::max(straight.length, space->metresBetween(from, to, event.limit + tolerance));
    }
    event.outcome = event.value < infinity ? ListenOutcome::Heard : ListenOutcome::Blocked;
    return event;
}

} // namespace sightline
