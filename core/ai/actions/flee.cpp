#include "core/ai/actions/flee.h"

#include "core/ai/surroundings.h"

namespace sightline {

void FleeAction::decide(const ActionContext& context) {
    constexpr double threatSlack = 3;
    constexpr double meritOfHiding = 8;
    constexpr double meritOfMetre = 2;
    if (!context.perception.target())
        return giveUp(context);
    const ActorState& self = context.self();
    if (const Vec3 threat = context.perception.threat(context.sim);
        !m_threat || glm::distance(*m_threat, threat) > threatSlack) {
        m_threat = threat;
        const auto rate = [&](Vec3 spot) -> PlaceRating {
            const double gain = glm::distance(spot, threat) - glm::distance(self.position, threat);
            // The way to a place behind the threat leads past it.
            if (gain < 1 || glm::dot(level(spot - threat), level(self.position - threat)) < 0)
                return {.refusal = PlaceRefusal::TooNear};
            return {meritOfMetre * gain +
                    (isHiddenAt(context.sim, self, spot, threat, context.time) ? meritOfHiding : 0)};
        };
        m_refuge = choose(context, {Behavior::Flee, context.settings->within.value_or(20), infinity, 1.5, rate}).place;
        if (m_refuge)
            claim(context, *m_refuge, false);
    }
    if (!m_refuge)
        return giveUp(context);
    settleAt(context, *m_refuge);
}

} // namespace sightline
