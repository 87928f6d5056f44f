#include "core/ai/actions/strafe.h"

#include "core/ai/actions/aiming.h"
#include "core/combat/sight.h"

namespace sightline {
namespace {

/// A sidestep is short and plain: no corner, no ledge, and nobody standing there.
bool canStepTo(const ActionContext& context, Vec3 spot) {
    const ActorState& self = context.self();
    const NavPath path = context.space().route(self.position, spot, nullptr);
    const double straight = walkBetween(self.position, spot, self.agent(context.sim.scene.gravity).speed).seconds;
    bool isFree = true;
    context.sim.actorIndex.within(Bounds::around(spot, Vec3{1}), [&](std::size_t index) {
        const ActorState& other = context.sim.actors[index];
        isFree =
            isFree && (index == context.id || !other.isAlive() ||
                       glm::distance(other.position, spot) > 1.5 * (self.character->radius + other.character->radius));
    });
    return isFree && path.reachesGoal && !path.legs.empty() && path.seconds() <= 1.5 * straight &&
           std::abs(path.legs.back().to.y - self.position.y) <= 1 &&
           std::ranges::all_of(path.legs, [](const PathLeg& leg) { return leg.travel == TravelMode::Walk; }) &&
           (!context.perception.visiblePoint() ||
            isInSight(context.sim,
                      Ray::between(spot + worldUp * self.character->eyeHeight, *context.perception.visiblePoint()),
                      context.time));
}

} // namespace

void StrafeAction::decide(const ActionContext& context) {
    if (!context.perception.target())
        return giveUp(context);
    if (context.time >= (progress.arrived ? m_earliestTurn : m_nextStep))
        chooseStep(context);
    if (m_step)
        walkTo(context, *m_step);
    else
        giveUp(context);
    context.look = lookAtTarget(context);
}

void StrafeAction::end(const ActionContext& context) {
    WalkingAction::end(context);
    m_middle.reset();
    m_nextStep = m_earliestTurn = 0;
}

void StrafeAction::chooseStep(const ActionContext& context) {
    constexpr double shortest = 0.6; // Anything less looks like a twitch.
    constexpr double patience = 0.5;
    const ActorState& self = context.self();
    RandomStream& dice = context.memory.walkDice;
    m_middle = m_middle.value_or(self.position);
    m_side = m_side == 0 ? 2 * dice.below(2) - 1 : -m_side;
    const Vec3 right = unitOr(glm::cross(context.perception.lastKnownPosition() - *m_middle, worldUp), Vec3{1, 0, 0});
    const double reach = context.settings->width / 2 * dice.between(0.6, 1);
    m_step.reset();
    for (const double share : {1.0, 0.5, 0.0, -1.0}) {
        const Vec3 spot = *m_middle + right * (m_side * share * reach);
        if (glm::length(level(spot - self.position)) >= std::min(shortest, reach) && canStepTo(context, spot)) {
            m_step = spot;
            m_side = share < 0 ? -m_side : m_side;
            break;
        }
    }
    m_earliestTurn = context.time + patience * dice.between(0.8, 1.4);
    m_nextStep = m_earliestTurn + (m_step ? walkBetween(self.position, *m_step, self.character->speed).seconds : 0);
}

} // namespace sightline
