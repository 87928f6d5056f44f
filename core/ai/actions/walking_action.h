#pragma once

#include "core/ai/actions/machine_action.h"

namespace sightline {

/// An action that walks to a goal, and finds a new path when the goal or the level has changed.
class WalkingAction : public MachineAction {
public:
    void end(const ActionContext& context) override;

protected:
    static constexpr double arrivalMargin = 0.05;

    /// Sets `arrived` and `noPath`.
    void walkTo(const ActionContext& context, Vec3 goal, double closeEnough = arrivalMargin);
    void giveUp(const ActionContext& context);

    void stop(const ActionContext& context);

private:
    std::optional<Vec3> m_goal;
    Vec3 m_pathEnd{0};               ///< Of the path that was found for that.
    std::size_t m_spaceRevision = 0; ///< The navigator's, at that time.
};

} // namespace sightline
