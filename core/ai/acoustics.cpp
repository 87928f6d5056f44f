#include "core/ai/acoustics.h"

#include "core/model/storeys.h"
#include "core/world/ground_probe.h"

namespace sightline {

std::optional<Vec3> floorUnder(const SimulationState& sim, const Noise& noise) {
    if (noise.kind != NoiseEvent::Kind::Scripted && noise.kind != NoiseEvent::Kind::Blast)
        return sim.actors[*noise.source].linkEnd.value_or(
            atHeight(planOf(noise.position), sim.actors[*noise.source].position.y));
    const std::optional<Vec3> floor = standingPlace(sim.level, {}, noise.position);
    if (floor)
        return floor;
    const auto gridOf = [&](const std::string& name) -> const Grid& { return sim.document.grids.at(name); };
    const std::string* storey = storeyUnder(noise.position, sim.scene.grids, gridOf);
    return storey ? std::optional{atHeight(planOf(noise.position), gridOf(*storey).origin.y)} : std::nullopt;
}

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
    const auto wall = sim.level.firstBlocker(straight, &Material::blocksSight);
    const auto from = wall ? floorUnder(sim, noise) : std::nullopt;
    if (const auto metres = from ? navigator.metresForSound(*from, listener.linkEnd.value_or(listener.position),
                                                            straight, wall->distance(), event.limit + tolerance)
                                 : std::nullopt) {
        event.hit = sim.nameOfObject(wall->object);
        event.value = std::max(straight.length, *metres);
    }
    event.outcome = event.value < infinity ? ListenOutcome::Heard : ListenOutcome::Blocked;
    return event;
}

} // namespace sightline
