#include "core/ai/healing.h"

namespace sightline {

std::vector<std::size_t> bodiesInReach(const Battlefield& field, const Fighter& healer) {
    const auto distanceTo = [&](std::size_t index) {
        return glm::distance(field.fighters[index].position, healer.position);
    };
    std::vector<std::size_t> bodies;
    const double reach = healer.character->meleeRange + tolerance;
    field.crowd.within(Bounds::around(healer.position, Vec3{reach}), [&](std::size_t index) {
        if (const Fighter& body = field.fighters[index];
            !body.isAlive() && healer.isAlive() && body.character->raisable && distanceTo(index) <= reach)
            bodies.push_back(index);
    });
    std::ranges::sort(bodies, {}, [&](std::size_t index) { return std::pair{distanceTo(index), index}; });
    return bodies;
}

void resurrect(Battlefield& field, const Fighter& healer, double time, EventId cause) {
    for (const std::size_t index : bodiesInReach(field, healer)) {
        Fighter& body = field.fighters[index];
        const auto takesItsRoom = [&](const Fighter& other) {
            return (other.isAlive() || other.isRaised) && other.overlaps(body);
        };
        if (body.isRaised || std::ranges::any_of(field.fighters, takesItsRoom))
            continue;
        if (body.actor->machine.empty())
            field.revive(time, cause, body);
        else
            body.isRaised = true;
        return;
    }
}

} // namespace sightline
