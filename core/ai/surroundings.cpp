#include "core/ai/surroundings.h"

#include "core/combat/sight.h"

namespace sightline {

bool isHiddenAt(const SimulationState& sim, const ActorState& actor, Vec3 spot, Vec3 threat, double time) {
    return std::ranges::none_of(sightPointsOf(*actor.character, spot),
                                [&](Vec3 point) { return isInSight(sim, Ray::between(threat, point), time); });
}

void senseSurroundings(Senses& senses, SenseSet wanted, const SimulationState& sim, std::size_t actor,
                       const Perception& perception, double time) {
    constexpr double near = 10;
    const ActorState& self = sim.actors[actor];
    const auto wants = [&](Sense sense) { return wanted[static_cast<std::size_t>(sense)] && self.isAlive(); };
    if (wants(Sense::EnemiesSeen))
        sim.actorIndex.within(Bounds::around(self.position, Vec3{self.character->sightRange}), [&](std::size_t other) {
            senses[Sense::EnemiesSeen] +=
                self.isEnemyOf(sim.actors[other]) && perception.canSee(sim, other, time) ? 1 : 0;
        });
    if (wants(Sense::AlliesNear))
        sim.actorIndex.within(Bounds::around(self.position, Vec3{near}), [&](std::size_t index) {
            const ActorState& other = sim.actors[index];
            const bool isAlly = index != actor && other.isAlive() && !self.isEnemyOf(other);
            senses[Sense::AlliesNear] +=
                isAlly && glm::distance(other.position, self.position) <= near + tolerance ? 1 : 0;
        });
    if (wants(Sense::OnObjective))
        senses.setFlag(Sense::OnObjective, std::ranges::any_of(sim.scene.markers, [&](const auto& marker) {
                           return marker.value.isObjectiveZone() && marker.value.holds(self.position);
                       }));
    if (wants(Sense::InCover))
        senses.setFlag(Sense::InCover,
                       perception.target() && isHiddenAt(sim, self, self.position, perception.threat(sim), time));
}

} // namespace sightline
