#include "core/ai/healing.h"

#include "core/combat/reach.h"

namespace sightline {

std::vector<std::size_t> bodiesInReach(const SimulationState& sim, const ActorState& healer) {
    const auto distanceTo = [&](std::size_t index) {
        return glm::distance(sim.actors[index].position, healer.position);
    };
    std::vector<std::size_t> bodies;
    const double reach = healer.character->meleeRange + tolerance;
    sim.actorIndex.within(Bounds::around(healer.position, Vec3{reach}), [&](std::size_t index) {
        if (const ActorState& body = sim.actors[index];
            !body.isAlive() && healer.isAlive() && body.character->raisable && isInMeleeReach(sim.level, healer, body))
            bodies.push_back(index);
    });
    std::ranges::sort(bodies, {}, [&](std::size_t index) {
        return std::pair{distanceTo(index), sim.actors[index].rank};
    });
    return bodies;
}

void resurrect(SimulationState& sim, const ActorState& healer, double time, EventId cause) {
    for (const std::size_t index : bodiesInReach(sim, healer)) {
        ActorState& body = sim.actors[index];
        const auto takesItsRoom = [&](const ActorState& other) {
            return (other.isAlive() || other.isRaised) && other.overlaps(body);
        };
        if (body.isRaised || std::ranges::any_of(sim.actors, takesItsRoom))
            continue;
        if (body.definition->machine.empty())
            sim.revive(time, cause, body);
        else
            body.isRaised = true;
        return;
    }
}

} // namespace sightline
