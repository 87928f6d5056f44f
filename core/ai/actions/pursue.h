#pragma once

#include "core/ai/actions/walking_action.h"

namespace sightline {

/// Returns how near a thinker can get to the middle of its target, or with none to that of one like itself.
inline double touchingDistance(const ActionContext& context) {
    return context.self().character->radius +
           context.sim.actors[context.perception.target().value_or(context.id)].character->radius;
}

/// Walks to where the target is.
class ChaseAction final : public WalkingAction {
public:
    void decide(const ActionContext& context) override {
        if (!context.perception.target())
            return giveUp(context);
        const ActorState& target = context.sim.actors[*context.perception.target()];
        const double closeEnough = touchingDistance(context) + arrivalMargin;
        // No floor lies under one who is on a link, so it is met at the end that it is bound for.
        const bool isFar = glm::distance(target.position, context.self().position) > closeEnough;
        walkTo(context, isFar ? target.linkEnd.value_or(target.position) : target.position, closeEnough);
        progress.setDone(progress.arrived, context.time);
    }
};

/// Walks to where the target was last seen or heard.
class SearchAction final : public WalkingAction {
public:
    void decide(const ActionContext& context) override {
        if (!context.perception.lead())
            return giveUp(context);
        walkTo(context, *context.perception.lead(), touchingDistance(context) + arrivalMargin);
        progress.setDone(progress.arrived, context.time);
    }
};

} // namespace sightline
