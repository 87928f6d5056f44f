#include "core/ai/actions/walking_action.h"

#include "core/ai/walking.h"

namespace sightline {

void WalkingAction::end(const ActionContext& context) {
    if (m_goal)
        stop(context);
}

void WalkingAction::walkTo(const ActionContext& context, Vec3 goal, double closeEnough) {
    const ActorState& self = context.self();
    const NavSpace& space = context.space();
    const bool isSameGoal =
        m_goal && m_spaceRevision == context.navigator.revision() && space.isSameGoal(self.position, *m_goal, goal);
    // A goal that is too near a wall to stand on, or that another stands on, is reached from beside it.
    const bool isAtPathEnd = isSameGoal && self.legs.empty() && !self.linkEnd &&
                             glm::length(level(m_pathEnd - self.position)) <= 3 * self.character->radius;
    const Vec3 left = self.linkEnd ? goal - self.position : level(goal - self.position);
    const bool isOverGoal = glm::length(left) <= closeEnough || (isAtPathEnd && !progress.noPath);
    progress.arrived = isOverGoal && (self.linkEnd || space.isSameStorey(self.position, goal));
    if (progress.arrived)
        return stop(context);

    Vec3 next = self.legs.empty() ? self.position : self.legs.front().to;
    if (isAtPathEnd) {
        progress.noPath = true;
    } else if (!isSameGoal || (self.legs.empty() && !progress.noPath)) {
        NavPath path = pathFor(context.space(), self, goal);
        progress.noPath = !path.reachesGoal;
        next = path.legs.empty() ? self.position : path.legs.front().to;
        m_pathEnd = path.legs.empty() ? self.position : path.legs.back().to;
        m_spaceRevision = context.navigator.revision();
        context.give(order::Follow{std::move(path.legs), goal});
    } else if (!progress.noPath && goal != *m_goal && self.legs.back().travel == TravelMode::Walk) {
        m_pathEnd = self.legs.back().to + level(goal - *m_goal);
        next = self.legs.size() == 1 ? m_pathEnd : next;
        context.give(order::ShiftGoal{goal, m_pathEnd});
    }
    m_goal = goal;
    if (const Vec3 heading = level(next - self.position); heading != Vec3{0})
        context.look = lookAlong(heading);
}

void WalkingAction::giveUp(const ActionContext& context) {
    stop(context);
    progress = {.noPath = true};
}

void WalkingAction::stop(const ActionContext& context) {
    context.give(order::Follow{});
    m_goal.reset();
}

} // namespace sightline
