#include "core/ai/actions/peek.h"

#include "core/ai/actions/aiming.h"
#include "core/combat/sight.h"

namespace sightline {
namespace {

constexpr double meritOfBody = 1;

/// A view of the whole target is better than one of its head.
PlaceRating ratingAsView(const ActionContext& context, Vec3 spot) {
    const Vec3 eyes = spot + worldUp * context.self().character->eyeHeight;
    const Character& target = *context.sim.actors[*context.perception.target()].character;
    const Vec3 middle = context.perception.lastKnownPosition() + worldUp * (target.height / 2);
    const Vec3 aside = unitOr(glm::cross(middle - eyes, worldUp), Vec3{0}) * (target.radius / 2);
    const auto sees = [&](Vec3 shift, Vec3 point) {
        return isInSight(context.sim, Ray::between(eyes + shift, point + shift), context.time);
    };
    if (sees(aside, middle) && sees(-aside, middle))
        return {meritOfBody};
    return {.refusal =
                sees(Vec3{0}, context.perception.threat(context.sim)) ? PlaceRefusal::None : PlaceRefusal::NoView};
}

} // namespace

void PeekAction::decide(const ActionContext& context) {
    const ActorState& self = context.self();
    if (!m_cover && context.perception.target()) {
        m_cover = self.position;
        m_view = choose(context, {Behavior::Peek, context.settings->within.value_or(3), meritOfBody, 0,
                                  std::bind_front(ratingAsView, context)})
                     .place;
    }
    if (!m_view)
        return giveUp(context);
    const bool isEmpty = self.firearm() && self.firearm()->cycle.isReloadingAt(context.time);
    if (isEmpty || !context.perception.target())
        m_backAt = std::min(m_backAt, context.time);
    if (context.time >= m_backAt - tolerance) {
        settleAt(context, *m_cover);
    } else {
        walkTo(context, *m_view);
        if (std::exchange(progress.arrived, false))
            m_backAt = std::min(m_backAt, context.time + context.settings->stay);
    }
    if (context.perception.target())
        context.look = lookAtTarget(context);
}

} // namespace sightline
