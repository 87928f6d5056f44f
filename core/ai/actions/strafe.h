#pragma once

#include "core/ai/actions/walking_action.h"

namespace sightline {

/// Steps from side to side about where it began, and keeps its target in view.
class StrafeAction final : public WalkingAction {
public:
    void decide(const ActionContext& context) override;
    void end(const ActionContext& context) override;

private:
    void chooseStep(const ActionContext& context);

    std::optional<Vec3> m_middle;
    std::optional<Vec3> m_step;
    double m_side = 0;
    double m_earliestTurn = 0; ///< A quick body waits at each side until then, or it would seem to shake.
    double m_nextStep = 0;     ///< The time by which it turns, whether or not it has got there.
};

} // namespace sightline
