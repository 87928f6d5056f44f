#include "core/ai/actions/flank.h"

#include "core/ai/surroundings.h"
#include "core/combat/sight.h"

namespace sightline {

void FlankAction::decide(const ActionContext& context) {
    constexpr double threatSlack = 4;
    constexpr double meritOfRightAngle = 6;
    constexpr double meritOfHiddenWay = 6;
    if (!context.perception.target())
        return giveUp(context);
    const ActorState& self = context.self();
    m_start = m_start.value_or(self.position);
    if (const Vec3 threat = context.perception.threat(context.sim);
        !m_threat || glm::distance(*m_threat, threat) > threatSlack) {
        m_threat = threat;
        const Vec3 front = level(*m_start - threat);
        const auto rate = [&](Vec3 spot) -> PlaceRating {
            const double angle = degreesBetween(front, level(spot - threat));
            if (glm::length(level(spot - threat)) < std::clamp(glm::length(front) / 2, 2.0, 8.0))
                return {.refusal = PlaceRefusal::TooNear};
            if (angle < context.settings->angle)
                return {.refusal = PlaceRefusal::SameSide};
            if (glm::distance(spot, threat) > self.character->sightRange ||
                !isInSight(context.sim, Ray::between(spot + worldUp * self.character->eyeHeight, threat), context.time))
                return {.refusal = PlaceRefusal::NoView};
            const bool isWayHidden = isHiddenAt(context.sim, self, (self.position + spot) / 2.0, threat, context.time);
            return {meritOfRightAngle * std::min(angle / 90, 1.0) + (isWayHidden ? meritOfHiddenWay : 0)};
        };
        m_place = choose(context, {Behavior::Flank, context.settings->within.value_or(30),
                                   meritOfRightAngle + meritOfHiddenWay, 1.5, rate})
                      .place;
        if (m_place)
            claim(context, *m_place, false);
    }
    if (!m_place)
        return giveUp(context);
    settleAt(context, *m_place);
}

} // namespace sightline
