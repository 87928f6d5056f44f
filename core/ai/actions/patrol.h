#pragma once

#include "core/ai/actions/walking_action.h"

namespace sightline {

/// Walks the actor's patrol points in a loop.
class PatrolAction final : public WalkingAction {
public:
    void decide(const ActionContext& context) override {
        const std::vector<Vec3>& points = context.self().definition->patrol;
        std::size_t& next = context.memory.patrolPoint;
        if (points.empty())
            return;
        walkTo(context, points[next]);
        if (progress.arrived) {
            next = (next + 1) % points.size();
            walkTo(context, points[next]);
            progress.arrived = true;
        }
    }
};

} // namespace sightline
