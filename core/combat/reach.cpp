#include "core/combat/reach.h"

namespace sightline {

bool canReach(const WorldState& level, const ActorState& actor, Vec3 point) {
    constexpr double clearOfFloor = 0.1;
    return std::ranges::any_of(std::array{actor.middle(), actor.eyes()}, [&](Vec3 from) {
        const Ray arm = Ray::between(from, point + worldUp * clearOfFloor);
        return !level.closestHit(arm, [&](const ObjectHit& hit) {
            return level.materialOf(hit.object).blocksShots && (hit.passage.isSheet || hit.passage.exit < arm.length);
        });
    });
}

bool isInMeleeReach(const WorldState& level, const ActorState& actor, const ActorState& other) {
    return glm::distance(actor.position, other.position) <= actor.character->meleeRange + tolerance &&
           (canReach(level, actor, other.middle()) || (other.isAlive() && canReach(level, actor, other.eyes())));
}

} // namespace sightline
